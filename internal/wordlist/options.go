package wordlist

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// ReadOptions settle what a file leaves open. Each is as it is typed for its flag, and "" means work it out.
type ReadOptions struct {
	Encoding, Sheet string
	// Separator may be "tab", "space" or "none", and Header is "yes" or "no".
	Separator, Header string
	// A column is a number from 1, a spreadsheet letter or a header's name. WordColumn may be "all", and ClueColumn "none".
	WordColumn, ClueColumn string
	// ForBingo lets any text be a word, and a word have several clues. Otherwise it needs a letter to guess.
	ForBingo bool
}

// The options' own words.
const (
	Yes  = "yes"
	No   = "no"
	All  = "all"
	None = "none"
)

// An OptionError is a flag's value that could not be right for any file.
type OptionError struct{ msg.Message }

// choices are ReadOptions that have been checked.
type choices struct {
	ReadOptions
	wordColumn, clueColumn columnChoice
	noClues                bool
}

func (o ReadOptions) parse() (choices, error) {
	c := choices{ReadOptions: o}
	c.Header, c.Sheet = strings.ToLower(o.Header), prose.Clean(o.Sheet)
	c.Separator = cmp.Or(map[string]string{"tab": "\t", `\t`: "\t", "space": " ", None: None}[strings.ToLower(o.Separator)], o.Separator)
	switch {
	case o.Encoding != "" && !textfile.IsEncoding(o.Encoding):
		return c, OptionError{msg.New("--encoding takes a name such as utf-8, windows-1251 or macintosh, not {value}").With("value", msg.Quote(o.Encoding))}
	case c.Header != "" && c.Header != Yes && c.Header != No:
		return c, OptionError{msg.New("--header takes yes or no, not {value}").With("value", msg.Quote(o.Header))}
	case strings.ContainsAny(o.Separator, "\r\n"):
		return c, OptionError{msg.New("--separator takes what is between a word and its clue on one line")}
	}
	var err error
	if c.wordColumn, err = parseColumn("--word-column", o.WordColumn); err != nil {
		return c, err
	}
	c.wordColumn.all = strings.EqualFold(c.wordColumn.typed, All)
	if c.noClues = strings.EqualFold(prose.Clean(o.ClueColumn), None); c.noClues {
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

// columnsChosen reports whether the user has said that there are columns.
func (c choices) columnsChosen() bool { return c.wordColumn.given() || c.clueColumn.given() }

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
