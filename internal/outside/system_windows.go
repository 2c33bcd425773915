package outside

import (
	"cmp"
	"os/exec"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

func split(command string) ([]string, error) {
	return windows.DecomposeCommandLine(strings.TrimSpace(command))
}

// startInGroup starts a command in a job, whose processes end when its handle is closed.
// The system closes that however this program ends.
func startInGroup(cmd *exec.Cmd) (end func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	end = func() { _ = windows.CloseHandle(job) }
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // Ctrl-C is not for it.
		err = cmd.Start()
	}
	if err != nil {
		end()
		return nil, err
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(handle uintptr) { joinErr = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	if err = cmp.Or(err, joinErr); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		end()
		return nil, err
	}
	return end, nil
}
