package wordlist

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/internal/msg"
	"parlour/internal/textfile"
)

var errEmpty = msg.New("it is empty; put one word or phrase on each line")

func (r *reader) decode(data []byte) (string, error) {
	data, marked := bytes.CutPrefix(data, []byte("\ufeff"))
	marked = marked && utf8.Valid(data) || bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))

	encoding := textfile.Detect(data)
	if r.encoding != nil && !marked {
		encoding = *r.encoding
	} else if declared, ok := declaredEncoding(data); ok && encoding.Guessed {
		encoding = declared
	}
	r.list.Encoding = encoding.Name

	text, err := encoding.Decode(data)
	switch {
	case errors.Is(err, textfile.ErrEmpty):
		return "", errEmpty
	case err != nil:
		return "", msg.New("{cause}; if it is text, name its encoding with --encoding").Because(unreadable("damaged or not text"))
	case encoding.Guessed:
		return text, r.checkWesternGuess(text)
	}
	return text, nil
}

var xmlEncoding = pattern(`^\s*<\?xml[^>]*encoding=["']([^"']+)`)

// declaredEncoding is asked about bytes that are not Unicode, so it disbelieves
// a declaration that they are. Some of KDE's own lists are mislabelled that way.
func declaredEncoding(data []byte) (textfile.Encoding, bool) {
	match := xmlEncoding().FindSubmatch(data[:min(len(data), 200)])
	if match == nil {
		return textfile.Encoding{}, false
	}
	encoding, ok := textfile.Named(string(match[1]))
	return encoding, ok && !strings.HasPrefix(encoding.Name, "UTF")
}

// checkWesternGuess judges text that was read as Windows-1252 for want of
// anything better, by how many of its accented words look like words.
func (r *reader) checkWesternGuess(text string) error {
	var accented, garbled tally
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if isASCII(word) {
			continue
		}
		accented.add(0, word)
		if looksGarbled(word) {
			garbled.add(0, word)
		}
	}
	if garbled.count*4 > accented.count {
		return msg.New("its encoding is unclear, as Windows-1252 gives {word}; save it as UTF-8, or name the encoding with --encoding, "+
			"such as windows-1250 (Central European), windows-1251 (Cyrillic), windows-1253 (Greek) or macintosh").With("word", msg.Quote(garbled.text))
	}
	example := accented.text
	if garbled.count > 0 {
		example = garbled.text
	}
	r.note(msg.New("The encoding was taken to be Windows-1252; if {word} looks wrong, name the right one with --encoding.").With("word", msg.Quote(example)))
	return nil
}

func endsWord(r rune) bool {
	return r < utf8.RuneSelf && !unicode.IsLetter(r) || strings.ContainsRune("\u00a0\u00ad‘’´·•–—…\ufffd", r)
}

// looksGarbled knows the marks that other code pages leave: another alphabet turns into
// runs of accents, and another set of accents into symbols and capitals within words.
func looksGarbled(word string) bool {
	run, previous := 0, ' '
	for _, r := range strings.Trim(word, "«»“”„‚‹›¡¿°²³®™©€£") {
		if r < utf8.RuneSelf {
			run = 0
		} else {
			run++
		}
		misplacedCapital := run > 0 && unicode.IsUpper(r) && unicode.IsLower(previous)
		misplacedSymbol := previous != ' ' && unicode.IsLetter(r) != unicode.IsLetter(previous)
		if run >= 3 || misplacedCapital || misplacedSymbol {
			return true
		}
		previous = r
	}
	return false
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}
