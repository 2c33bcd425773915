package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"parlour/internal/msg"
)

// Decode's errors.
var (
	ErrEmpty   = msg.New("it is empty")
	ErrNotText = msg.New("it is not text; save it as plain text first")
)

// An Encoding is a way of saving text as bytes.
type Encoding struct {
	Name string
	// Guessed is set when Detect fell back on this encoding without evidence for it.
	Guessed bool
	codec   encoding.Encoding
}

// Named returns the encoding that has a WHATWG label, such as "latin2".
func Named(label string) (Encoding, bool) {
	codec, err := htmlindex.Get(label)
	if err != nil {
		return Encoding{}, false
	}
	name, err := htmlindex.Name(codec)
	spelling := strings.NewReplacer("WINDOWS", "Windows", "MACINTOSH", "Mac Roman")
	return Encoding{Name: spelling.Replace(strings.ToUpper(name)), codec: codec}, err == nil
}

// Detect tells UTF-8 and UTF-16 by their form, and takes all else for Windows-1252.
func Detect(data []byte) Encoding {
	if order, ok := utf16Order(data); ok {
		return Encoding{Name: "UTF-16", codec: unicode.UTF16(order, unicode.UseBOM)}
	}
	if utf8.Valid(data) || mostlyUTF8(data) {
		return Encoding{Name: "UTF-8", codec: unicode.UTF8}
	}
	return Encoding{Name: "Windows-1252", Guessed: true, codec: charmap.Windows1252}
}

// Decode returns text with "\n" line ends, and U+FFFD for bytes that mean nothing.
func (e Encoding) Decode(data []byte) (string, error) {
	data, err := e.codec.NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", ErrNotText
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(string(data))
	if strings.TrimSpace(text) == "" {
		return "", ErrEmpty
	}
	return text, nil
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
