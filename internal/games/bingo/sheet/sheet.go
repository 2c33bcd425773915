// Package sheet prints bingo cards, or books of them, and a caller's sheet as one HTML file.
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
	"slices"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// MaxPerPage is the most cards that a page can hold.
const MaxPerPage = 12

// A Document is everything that is printed for one party.
type Document struct {
	Title, PartyID string
	Kind           string   // "faery", "75", "90" or "words"
	Headings       []string // over the columns, or nil
	Free           string   // the square that is the free centre, if any
	// Rounds has at least one. With more, the cards of each number make a book.
	Rounds []Round
	// Skipped counts the books that come before these. The caller's sheet goes only with the first.
	Skipped int
	Calls   []Call // every ball, in board order
	PerPage int    // 0 means whatever suits the kind and the rounds
	// Length says how long the calling will take, and Warning anything else that the caller should know.
	Length, Warning msg.Message
	// Language is that of the sheet's own words.
	Language *msg.Language
}

// A Round is one of an evening's. Its cards' squares are written as they are called, and "" is a blank.
type Round struct {
	Name  string
	Goals []Goal
	Cards []cards.Card
}

// A Goal is one that is planned, with how far into its round it is likely to be won.
type Goal struct {
	bingo.Goal
	Calls, Minutes int
}

// A Call is one ball on the caller's sheet.
type Call struct{ Text, Clue string }

//go:embed *.html *.css
var templates embed.FS

// Write writes d as an HTML file that needs no other resource.
func Write(w io.Writer, d Document) error {
	k, known := kindNamed(d.Kind)
	if !known {
		return msg.New("there is no kind of card called {kind}").With("kind", msg.Quote(d.Kind))
	}
	d.PerPage = cmp.Or(d.PerPage, k.usualPerPage(len(d.Rounds)))
	if err := d.check(); err != nil {
		return err
	}
	t, err := template.ParseFS(templates, "*")
	if err != nil {
		return err
	}
	return t.ExecuteTemplate(w, "sheet.html", newView(d, k))
}

// check refuses what one layout could not serve.
func (d Document) check() error {
	shape := d.shape()
	switch n := len(d.Headings); {
	case d.PerPage < 1 || d.PerPage > MaxPerPage:
		return msg.New("a page holds 1 to {most} cards, not {count}").Int("most", MaxPerPage).Int("count", d.PerPage)
	case shape.Columns == 0:
		return msg.New("there are no cards to print")
	case n != 0 && n != shape.Columns:
		return fmt.Errorf("%d headings do not suit %d columns", n, shape.Columns)
	case len(d.Rounds) > bingo.MostRounds:
		return fmt.Errorf("there are no colours for %d rounds", len(d.Rounds))
	}
	for i, round := range d.Rounds {
		if len(round.Cards) != d.books() || slices.ContainsFunc(round.Cards, func(c cards.Card) bool { return !shape.describes(c) }) {
			return fmt.Errorf("round %d does not have %d cards with %d rows of %d", i+1, d.books(), shape.Rows, shape.Columns)
		}
	}
	return nil
}

// shape is that of the first card, if there is one.
func (d Document) shape() grid {
	if len(d.Rounds) == 0 || d.books() == 0 || len(d.Rounds[0].Cards[0]) == 0 {
		return grid{}
	}
	first := d.Rounds[0].Cards[0]
	return grid{Rows: len(first), Columns: len(first[0])}
}

func (d Document) books() int { return len(d.Rounds[0].Cards) }

func (d Document) inBooks() bool { return len(d.Rounds) > 1 }

// isPlanned reports whether any round is for more than a line with no prize, which is only where a caller starts.
func (d Document) isPlanned() bool {
	special := func(g Goal) bool { return g.Goal != bingo.Goal{Pattern: bingo.Line} }
	return slices.ContainsFunc(d.Rounds, func(r Round) bool { return slices.ContainsFunc(r.Goals, special) })
}

// namesRounds reports whether a card has to say which round it is for.
func (d Document) namesRounds() bool { return d.inBooks() || d.Rounds[0].Name != "" }
