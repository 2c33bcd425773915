package xlsx

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
)

// An element is an opening tag, with the means to read what is inside it.
type element struct {
	xml.StartElement
	decoder *xml.Decoder
}

// walk visits each element of a part. It streams, as a sheet may be far larger than its text.
func walk(parts fs.FS, name string, visit func(element) error) error {
	part, err := parts.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }() // Nothing was written.

	decoder := xml.NewDecoder(part)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if start, ok := token.(xml.StartElement); ok {
			err = visit(element{start, decoder})
		}
		if err != nil {
			return fmt.Errorf("reading %s: %w", name, err)
		}
	}
}

func (e element) attribute(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// text consumes the element, and joins the values and runs of text in it.
// It leaves out formulas and guides to pronunciation.
func (e element) text() (string, error) {
	var text strings.Builder
	for depth, wanted := 1, false; depth > 0; {
		token, err := e.decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if wanted = token.Name.Local == "t" || token.Name.Local == "v"; token.Name.Local == "rPh" {
				err = e.decoder.Skip()
			} else {
				depth++
			}
		case xml.EndElement:
			depth, wanted = depth-1, false
		case xml.CharData:
			if wanted {
				text.Write(token)
			}
		}
		if err != nil {
			return "", err
		}
	}
	return unescape(text.String()), nil
}

// unescape restores the characters that Excel writes in the form _x000D_.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "_x")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		code, err := strconv.ParseUint(after[:min(len(after), 4)], 16, 16)
		if err == nil && len(after) > 4 && after[4] == '_' {
			out.WriteRune(rune(code))
			text = after[5:]
		} else {
			out.WriteString("_x")
			text = after
		}
	}
}
