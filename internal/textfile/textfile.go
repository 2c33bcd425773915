// Package textfile reads a text file however it was saved: UTF-8, UTF-16 or
// Windows-1252, with or without a byte-order mark, with any line ends.
package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"parlour/internal/msg"
)

// MiB is the unit in which limits are stated.
const MiB = 1 << 20

// Read returns a file's text with "\n" line ends. A file of more than limit
// bytes is refused. Errors leave naming the file to the caller.
func Read(path string, limit int64) (string, error) {
	return ReadOr(path, nil, limit)
}

// ReadOr is Read, except that the path "-" names input.
func ReadOr(path string, input io.Reader, limit int64) (string, error) {
	data, err := Bytes(path, input, limit)
	if err != nil {
		return "", err
	}
	text, _, err := Decode(data, "")
	return text, err
}

// Bytes is ReadOr without the decoding, for a file that may not be text.
func Bytes(path string, input io.Reader, limit int64) ([]byte, error) {
	if path == "-" && input != nil {
		return readAll(input, limit)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, explain(err)
	}
	defer file.Close()

	if info, err := file.Stat(); err == nil {
		if info.IsDir() {
			return nil, msg.New("it is a folder; name a file inside it")
		}
		if info.Size() > limit {
			return nil, tooLarge(limit)
		}
	}
	return readAll(file, limit)
}

func readAll(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, explain(err)
	}
	if int64(len(data)) > limit {
		return nil, tooLarge(limit)
	}
	return data, nil
}

func tooLarge(limit int64) error {
	return msg.New("it is larger than the limit of {limit} MiB; use a smaller file").Int("limit", int(limit/MiB))
}

func explain(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return msg.New("there is no such file; check its name and folder")
	case errors.Is(err, fs.ErrPermission):
		return msg.New("you have no permission to read it")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
