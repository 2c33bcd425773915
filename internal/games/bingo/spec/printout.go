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
	perPage int  // 0 for the kind's own number
	skip    bool // if the balls that a pattern cannot use are left out
	skipped int  // books, from the first
}

// With returns the printout with the "per-page" of some options, if they have one.
func (p Printout) With(values game.Values) (Printout, error) {
	var perPage int
	err := game.Options{perPageOption(&perPage)}.Set(values)
	p.perPage = cmp.Or(perPage, p.perPage)
	return p, err
}

// From implements game.Printout.
func (p Printout) From(first int) game.Printout {
	p.skipped = max(0, min(first-1, p.Books()))
	return p
}

// Books counts all that have been made.
func (p Printout) Books() int { return len(p.setup.Cards) }

// Rounds counts the cards in a book.
func (p Printout) Rounds() int { return len(p.setup.AllRounds()) }

// PrintedID is the ID on the paper, given the saved game's. It stays the same when the cards are played again.
func (p Printout) PrintedID(id string) string { return cmp.Or(p.setup.Printed, id) }

// Timing says about how long a first win takes with all the books.
func (p Printout) Timing() msg.Message { return newForecast(p.setup, p.skip).timing() }

// Warning is anything that should be known before printing.
func (p Printout) Warning() msg.Message { return sameWords(p.setup) }

// HTML returns the cards and the caller's sheet as one page to print.
func (p Printout) HTML(id string, in *msg.Language) ([]byte, error) {
	s, f := p.setup, newForecast(p.setup, p.skip)
	d := sheet.Document{
		Title: s.Title, PartyID: p.PrintedID(id), Kind: string(s.Kind), Headings: s.Kind.Headings(), Free: s.Style().Free,
		Skipped: p.skipped, PerPage: p.perPage, Length: f.length(), Warning: p.Warning(), Language: in,
	}
	for _, round := range f.rounds {
		round.Cards = round.Cards[p.skipped:]
		d.Rounds = append(d.Rounds, round)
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

// A CardList is a party's cards as programs are given them, with how long they are likely to take.
type CardList struct {
	ID      string         `json:"id,omitempty"`
	Cards   []NumberedCard `json:"cards"`
	Plan    []TimedGoal    `json:"plan"`
	Minutes int            `json:"minutes"`
	Note    string         `json:"note,omitempty"`
}

// A NumberedCard is one card of a CardList. Its number is its book's.
type NumberedCard struct {
	Number int        `json:"number"`
	Round  int        `json:"round"`
	Rows   cards.Card `json:"rows"`
}

// A TimedGoal is one that is planned, with about how far into its round it is first won.
type TimedGoal struct {
	Round int    `json:"round"`
	Name  string `json:"name"`
	bingo.Goal
	Calls   int `json:"calls"`
	Minutes int `json:"minutes"`
}

// List gives the cards book by book, from the one with some number. The ID is the saved game's, or "".
func (p Printout) List(id string, first int) CardList {
	f := newForecast(p.setup, p.skip)
	list := CardList{ID: id, Minutes: minutesFor(f.calls), Note: p.Warning().String()}
	for number := first; number <= p.Books(); number++ {
		for i, round := range f.rounds {
			list.Cards = append(list.Cards, NumberedCard{number, i + 1, round.Cards[number-1]})
		}
	}
	for i, round := range f.rounds {
		for _, g := range round.Goals {
			list.Plan = append(list.Plan, TimedGoal{i + 1, bingo.RoundName(i+1, round.Name).String(), g.Goal, g.Calls, g.Minutes})
		}
	}
	return list
}

// StyleOf is that of the cards that a "kind" and a "size" would give.
func StyleOf(values game.Values) (bingo.Style, error) {
	c := &Config{}
	if err := (game.Options{c.kindOption(), c.sizeOption()}).Set(values); err != nil {
		return bingo.Style{}, err
	} else if c.size != 0 && c.kind != cards.Words {
		return bingo.Style{}, game.Misuse(msg.New("--size goes with --kind words"))
	}
	return c.style(), nil
}
