package words

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A pack is packs/LANGUAGE/NAME.txt: a "# Topic" line, and then lines of "word - clue".
//
//go:embed packs
var packFiles embed.FS

// English is the language of the packs that are played when none is chosen.
const English = "en"

// A Pack is one of the built-in lists.
type Pack struct {
	Name, Language string
}

// Packs lists the built-in packs, the English ones first.
func Packs() []Pack {
	files, _ := fs.Glob(packFiles, "packs/*/*.txt") // The pattern is well formed.
	var english, others []Pack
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

// PackNames lists the names of the built-in packs.
func PackNames() []string {
	var names []string
	for _, pack := range Packs() {
		names = append(names, pack.Name)
	}
	return names
}

// FindPack returns the pack with a name.
func FindPack(name string) (Pack, bool) {
	for _, pack := range Packs() {
		if strings.EqualFold(pack.Name, name) {
			return pack, true
		}
	}
	return Pack{}, false
}

// List returns the pack's entries.
func (p Pack) List() *List {
	text, _ := packFiles.ReadFile(path.Join("packs", p.Language, p.Name+".txt")) // Packs found it there.
	heading, body, _ := strings.Cut(string(text), "\n")
	list, topic := &List{Format: "built-in pack", Encoding: "UTF-8"}, strings.TrimSpace(strings.TrimPrefix(heading, "#"))
	for line := range strings.Lines(body) {
		word, clue, _ := strings.Cut(strings.TrimSpace(line), " - ")
		list.Entries = append(list.Entries, Entry{Word: word, Clue: clue, Topic: topic})
	}
	return list
}

// BuiltIn returns the entries of all the English packs.
func BuiltIn() *List {
	all := &List{}
	for _, pack := range Packs() {
		if pack.Language == English {
			all.Entries = append(all.Entries, pack.List().Entries...)
		}
	}
	return all
}
