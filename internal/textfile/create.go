package textfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"parlour/internal/msg"
)

// ErrExists is Create's error for a name that is taken.
var ErrExists = msg.New("there is already a file of that name; choose another")

// Create writes a new file, and never over an old one.
func Create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return ErrExists
	} else if err != nil {
		return msg.New("cannot write the file: {cause}").Because(err)
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path) // Half a file is worse than none.
		return msg.New("cannot write the file: {cause}").Because(err)
	}
	return nil
}
