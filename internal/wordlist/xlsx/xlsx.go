// Package xlsx reads the text in a workbook's cells. It stands in for a full
// spreadsheet library, whose tables would be built at every start of the program.
package xlsx

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// ErrTooLarge is Read's error for a workbook that would unpack to more than the limit.
var ErrTooLarge = errors.New("the workbook is too large")

const (
	indexPart = "xl/workbook.xml"
	linksPart = "xl/_rels/workbook.xml.rels"
)

// A Sheet has the rows that hold something.
type Sheet struct {
	Name   string
	Hidden bool
	Rows   []Row
}

// A workbook holds what its sheets share.
type workbook struct {
	parts    fs.FS
	targets  map[string]string // the part that each link leads to
	texts    []string
	formats  []numberFormat // by style
	from1904 bool
}

// IsWorkbook tells a workbook from other zip archives.
func IsWorkbook(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(file *zip.File) bool { return file.Name == indexPart })
}

// Read returns the sheets in the order of their tabs.
func Read(archive *zip.Reader, limit uint64) ([]Sheet, error) {
	// The declared sizes can be trusted, as package zip will not read past them.
	for _, file := range archive.File {
		if file.UncompressedSize64 > limit {
			return nil, ErrTooLarge
		}
		limit -= file.UncompressedSize64
	}
	book := workbook{parts: archive, targets: map[string]string{}}
	if err := book.readShared(); err != nil {
		return nil, err
	}
	return book.readSheets()
}

func (b *workbook) readShared() error {
	var textsPart, stylesPart string
	err := walk(b.parts, linksPart, func(e element) error {
		target, absolute := strings.CutPrefix(e.attribute("Target"), "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		b.targets[e.attribute("Id")] = target
		switch path.Base(e.attribute("Type")) {
		case "sharedStrings":
			textsPart = target
		case "styles":
			stylesPart = target
		}
		return nil
	})
	if err == nil && textsPart != "" {
		err = walk(b.parts, textsPart, b.readSharedText)
	}
	if err == nil && stylesPart != "" {
		b.formats, err = readFormats(b.parts, stylesPart)
	}
	return err
}

func (b *workbook) readSharedText(e element) error {
	if e.Name.Local != "si" {
		return nil
	}
	text, err := e.text()
	b.texts = append(b.texts, text)
	return err
}

func (b *workbook) readSheets() ([]Sheet, error) {
	var sheets []Sheet
	seen := map[string]bool{}
	err := walk(b.parts, indexPart, func(e element) error {
		switch e.Name.Local {
		case "workbookPr":
			b.from1904 = slices.Contains([]string{"1", "true"}, e.attribute("date1904"))
		case "sheet":
			part := b.targets[e.attribute("id")]
			if seen[part] { // Unpacking one part many times would get round the limit.
				return fmt.Errorf("two sheets share %q", part)
			}
			seen[part] = true
			rows, err := b.readRows(part)
			state := e.attribute("state")
			sheets = append(sheets, Sheet{Name: e.attribute("name"), Hidden: state == "hidden" || state == "veryHidden", Rows: rows})
			return err
		}
		return nil
	})
	return sheets, err
}
