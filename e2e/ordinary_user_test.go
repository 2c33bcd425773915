//go:build unix

package e2e

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

const nobody = 65534

// An ordinaryUser is bound by permissions: whoever runs the tests or, since they do not bind root, nobody.
type ordinaryUser struct {
	t *testing.T
	// home is a folder of theirs.
	home string
}

func newOrdinaryUser(t *testing.T) ordinaryUser {
	t.Helper()
	home, err := os.MkdirTemp("", "parlour") //nolint:usetesting // TempDir's parent is private.
	must(t, err)
	t.Cleanup(func() {
		open := func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o700) }
		must(t, errors.Join(filepath.WalkDir(home, open), os.RemoveAll(home)))
	})
	if os.Geteuid() == 0 { // The program too is in a private folder.
		program, err := os.ReadFile(inFolder(t, home).Path)
		must(t, err)
		// A child that was forked while the copy was open would keep it from being run.
		syscall.ForkLock.RLock()
		defer syscall.ForkLock.RUnlock()
		must(t, errors.Join(os.WriteFile(filepath.Join(home, "parlour"), program, 0o755), os.Chown(home, nobody, nobody)))
	}
	return ordinaryUser{t, home}
}

func (u ordinaryUser) inFolder(folder string, args ...string) *exec.Cmd {
	u.t.Helper()
	cmd := inFolder(u.t, folder, args...)
	if os.Geteuid() == 0 {
		cmd.Path, cmd.Dir = filepath.Join(u.home, "parlour"), u.home
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

// give makes a path theirs.
func (u ordinaryUser) give(path string) {
	u.t.Helper()
	must(u.t, os.Chmod(path, 0o700))
	if os.Geteuid() == 0 {
		must(u.t, os.Chown(path, nobody, nobody))
	}
}

// withhold makes a path root's, with some permissions. Anybody else cannot give a file away, so leaves themselves only what others have.
func (u ordinaryUser) withhold(path string, mode fs.FileMode) {
	u.t.Helper()
	if os.Geteuid() == 0 {
		must(u.t, os.Chown(path, 0, 0))
	} else {
		mode = mode & 0o7 * 0o111
	}
	must(u.t, os.Chmod(path, mode))
}
