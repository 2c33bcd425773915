// Package textfile reads a text file however it was saved: UTF-8, UTF-16 or
// Windows-1252, with or without a byte-order mark, with any line ends.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MiB is the unit in which limits are stated.
const MiB = 1 << 20

// Read returns a file's text with "\n" line ends. A file of more than limit
// bytes is refused. Errors leave naming the file to the caller.
func Read(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", explain(err)
	}
	defer file.Close()

	if info, err := file.Stat(); err == nil {
		if info.IsDir() {
			return "", errors.New("it is a folder; name a file inside it")
		}
		if info.Size() > limit {
			return "", tooLarge(limit)
		}
	}
	return ReadFrom(file, limit)
}

// ReadOr is Read, except that the path "-" names input.
func ReadOr(path string, input io.Reader, limit int64) (string, error) {
	if path == "-" && input != nil {
		return ReadFrom(input, limit)
	}
	return Read(path, limit)
}

// TypedPath does what a shell would with the quotes of a dragged-in file and a leading tilde.
func TypedPath(typed string) string {
	path := strings.Trim(typed, ` "'`)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}

// ReadFrom is Read for a stream, whose size cannot be known beforehand.
func ReadFrom(r io.Reader, limit int64) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return "", explain(err)
	}
	if int64(len(data)) > limit {
		return "", tooLarge(limit)
	}
	return decode(data)
}

func tooLarge(limit int64) error {
	return fmt.Errorf("it is larger than the limit of %d MiB; use a smaller file", limit/MiB)
}

func explain(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("there is no such file; check its name and folder")
	case errors.Is(err, fs.ErrPermission):
		return errors.New("you have no permission to read it")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func decode(data []byte) (string, error) {
	if kind := documentKind(data); kind != "" {
		return "", fmt.Errorf("it is %s; save it as plain text first", kind)
	}
	data, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("it is not text; save it as plain text first")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(string(data))
	if strings.TrimSpace(text) == "" {
		return "", errors.New("it is empty")
	}
	return text, nil
}

func documentKind(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("%PDF-")):
		return "a PDF"
	case bytes.HasPrefix(data, []byte(`{\rtf`)):
		return "a rich text document"
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "an office document or an archive"
	}
	return ""
}

func encodingOf(data []byte) encoding.Encoding {
	if order, ok := utf16Order(data); ok {
		return unicode.UTF16(order, unicode.UseBOM)
	}
	if utf8.Valid(data) || mostlyUTF8(data) {
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// mostlyUTF8 keeps one damaged byte from garbling every accent in a file.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance > 0
}

// utf16Order knows UTF-16 by its mark or, without one, by its high bytes: in
// alphabetic scripts they are small, and zero for every space and line end.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	case len(data)%2 != 0 || bytes.IndexByte(data, 0) < 0:
		return unicode.LittleEndian, false
	}
	var small [2]int
	for i, b := range data {
		if b < '\t' {
			small[i%2]++
		}
	}
	most := len(data) / 2 * 3 / 4
	if small[0] > small[1] {
		return unicode.BigEndian, small[0] > most
	}
	return unicode.LittleEndian, small[1] > most
}
