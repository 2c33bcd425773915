package wordlist

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// A theme is packs/LANGUAGE/NAME.txt: a "# Topic" line, and then lines of "word - clue".
//
//go:embed packs
var packFiles embed.FS

// English is the language of the dictionary, and of any player whose own has no packs.
const English = "en"

// firstWords is the pack for beginners. It repeats the simplest words of the other
// English packs with clues that give more away, so it is played only when chosen.
const firstWords = "first"

const builtInFormat = "built-in pack"

// wholes holds, for each language, the pack that has all its themes.
var wholes = Shelf{
	{Name: "english", Language: English, title: "English"},
	{Name: "german", Language: "de", title: "Deutsch"},
	{Name: "spanish", Language: "es", title: "Español"},
	{Name: "french", Language: "fr", title: "Français"},
}

// A Pack is a list that is offered by name: a built-in one, or one of a host's.
type Pack struct {
	// Language is "" for a host's pack.
	Name, Language string
	// OnlyBingo is why a host's pack has no words to guess, if it has none.
	OnlyBingo error
	// A host's file is read in both ways.
	list, bingoList *List
	// gather is set for a pack that has no file.
	gather func() *List
	// title is set for the whole of a language, and is its name for itself.
	title string
}

// A Shelf is the packs on offer.
type Shelf []Pack

// Packs lists the built-in packs that have clues: each language's themes and then its whole, the English ones first.
func Packs() Shelf {
	var shelf Shelf
	for _, whole := range wholes {
		whole.gather = gathered[whole.Language]
		shelf = append(append(shelf, Themes(whole.Language)...), whole)
	}
	return shelf
}

// Themes lists the packs of a language that have a file.
func Themes(language string) Shelf {
	files, _ := fs.Glob(packFiles, path.Join("packs", language, "*.txt")) // A language's code makes no bad pattern.
	var themes Shelf
	for _, file := range files {
		themes = append(themes, Pack{Name: strings.TrimSuffix(path.Base(file), ".txt"), Language: language})
	}
	return themes
}

// For returns the packs that a reader of a language chooses among: any of a host's, those in that language, and then each other language as one.
func (s Shelf) For(language string) Shelf {
	var own, others Shelf
	for _, pack := range s {
		switch {
		case pack.Language == "", pack.Language == language && pack.Name != DictionaryPack:
			own = append(own, pack)
		case pack.gather != nil:
			others = append(others, pack)
		}
	}
	return append(own, others...)
}

// Names lists the names of the packs.
func (s Shelf) Names() []string {
	var names []string
	for _, pack := range s {
		names = append(names, pack.Name)
	}
	return names
}

// Find returns the pack with a name.
func (s Shelf) Find(name string) (Pack, bool) {
	for _, pack := range s {
		if strings.EqualFold(pack.Name, name) {
			return pack, true
		}
	}
	return Pack{}, false
}

// BingoList is List as it is read ForBingo.
func (p Pack) BingoList() *List {
	if p.bingoList != nil {
		return p.bingoList
	}
	return p.List()
}

// List returns the pack's entries, which are bingo's if it is OnlyBingo. The caller must not change them.
func (p Pack) List() *List {
	if p.list != nil {
		return p.list
	} else if p.gather != nil {
		return p.gather()
	}
	text, _ := packFiles.ReadFile(path.Join("packs", p.Language, p.Name+".txt")) // Themes found it there.
	heading, body, _ := strings.Cut(string(text), "\n")
	list, topic := &List{Format: builtInFormat, Encoding: "UTF-8", Language: p.Language}, strings.TrimSpace(strings.TrimPrefix(heading, "#"))
	for line := range strings.Lines(body) {
		word, clue, _ := strings.Cut(strings.TrimSpace(line), " - ")
		list.Entries = append(list.Entries, Entry{Word: word, Clue: clue, Topic: topic})
	}
	return list
}

// IsWhole reports whether the pack holds all the themes of its language.
func (p Pack) IsWhole() bool { return p.title != "" }

// Topic says what a pack holds, in its own language. A host's and the dictionary have none.
func (p Pack) Topic() string {
	if p.IsWhole() {
		return p.title
	}
	return p.List().Entries[0].Topic
}

var gathered = func() map[string]func() *List {
	lists := map[string]func() *List{}
	for _, whole := range wholes {
		lists[whole.Language] = sync.OnceValue(func() *List {
			all := &List{Format: builtInFormat, Encoding: "UTF-8", Language: whole.Language}
			for _, theme := range Themes(whole.Language) {
				if theme.Name != firstWords {
					all.Entries = append(all.Entries, theme.List().Entries...)
				}
			}
			return all
		})
	}
	return lists
}()

// Dealt returns the language that a reader of one is dealt words from: their own, if it has packs.
func Dealt(language string) string {
	if gathered[language] == nil {
		return English
	}
	return language
}

// BuiltIn returns the entries of all a language's themes but firstWords. The caller must not change them.
func BuiltIn(language string) *List { return gathered[Dealt(language)]() }
