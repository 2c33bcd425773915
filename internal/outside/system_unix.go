//go:build unix

package outside

import (
	"os/exec"
	"syscall"

	"github.com/kballard/go-shellquote"
)

func split(command string) ([]string, error) { return shellquote.Split(command) }

// startInGroup starts a command in a process group, with a guard that kills the group when a pipe
// from this program closes. The system closes that however this program ends, even by SIGKILL.
func startInGroup(cmd *exec.Cmd) (end func(), err error) {
	guard := exec.Command("/bin/sh", "-c", `trap "" HUP INT TERM; read -r _; kill -s KILL 0`)
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := guard.StdinPipe(); err != nil {
		return nil, err
	} else if err := guard.Start(); err != nil {
		return nil, err
	}
	end = func() {
		// Until the guard has been waited for, no other group can have its number.
		_ = syscall.Kill(-guard.Process.Pid, syscall.SIGKILL)
		_ = guard.Wait()
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	return end, nil
}
