//go:build unix

package tui

import "golang.org/x/sys/unix"

// hasJobControl reports whether a shell is there to bring the program back. Without one, suspending would wait for ever.
func hasJobControl() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != unix.Getpgrp()
}
