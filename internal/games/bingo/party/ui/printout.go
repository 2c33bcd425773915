package ui

import (
	"bytes"

	"parlour/internal/games/bingo/party"
	"parlour/internal/games/bingo/sheet"
)

// Printout is a party's cards on paper. It implements front.Printout.
type Printout struct {
	party.Setup
	PerPage int
}

// HTML returns the cards and the caller's sheet as one page to print.
func (p Printout) HTML(id string) ([]byte, error) {
	d := sheet.Document{Title: p.Title, PartyID: id, Kind: string(p.Kind), Headings: p.Kind.Headings(), PerPage: p.PerPage}
	for _, card := range p.Cards {
		d.Cards = append(d.Cards, card)
	}
	for _, ball := range p.Board() {
		d.Calls = append(d.Calls, sheet.Call{Text: ball, Clue: p.Clues[ball]})
	}
	var page bytes.Buffer
	err := sheet.Write(&page, d)
	return page.Bytes(), err
}
