// Package permit finds out whether this process may use a file or a folder, before it has to.
package permit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A Use is what is to be done with a file. A folder is always to be listed and added to.
type Use int

// The uses.
const (
	Read Use = iota
	Write
)

// Check returns the refusal of the first of some paths that cannot be used, or nil. One that does not exist is passed over.
func Check(use Use, paths ...string) *fs.PathError {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil {
			err = access(path, info.IsDir(), use)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			if inner, ok := errors.AsType[*fs.PathError](err); ok {
				return inner
			}
			return &fs.PathError{Op: "access", Path: path, Err: err}
		}
	}
	return nil
}

// CheckTree is Check for a folder and everything in it.
func CheckTree(use Use, folder string) (refusal *fs.PathError) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // Check meets the same errors first.
		if refusal = Check(use, path); refusal != nil {
			return fs.SkipAll
		}
		return nil
	})
	return refusal
}
