// Package listflags holds what everything that reads a word list shares: the
// options that name it and settle how to read it, and what to tell the player afterwards.
package listflags

import (
	"errors"
	"io"
	"path/filepath"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
)

// Pack returns the list of the pack that --pack names.
func Pack(shelf wordlist.Shelf, name string) (*wordlist.List, error) {
	pack, found := shelf.Find(name)
	if !found {
		return nil, game.NotAChoice("pack", name, shelf.Names())
	}
	return pack.List(), nil
}

// A File is a word list of the player's own.
type File struct {
	// Path is "" if they have named none.
	Path string
	wordlist.ReadOptions
}

// Options declares "words", which takes the place of "pack", and the options that go with it.
func (f *File) Options(usage string, hidden bool, displaces ...string) game.Options {
	words := game.Option{
		Name: "words", Type: game.File(&f.Path), Usage: usage, Displaces: displaces, Hidden: hidden,
		Label: msg.New("Own file"), Shown: msg.New("none"), Help: msg.New("Pick a list, a spreadsheet or a flashcard export of your own."),
		Also: func(string) game.Values { return game.Values{"pack": ""} },
	}
	if f.Path != "" {
		words.Shown = msg.Raw(prose.Clean(filepath.Base(f.Path)))
	}
	options := game.Options{words}
	for _, option := range f.Reading() {
		option.Needs, option.Hidden = words.Name, hidden
		options = append(options, option)
	}
	return options
}

// Reading declares the options that settle what cannot be guessed about a list.
func (f *File) Reading() game.Options {
	option := func(name string, field *string, usage string, label, question msg.Pattern) game.Option {
		o := game.Option{
			Name: name, Type: game.String(field), Usage: usage,
			Label: msg.New(label), Question: msg.New(question), Help: msg.New("Only for a file that is not understood without it."),
		}
		if *field == "" {
			o.Shown = msg.New("auto")
		}
		return o
	}
	return game.Options{
		option("encoding", &f.Encoding, "read the word list in this `ENCODING`, such as windows-1251",
			"Encoding", "Which encoding? (Blank is auto.)"),
		option("sheet", &f.Sheet, "read the sheet with this `NAME` or number, of a workbook", "Sheet", "Which sheet? (Blank is auto.)"),
		option("separator", &f.Separator, "divide each line at this `TEXT`, or at tab, space or none", "Separator", "What is between a word and its clue? (Blank is auto.)"),
		option("header", &f.Header, "say whether the first row is a header, `yes|no`", "Header", "Is the first row a header? (Yes, no, or blank for auto.)"),
		option("word-column", &f.WordColumn, "take words from this `COLUMN`: a number, a letter, a header or all",
			"Word column", "Which word column? (Blank is auto.)"),
		option("clue-column", &f.ClueColumn, "take clues from this `COLUMN`, or none",
			"Clue column", "Which clue column? (Blank is auto.)"),
	}
}

// Read reads the list. The path "-" names input, unless that is nil.
func (f File) Read(input io.Reader) (*wordlist.List, error) {
	if f.Path == "-" && input == nil {
		return nil, game.Misuse(msg.New("--words needs a file here, because the moves come from standard input"))
	}
	list, err := wordlist.Read(f.Path, input, f.ReadOptions)
	if wrong, ok := errors.AsType[wordlist.OptionError](err); ok {
		return nil, game.Misuse(msg.Of(wrong))
	}
	return list, err
}

// Notice says in brief what was skipped or guessed in reading the list, if anything.
// It quotes nothing, because the list's words are the game's secrets.
func (f File) Notice(list *wordlist.List) msg.Message {
	name := prose.Clean(filepath.Base(f.Path))
	switch {
	case len(list.Skipped) > 0:
		return msg.Plural(len(list.Skipped), "Skipped {count} line of the word list; see: parlour words {file}",
			"Skipped {count} lines of the word list; see: parlour words {file}").Str("file", name)
	case len(list.Notes) > 0:
		return msg.New("The word list took some guessing; see: parlour words {file}").Str("file", name)
	}
	return msg.Message{}
}
