package wordlist

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// WithFolder returns the shelf with a pack for each file in a folder, named after
// the file. One with a built-in pack's name takes its place. A file that is not
// a word list gives a complaint, and no pack.
func (s Shelf) WithFolder(folder string, options func(path string) ReadOptions) (shelf Shelf, complaints []error, err error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, msg.New("cannot read the folder of word lists: {cause}").Because(err)
	}
	var own Shelf
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if info, err := os.Stat(path); strings.HasPrefix(file.Name(), ".") || err == nil && !info.Mode().IsRegular() || isAffixes(path) {
			continue
		}
		name := packName(file.Name())
		if _, taken := own.Find(name); taken || name == "" {
			complaints = append(complaints, msg.New("{file} needs a name of its own").Str("file", path))
		} else if pack, err := readPack(name, path, options(path)); err != nil {
			complaints = append(complaints, err)
		} else {
			own = append(own, pack)
		}
	}
	if len(own) == 0 {
		return nil, complaints, msg.New("there is no word list in {folder}").Str("folder", folder)
	}
	return append(own, slices.DeleteFunc(slices.Clone(s), func(pack Pack) bool {
		_, replaced := own.Find(pack.Name)
		return replaced
	})...), complaints, nil
}

// isAffixes knows the rules that go with a hunspell .dic, which are no list.
func isAffixes(path string) bool { return strings.EqualFold(filepath.Ext(path), ".aff") }

func readPack(name, path string, options ReadOptions) (Pack, error) {
	pack := Pack{Name: name}
	pack.list, pack.OnlyBingo = Read(path, nil, options)
	options.ForBingo = true
	bingoList, err := Read(path, nil, options)
	if err != nil {
		return pack, pack.OnlyBingo // Whatever has words to guess will do for bingo.
	} else if pack.bingoList = bingoList; pack.OnlyBingo != nil {
		pack.list = bingoList
	}
	return pack, nil
}

// packName makes a name that needs no quoting: "Week 3.csv" gives "week-3".
func packName(file string) string {
	stem := strings.ToLower(prose.Clean(strings.TrimSuffix(file, filepath.Ext(file))))
	return strings.Join(strings.FieldsFunc(stem, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), "-")
}
