// Package sheet prints bingo cards and a caller's sheet as one HTML file.
//
// The file runs no script, so every length in it, down to the size of each
// word, is worked out here, for an area that fits both A4 and Letter paper.
package sheet

import (
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"

	"parlour/internal/msg"
)

// MaxPerPage is the most cards that a page can hold.
const MaxPerPage = 12

// A Document is everything that is printed for one party.
type Document struct {
	Title, PartyID string
	Kind           string   // "faery", "75", "90" or "words"
	Headings       []string // over the columns, or nil
	// Cards holds each card's rows. Squares are written as they are called;
	// "" is a blank, and in kind 75 "FREE" is the free centre.
	Cards   [][][]string
	Calls   []Call // every ball, in board order
	PerPage int    // 0 means the kind's default
	Skipped int    // cards that come before these
	// Language is that of the sheet's own words.
	Language *msg.Language
}

// A Call is one ball on the caller's sheet.
type Call struct{ Text, Clue string }

//go:embed sheet.html sheet.css
var templates embed.FS

// Write writes d as an HTML file that needs no other resource.
func Write(w io.Writer, d Document) error {
	k, known := kindNamed(d.Kind)
	if !known {
		return msg.New("there is no kind of card called {kind}").With("kind", msg.Quote(d.Kind))
	}
	d.PerPage = cmp.Or(d.PerPage, k.perPage)
	if err := d.check(); err != nil {
		return err
	}
	t, err := template.ParseFS(templates, "sheet.html", "sheet.css")
	if err != nil {
		return err
	}
	return t.Execute(w, newView(d, k))
}

// check refuses what one layout could not serve.
func (d Document) check() error {
	if d.PerPage < 1 || d.PerPage > MaxPerPage {
		return msg.New("a page holds 1 to {most} cards, not {count}").Int("most", MaxPerPage).Int("count", d.PerPage)
	}
	shape := d.shape()
	if shape.Columns == 0 {
		return msg.New("there are no cards to print")
	}
	if n := len(d.Headings); n != 0 && n != shape.Columns {
		return fmt.Errorf("%d headings do not suit %d columns", n, shape.Columns)
	}
	for i, rows := range d.Cards {
		if !shape.describes(rows) {
			return fmt.Errorf("card %d does not have %d rows of %d", i+1, shape.Rows, shape.Columns)
		}
	}
	return nil
}

// shape is that of the first card, if there is one.
func (d Document) shape() grid {
	if len(d.Cards) == 0 || len(d.Cards[0]) == 0 {
		return grid{}
	}
	return grid{Rows: len(d.Cards[0]), Columns: len(d.Cards[0][0])}
}
