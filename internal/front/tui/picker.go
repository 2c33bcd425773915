package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// pickFile lets the player walk through folders to a file. It stays open until use leaves it, so that they can pick another.
func (a *App) pickFile(use func(path string) error) {
	f := &form{app: a, listing: true}
	var rows []row
	f.rows = func() []row { return rows }

	var open func(path string) error
	choose := func(path string) func() {
		return func() { a.Complain(open(path)) }
	}
	open = func(path string) error {
		path, _ = filepath.Abs(path) // On failure it is "", which use refuses.
		if !isFolder(path) {
			return use(path)
		}
		names, err := listFolder(path)
		if err != nil {
			return err
		}
		help := msg.Raw(prose.Clean(path))
		rows = []row{
			{label: msg.New("Type a path..."), help: help, press: func() {
				a.ask(msg.New("Which file or folder?"), "", func(typed string) error { return open(textfile.TypedPath(typed)) })
			}},
			{label: msg.Raw("../"), help: msg.New("Go up to {folder}").Str("folder", prose.Clean(filepath.Dir(path))), press: choose(filepath.Dir(path))},
		}
		for _, name := range names {
			rows = append(rows, row{label: msg.Raw(prose.Clean(name)), help: help, press: choose(filepath.Join(path, name))})
		}
		f.title, f.chosen = heading("Pick a file in {folder}").Str("folder", prose.Clean(filepath.Base(path))), min(2, len(rows)-1)
		return nil
	}
	if err := open("."); err != nil {
		a.ask(msg.New("Which file?"), "", func(typed string) error { return use(textfile.TypedPath(typed)) })
		return
	}
	a.push(f)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// listFolder names a folder's files, and then its folders with a slash after each. It leaves
// out hidden ones, and pipes and devices, which reading would wait on for ever.
func listFolder(path string) ([]string, error) {
	entries, err := os.ReadDir(path)
	var files, folders []string
	for _, entry := range entries {
		switch info, err := os.Stat(filepath.Join(path, entry.Name())); {
		case err != nil, strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folders = append(folders, entry.Name()+"/")
		case info.Mode().IsRegular():
			files = append(files, entry.Name())
		}
	}
	return slices.Concat(files, folders), err
}
