package textfile

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"

	"parlour/internal/msg"
)

// Decode's errors.
var (
	ErrEmpty   = msg.New("it is empty")
	ErrNotText = msg.New("it is not text, but looks like {kind}")
)

// Western is the name that Decode gives to the encoding of text that is not Unicode, for want of a label.
const Western = "Windows-1252"

// IsEncoding reports whether a label is one of WHATWG's, such as "latin2".
func IsEncoding(label string) bool {
	_, err := htmlindex.Get(label)
	return err == nil
}

// Decode returns text with "\n" line ends, and the name of its encoding: that of its byte-order mark, or else of any label.
func Decode(data []byte, label string) (text, encoding string, err error) {
	codec, err := htmlindex.Get(cmp.Or(unicodeLabel(data), label, unmarkedLabel(data)))
	if err != nil {
		return "", "", err
	}
	text, _, err = transform.String(codec.NewDecoder(), string(data))
	kind, _, _ := strings.Cut(http.DetectContentType(data), ";")
	kind = kind[strings.LastIndexAny(kind, "/-")+1:]
	// A file's first bytes alone would take a list that begins with BMW for a picture.
	if known := kind != "stream" && kind != "plain"; err != nil || strings.Contains(text, "\x00") || kind == "pdf" || known && bytes.IndexByte(data, 0) >= 0 {
		return "", "", ErrNotText.With("kind", kindName(kind, known))
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(text)
	if strings.TrimSpace(text) == "" {
		return "", "", ErrEmpty
	}
	name, err := htmlindex.Name(codec)
	return text, strings.NewReplacer("WINDOWS", "Windows", "MACINTOSH", "Mac Roman", "16LE", "16", "16BE", "16").Replace(strings.ToUpper(name)), err
}

func kindName(kind string, known bool) msg.Message {
	if known {
		return msg.New("a {kind} file").Str("kind", strings.ToUpper(kind))
	}
	return msg.New("a program's own file, with zero bytes in it")
}

func unicodeLabel(data []byte) string {
	for mark, label := range map[string]string{"\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return label
		}
	}
	return ""
}

// unmarkedLabel is UTF-8, but for the two encodings that have always opened with no mark. In UTF-16 each space and line end has a zero.
func unmarkedLabel(data []byte) string {
	switch zero := bytes.IndexByte(data, 0); {
	case len(data)%2 == 0 && 2*bytes.Count(data, []byte{0}) > bytes.Count(data, []byte("\n")):
		return []string{"utf-16be", "utf-16le"}[zero%2]
	case !utf8.Valid(data):
		return Western
	}
	return "utf-8"
}
