// Package listflags holds what everything that reads a word list shares: the
// options that name it and settle how to read it, its preview, and what to tell the player afterwards.
package listflags

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/shell"
	"parlour/internal/wordlist"
)

// The names of the options that say how a list is read.
const (
	encoding, sheet, separator     = "encoding", "sheet", "separator"
	header, wordColumn, clueColumn = "header", "word-column", "clue-column"
)

// Pack returns the list of the pack that --pack names, with words to guess.
func Pack(shelf wordlist.Shelf, name string) (*wordlist.List, error) {
	pack, err := find(shelf, name)
	if err != nil {
		return nil, err
	} else if pack.OnlyBingo != nil {
		return nil, msg.New("the pack {pack} is only for bingo, because {cause}").Str("pack", pack.Name).With("cause", why(pack.OnlyBingo))
	}
	return pack.List(), nil
}

// BingoPack is Pack for bingo, where any text can be a square.
func BingoPack(shelf wordlist.Shelf, name string) (*wordlist.List, error) {
	pack, err := find(shelf, name)
	if err != nil {
		return nil, err
	}
	return pack.BingoList(), nil
}

// Choices offers some packs on an options screen. One whose name is not in its own language, or lacks its accents, goes by its topic.
func Choices(shelf wordlist.Shelf) []game.Choice {
	choices := game.Choices(shelf.Names()...)
	for i, pack := range shelf {
		if pack.IsWhole() || pack.Language != "" && pack.Language != wordlist.English {
			choices[i].Label = msg.Raw(pack.Topic())
		} else if pack.Name == wordlist.DictionaryPack {
			choices[i].Label = msg.New("dictionary")
		}
	}
	return choices
}

func find(shelf wordlist.Shelf, name string) (wordlist.Pack, error) {
	pack, found := shelf.Find(name)
	if !found {
		return pack, game.NotAChoice("pack", name, shelf.Names())
	}
	return pack, nil
}

// A File is a word list of the player's own.
type File struct {
	// Path is "" if they have named none.
	Path string
	wordlist.ReadOptions

	// Read leaves these, so that a preview need not read the file again.
	list    *wordlist.List
	refusal error
}

// Options declares "words", which takes the place of "pack", and the options that go with it.
// They have no rows, but are changed in its preview.
func (f *File) Options(usage string, hidden bool, displaces ...string) game.Options {
	reading := f.Reading()
	words := game.Option{
		Name: "words", Type: game.File(&f.Path), Usage: usage, Displaces: displaces, Hidden: hidden, Preview: f.preview(),
		Label: msg.New("Own file"), Shown: msg.New("file::none"), Help: msg.New("Pick a list, a spreadsheet or a flashcard export of your own."),
		// One file's corrections are no use to another.
		Also: func(string) game.Values { return reading.Defaults().With(game.Values{"pack": ""}) },
	}
	if f.Path != "" {
		words.Shown = msg.Raw(prose.Clean(filepath.Base(f.Path)))
	}
	for i := range reading {
		reading[i].Needs, words.Displaces = words.Name, append(words.Displaces, reading[i].Name)
	}
	return append(game.Options{words}, reading...)
}

// Reading declares the options that settle what cannot be guessed about a list.
func (f *File) Reading() game.Options {
	option := func(name string, field *string, usage string, displaces ...string) game.Option {
		return game.Option{Name: name, Type: game.String(field), Usage: usage, Displaces: displaces}
	}
	return game.Options{
		option(encoding, &f.Encoding, "read the word list in this `ENCODING`, such as windows-1251"),
		option(sheet, &f.Sheet, "read the sheet with this `NAME` or number, of a workbook", header, wordColumn, clueColumn),
		option(separator, &f.Separator, "divide each line at this `TEXT`, or at tab, space or none", wordColumn, clueColumn),
		option(header, &f.Header, "say whether the first row is a header, `yes|no`"),
		option(wordColumn, &f.WordColumn, "take words from this `COLUMN`: a number, a letter, a header or all", clueColumn),
		option(clueColumn, &f.ClueColumn, "take clues from this `COLUMN`, or none", wordColumn),
	}
}

// Values returns those of the Reading options.
func (f *File) Values() game.Values {
	return game.Values{encoding: f.Encoding, sheet: f.Sheet, separator: f.Separator, header: f.Header, wordColumn: f.WordColumn, clueColumn: f.ClueColumn}
}

// Recall fills in what the Reading options leave open from what is remembered for the file.
func (f *File) Recall(remembered game.Values) {
	reading := f.Reading()
	_ = reading.Set(reading.Over(remembered, f.Values().Given())) // They take any text.
}

// Flags returns the arguments that would set the Reading options as they are.
func (f *File) Flags() (flags []string) {
	values := f.Values()
	for _, option := range f.Reading() {
		if value := values[option.Name]; value != "" {
			flags = append(flags, "--"+option.Name, strings.ReplaceAll(value, "\t", `\t`)) // A tab could not be pasted.
		}
	}
	return flags
}

// Check refuses Reading options that could not be right for any file.
func (f *File) Check() error {
	_, err := wordlist.Read("-", strings.NewReader(""), f.ReadOptions)
	return misuse(err)
}

// misuse is nil unless an error is the fault of an option.
func misuse(err error) error {
	if wrong, ok := errors.AsType[wordlist.OptionError](err); ok {
		return game.Misuse(msg.Of(wrong))
	}
	return nil
}

// Read reads the list. The path "-" names input, unless that is nil.
func (f *File) Read(input io.Reader) (*wordlist.List, error) {
	if f.Path == "-" && input == nil {
		return nil, game.Misuse(msg.New("--words needs a file here, because the moves come from standard input"))
	}
	f.list, f.refusal = wordlist.Read(f.Path, input, f.ReadOptions)
	return f.list, cmp.Or(misuse(f.refusal), f.refusal)
}

// Notice says in brief what was skipped or guessed in reading the list, if anything.
// It quotes nothing, because the list's words are the game's secrets.
func (f *File) Notice(list *wordlist.List) msg.Message {
	arguments := append([]string{"parlour", "words", shell.Path(f.Path)}, f.Flags()...)
	if f.ForBingo {
		arguments = append(arguments, "--bingo")
	}
	command := shell.Suggest(shell.Join(arguments...))
	switch {
	case len(list.Skipped) > 0:
		return msg.Plural(len(list.Skipped), "Skipped {count} line of the word list; see: {command}",
			"Skipped {count} lines of the word list; see: {command}").With("command", command)
	case len(list.Notes) > 0:
		return msg.New("The word list took some guessing; see: {command}").With("command", command)
	}
	return msg.Message{}
}
