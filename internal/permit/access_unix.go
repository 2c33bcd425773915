//go:build unix

package permit

import "golang.org/x/sys/unix"

// access opens nothing, since closing a file would drop the locks that SQLite holds on it.
func access(path string, folder bool, use Use) error {
	mode := uint32(unix.R_OK)
	if folder {
		mode |= unix.W_OK | unix.X_OK
	} else if use == Write {
		mode |= unix.W_OK
	}
	return unix.Faccessat(unix.AT_FDCWD, path, mode, unix.AT_EACCESS)
}
