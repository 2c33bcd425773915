// Package listflags holds what every command that reads a word list shares: the
// options that settle how to read it, and what to tell the player afterwards.
package listflags

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"parlour/internal/front"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
)

// Flags settle what cannot be guessed about a list. They need the flag named, if one is.
func Flags(needs string) []front.Flag {
	return []front.Flag{
		{Name: "encoding", Needs: needs, Usage: "read the word list in this `ENCODING`, such as windows-1251"},
		{Name: "word-column", Needs: needs, Usage: "take words from this `COLUMN`: a number, a letter, a header or all"},
		{Name: "clue-column", Needs: needs, Usage: "take clues from this `COLUMN`, or none"},
	}
}

// Fields are the option "words", which displaces "pack", and the Flags, on an options screen.
func Fields(options front.Options) []front.Field {
	fields := []front.Field{{
		Label: "Own file", Value: "none", Help: "Pick a list, a spreadsheet or a flashcard export of your own.", File: true,
		Enter: func(path string) front.Options { return options.With("words", path).With("pack", "") },
	}}
	if options["words"] != "" {
		fields[0].Value = filepath.Base(options["words"])
	}
	for _, flag := range Flags("") {
		name := strings.ReplaceAll(flag.Name, "-", " ")
		fields = append(fields, front.Field{
			Label: "  " + prose.Capital(name), Value: cmp.Or(options[flag.Name], "auto"), ForFile: true,
			Help: "Only for a file that is not understood without it.", Question: "Which " + name + "? (Blank is auto.)",
			Enter: func(typed string) front.Options { return options.With(flag.Name, typed) },
		})
	}
	return fields
}

// Read reads a word list as the options say. The path "-" names input, unless that is nil.
func Read(path string, input io.Reader, options front.Options) (*wordlist.List, error) {
	if path == "-" && input == nil {
		return nil, front.UsageError("--words needs a file here, because the moves come from standard input")
	}
	list, err := wordlist.Read(path, input, wordlist.ReadOptions{
		Encoding: options["encoding"], WordColumn: options["word-column"], ClueColumn: options["clue-column"],
	})
	if wrong, ok := errors.AsType[wordlist.OptionError](err); ok {
		return nil, front.UsageError(wrong)
	}
	return list, err
}

// Notice says in brief what was skipped or guessed in reading a file, or returns "".
// It quotes nothing, because the list's words are the game's secrets.
func Notice(list *wordlist.List, path string) string {
	var doubt string
	switch {
	case len(list.Skipped) > 0:
		doubt = "Skipped " + prose.Count(len(list.Skipped), "line", "lines") + " of the word list"
	case len(list.Notes) > 0:
		doubt = "The word list took some guessing"
	default:
		return ""
	}
	return doubt + "; see: parlour words " + filepath.Base(path)
}
