package spec

import (
	"bytes"
	"cmp"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/sheet"
	"parlour/internal/msg"
)

// Printout is a party's cards on paper. It implements game.Printout.
type Printout struct {
	setup   bingo.Setup
	perPage int // 0 for the kind's own number
	skipped int // books, from the first
}

// From implements game.Printout.
func (p Printout) From(first int) game.Printout {
	p.skipped = max(0, min(first-1, len(p.setup.Cards)))
	return p
}

// With returns the printout with the "per-page" of some options, if they have one.
func (p Printout) With(values game.Values) (Printout, error) {
	var perPage int
	err := game.Options{perPageOption(&perPage)}.Set(values)
	p.perPage = cmp.Or(perPage, p.perPage)
	return p, err
}

// HTML returns the cards and the caller's sheet as one page to print.
func (p Printout) HTML(id string, in *msg.Language) ([]byte, error) {
	s := p.setup
	d := sheet.Document{Title: s.Title, PartyID: id, Kind: string(s.Kind), Headings: s.Kind.Headings(), PerPage: p.perPage, Skipped: p.skipped, Language: in}
	for _, card := range s.Cards[p.skipped:] {
		d.Cards = append(d.Cards, card)
	}
	for _, ball := range s.Board() {
		d.Calls = append(d.Calls, sheet.Call{Text: ball, Clue: s.Clues[ball]})
	}
	var page bytes.Buffer
	err := sheet.Write(&page, d)
	return page.Bytes(), err
}

// FileName implements game.Printout.
func (Printout) FileName(id string) string { return "bingo-" + cmp.Or(id, "cards") + ".html" }

// Command implements game.Printout.
func (p Printout) Command(id string) string { return "bingo cards " + id + " -o " + p.FileName(id) }

// A CardList is a party's cards as programs are given them.
type CardList struct {
	ID    string         `json:"id,omitempty"`
	Cards []NumberedCard `json:"cards"`
}

// A NumberedCard is one card of a CardList.
type NumberedCard struct {
	Number int        `json:"number"`
	Rows   cards.Card `json:"rows"`
}

// List numbers the cards. The ID is the saved game's, or "".
func (p Printout) List(id string) CardList {
	list := CardList{ID: id}
	for i, card := range p.setup.Cards {
		list.Cards = append(list.Cards, NumberedCard{i + 1, card})
	}
	return list
}
