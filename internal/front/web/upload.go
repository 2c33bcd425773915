package web

import (
	archive "archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A list that a browser has sent is kept as a file, so that it is an option like any other, in the terminal too.
// It is FOLDER/HASH/NAME, where FOLDER is the first of these, or a visitor's own within the second.
const (
	ownersUploads   = "own"
	VisitorsUploads = "visitors"
)

const (
	// The oldest of the visitors' lists go, beyond so many for one of them and so many in all.
	listsEach, listsInAll = 10, 500
	// largestUnpacked bounds a workbook, which may be far larger than its file.
	largestUnpacked = 8 << 20
)

// The form's fields for a list.
const fileField, pasteField, dropField = "file", "paste", "drop"

// elsewhere stands on a form for a file that was chosen in the terminal.
const elsewhere = "*"

func (v *visit) nameOfFile(path string) string {
	name, uploaded := strings.CutPrefix(path, v.uploads+string(filepath.Separator))
	if path != "" && !uploaded {
		return elsewhere
	}
	return name
}

// fileNamed undoes nameOfFile. No name leads to any file but the player's uploads and the one that is remembered.
func (v *visit) fileNamed(name, remembered string) string {
	switch {
	case name == elsewhere:
		return remembered
	case filepath.IsLocal(name):
		return filepath.Join(v.uploads, name)
	}
	return ""
}

// readList takes up a list that has been chosen or pasted on the form, if any.
func (d *draft) readList(row game.Row) error {
	name, data, err := d.sentFile()
	if pasted := d.value(pasteField); data == nil && strings.TrimSpace(pasted) != "" {
		name, data = msg.New("Pasted words").String(), []byte(pasted)
	}
	switch {
	case err != nil:
		return err
	case d.request.Form.Has(dropField):
		return d.change(row.Enter(""))
	case data == nil:
		return nil
	}
	if err := d.browser.CountUpload(); err != nil {
		return err
	} else if err := checkUnpacked(data); err != nil {
		return err
	}
	hash := sha256.Sum256(data)
	path := filepath.Join(d.uploads, hex.EncodeToString(hash[:6]), safeName(name))
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		d.site.log.Error("a list cannot be kept", "error", err)
		return msg.New("your list cannot be kept, because the server's storage has failed")
	}
	for _, name := range d.Kind.Options().Files() {
		if inUse := d.remembered[name]; d.nameOfFile(inUse) != elsewhere {
			_ = os.Chtimes(inUse, time.Time{}, time.Now()) // It is not to be taken for an old one. There may be none.
		}
	}
	d.site.prune(filepath.Join(VisitorsUploads, d.browser.Key), listsEach)
	d.site.prune(filepath.Join(VisitorsUploads, "*"), listsInAll)
	d.beforeList, d.previewed, d.corrected = d.Values, true, false // Any correction was to the list before.
	return d.change(d.series.WithReadings(row.Enter(path)))
}

// sentFile returns the file that has come with a form, or nil.
func (v *visit) sentFile() (name string, data []byte, err error) {
	if form := v.request.MultipartForm; form == nil || len(form.File[fileField]) == 0 {
		return "", nil, nil
	}
	file, header, err := v.request.FormFile(fileField)
	if err == nil {
		data, err = io.ReadAll(file)
		name = header.Filename
	}
	return name, data, err
}

func checkUnpacked(data []byte) error {
	var size uint64
	if workbook, err := archive.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		for _, file := range workbook.File {
			size += min(file.UncompressedSize64, largestUnpacked+1)
		}
	}
	if size > largestUnpacked {
		return msg.New("that workbook is more than {most} MB once it is unpacked; save just the words, as CSV").Int("most", largestUnpacked>>20)
	}
	return nil
}

// safeName keeps as much of a file's name as every system allows.
func safeName(name string) string {
	const longest = 50
	kept := slices.DeleteFunc([]rune(name), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune(" .-_()", r)
	})
	if name = strings.Trim(string(kept[max(0, len(kept)-longest):]), " ."); !filepath.IsLocal(name) {
		return "list"
	}
	return name
}

// prune deletes all but the latest lists in the folders that match a pattern.
func (s *Site) prune(folders string, keep int) {
	s.pruning.Lock()
	defer s.pruning.Unlock()
	uploads := os.DirFS(s.Uploads)
	lists, _ := fs.Glob(uploads, filepath.ToSlash(folders)+"/*/*") // The pattern is well formed.
	sent := map[string]time.Time{}
	for _, list := range lists {
		if info, err := fs.Stat(uploads, list); err == nil {
			sent[list] = info.ModTime()
		}
	}
	slices.SortFunc(lists, func(a, b string) int { return sent[b].Compare(sent[a]) })
	for _, list := range lists[min(keep, len(lists)):] {
		// The list goes, and then each of its folders that is empty.
		for path := filepath.Join(s.Uploads, list); path != s.Uploads && os.Remove(path) == nil; {
			path = filepath.Dir(path)
		}
	}
}
