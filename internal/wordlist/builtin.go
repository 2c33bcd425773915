package wordlist

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

// A pack is packs/LANGUAGE/NAME.txt: a "# Topic" line, and then lines of "word - clue".
//
//go:embed packs
var packFiles embed.FS

// English is the language of the packs that are played when none is chosen.
const English = "en"

// firstWords is the pack for beginners. It repeats the simplest words of the other
// English packs with clues that give more away, so it is played only when chosen.
const firstWords = "first"

const builtInFormat = "built-in pack"

// A Pack is a list that is offered by name: a built-in one, or one of a host's.
type Pack struct {
	// Language is "" for a host's pack.
	Name, Language string
	// OnlyBingo is why a host's pack has no words to guess, if it has none.
	OnlyBingo error
	// A host's file is read in both ways.
	list, bingoList *List
	// gather is set for the pack that has no file.
	gather func() *List
}

// A Shelf is the packs on offer.
type Shelf []Pack

// Packs lists the built-in packs that have clues, the English ones first.
func Packs() Shelf {
	files, _ := fs.Glob(packFiles, "packs/*/*.txt") // The pattern is well formed.
	var english, others Shelf
	for _, file := range files {
		pack := Pack{Name: strings.TrimSuffix(path.Base(file), ".txt"), Language: path.Base(path.Dir(file))}
		if pack.Language == English {
			english = append(english, pack)
		} else {
			others = append(others, pack)
		}
	}
	return slices.Concat(english, others)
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
	text, _ := packFiles.ReadFile(path.Join("packs", p.Language, p.Name+".txt")) // Packs found it there.
	heading, body, _ := strings.Cut(string(text), "\n")
	list, topic := &List{Format: builtInFormat, Encoding: "UTF-8"}, strings.TrimSpace(strings.TrimPrefix(heading, "#"))
	for line := range strings.Lines(body) {
		word, clue, _ := strings.Cut(strings.TrimSpace(line), " - ")
		list.Entries = append(list.Entries, Entry{Word: word, Clue: clue, Topic: topic})
	}
	return list
}

// BuiltIn returns the entries of the English packs on a topic, which are all but firstWords.
// The caller must not change them.
var BuiltIn = sync.OnceValue(func() *List {
	all := &List{}
	for _, pack := range Packs() {
		if pack.Language == English && pack.Name != firstWords {
			all.Entries = append(all.Entries, pack.List().Entries...)
		}
	}
	return all
})
