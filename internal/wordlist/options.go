package wordlist

import (
	"errors"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// ReadOptions settle what a file leaves open. They are as typed for --encoding,
// --word-column and --clue-column, and "" means work it out. A column is a number
// from 1, a spreadsheet letter or a header's name; WordColumn may be "all",
// and ClueColumn "none".
type ReadOptions struct {
	Encoding, WordColumn, ClueColumn string
}

// An OptionError is a flag's value that could not be right for any file.
type OptionError struct{ msg.Message }

// choices are ReadOptions that have been checked.
type choices struct {
	encoding               *textfile.Encoding
	wordColumn, clueColumn columnChoice
	noClues                bool
}

func (o ReadOptions) parse() (choices, error) {
	var c choices
	if o.Encoding != "" {
		encoding, ok := textfile.Named(o.Encoding)
		if !ok {
			return c, OptionError{msg.New("--encoding takes a name such as utf-8, windows-1251 or macintosh, not {value}").With("value", msg.Quote(o.Encoding))}
		}
		c.encoding = &encoding
	}
	var err error
	if c.wordColumn, err = parseColumn("--word-column", o.WordColumn); err != nil {
		return c, err
	}
	c.wordColumn.all = strings.EqualFold(c.wordColumn.typed, "all")
	if c.noClues = strings.EqualFold(prose.Clean(o.ClueColumn), "none"); c.noClues {
		return c, nil
	}
	if c.clueColumn, err = parseColumn("--clue-column", o.ClueColumn); err != nil {
		return c, err
	}
	if c.wordColumn.all && c.clueColumn.given() {
		return c, OptionError{msg.New("--word-column all leaves no column for clues; leave out --clue-column")}
	}
	if c.wordColumn.given() && c.wordColumn.sameAs(c.clueColumn) {
		return c, OptionError{msg.New("--word-column and --clue-column must name different columns")}
	}
	return c, nil
}

// A columnChoice is a column as the user named it.
type columnChoice struct {
	flag, typed string
	number      int // from 1, or 0 for a header's name
	all         bool
}

func parseColumn(flag, typed string) (columnChoice, error) {
	c := columnChoice{flag: flag, typed: prose.Clean(typed)}
	switch number, err := strconv.Atoi(c.typed); {
	case err == nil && number >= 1:
		c.number = number
	case !errors.Is(err, strconv.ErrSyntax):
		return c, OptionError{msg.New("{flag} takes a number from 1, a letter or a header's name, not {value}").Str("flag", flag).With("value", msg.Quote(typed))}
	case len(c.typed) == 1:
		c.number = columnNumber(c.typed) // Longer runs of letters are tried as names first.
	}
	return c, nil
}

func (c columnChoice) given() bool { return c.typed != "" }

func (c columnChoice) sameAs(other columnChoice) bool {
	return c.number > 0 && c.number == other.number || strings.EqualFold(c.typed, other.typed)
}

// names reports whether the choice is the name in a header's cell.
func (c columnChoice) names(cell string) bool {
	return c.given() && !c.all && c.number == 0 && foldName(cell) == foldName(c.typed)
}

// columnNumber turns a spreadsheet's "A" into 1 and "AA" into 27, and all else into 0.
func columnNumber(letters string) int {
	number := 0
	for i, letter := range strings.ToUpper(letters) {
		if i > 1 || letter < 'A' || letter > 'Z' {
			return 0
		}
		number = number*26 + int(letter-'A') + 1
	}
	return number
}
