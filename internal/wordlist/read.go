package wordlist

import (
	"bytes"
	"io"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// MaxFileSize is the largest word list that is read. A workbook is measured unpacked.
const MaxFileSize = 64 * textfile.MiB

// Read recognises a word list by its content. The path "-" names input.
func Read(path string, input io.Reader, options ReadOptions) (*List, error) {
	choices, err := options.parse()
	if err != nil {
		return nil, err
	}
	r := reader{choices: choices}
	list, err := r.read(path, input)
	if err != nil && path == "-" {
		return nil, msg.New("cannot use the word list on standard input: {cause}").Because(err)
	} else if err != nil {
		return nil, msg.New("cannot use the word list {file}: {cause}").Str("file", prose.Printable(path)).Because(err)
	}
	return list, nil
}

// A reader has a method for each format, which feeds its collector.
type reader struct {
	choices
	collector
}

func (r *reader) read(path string, input io.Reader) (*List, error) {
	data, err := textfile.Bytes(path, input, MaxFileSize)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		err = r.readArchive(data)
	} else {
		err = r.readText(data)
	}
	if err != nil {
		return nil, err
	}
	return r.finish()
}

func (r *reader) readText(data []byte) error {
	if kind := binaryKind(data); kind != "" {
		return unreadable(kind)
	}
	text, err := r.decode(data)
	if err != nil {
		return err
	}
	if isKVTML(text) {
		return r.readKVTML(text)
	}
	if kind := markupKind(text); kind != "" {
		return unreadable(kind)
	}

	r.expect(strings.Count(text, "\n") + 1)
	switch {
	case isAnki(text):
		return r.readAnki(text)
	case isHunspell(text):
		return r.readHunspell(text)
	}
	if separator, rest, ok := cutDeclaredSeparator(text); ok {
		return r.readCSV(rest, separator)
	}
	return r.readUndeclared(text)
}
