package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// ErrExists is Create's error for a name that is taken.
var ErrExists = errors.New("there is already a file of that name; choose another")

// Create writes a new file, and never over an old one.
func Create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return ErrExists
	} else if err != nil {
		return fmt.Errorf("cannot write the file: %w", err)
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path) // Half a file is worse than none.
		return fmt.Errorf("cannot write the file: %w", err)
	}
	return nil
}
