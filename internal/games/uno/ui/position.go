package ui

import (
	"encoding/json"
	"slices"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
)

// position shows a view in the line front ends.
type position struct {
	view uno.MatchView
	to   front.Audience
}

func (p position) MarshalView() ([]byte, error) {
	v := &p.view
	counts := make([]int, v.Seats)
	names := make([]string, v.Seats)
	called := []int{}
	for seat := range v.Seats {
		if v.Called.Has(seat) {
			called = append(called, seat)
		}
		counts[seat], names[seat] = int(v.Counts[seat]), p.to.Seats[seat].Name
	}
	return json.Marshal(struct {
		Hand      []uno.Card `json:"hand"`
		Top       uno.Card   `json:"top"`
		Colour    uno.Colour `json:"colour"`
		Owed      int        `json:"owed"`
		Offer     uno.Card   `json:"offer"`
		Counts    []int      `json:"counts"`
		DrawPile  int        `json:"draw_pile"`
		Turn      int        `json:"turn"`
		Direction int        `json:"direction"`
		Scores    []int      `json:"scores"`
		Names     []string   `json:"names"`
		Called    []int      `json:"called"`
	}{append([]uno.Card{}, v.Hand.List()...), v.Top, v.Colour, v.Owed, v.Offer, counts, v.DrawPile, v.Turn, v.Direction, v.Scores, names, called})
}

func (p position) MarshalResult() ([]byte, error) {
	return json.Marshal(struct {
		Winners []int `json:"winners"`
		Scores  []int `json:"scores"`
	}{p.view.Winners, p.view.Scores})
}

func (p position) Prompt() paint.Text { return advice(&p.view.View, p.to) }

func (p position) Lines(layout front.Layout) []paint.Text {
	if p.view.Over() {
		return p.endLines(layout)
	}
	v := &p.view.View
	if p.to.Apart && layout.AfterMove && !v.ToAct() {
		return nil // The events have told of the others' moves.
	}
	top := paint.Format("Top card: {}", cardName(v.Top))
	if v.Top.IsWild() && v.Colour != uno.NoColour {
		top = paint.Format("{}, colour {}", top, colourName(v.Colour))
	}
	var counts []paint.Text
	for _, seat := range others(v) {
		has := "has"
		if v.Has(uno.SevenZero) {
			has = "(seat " + strconv.Itoa(seat) + ") has"
		}
		counts = append(counts, paint.Format("{} {}", p.to.Does(seat, "have", has), cardCount(int(v.Counts[seat]))))
	}
	order := ""
	if v.Seats > 2 {
		order = "Next in order: "
	}
	table := paint.Format("{}. "+order+"{}. Draw pile: "+strconv.Itoa(v.DrawPile)+".", top, paint.JoinWith(", ", counts...))
	if v.Target > 0 && !layout.AfterMove {
		table = paint.Format("{} Scores, in a match to "+strconv.Itoa(int(v.Target))+": {}.", table, scoreList(p.view.Scores, p.to))
	}
	if v.Seat == game.Onlooker {
		return table.Wrap(layout.Width)
	}
	lines := slices.Concat([]paint.Text{nil}, table.Wrap(layout.Width), p.handLines(layout.Width))
	if !layout.Art {
		lines = append([]paint.Text{table}, p.handInWords()...)
	}
	if v.Has(uno.SevenZero) && v.Playable()&uno.Rank(7).Set() != 0 {
		lines = append(lines, paint.Dim.Text("After a 7, give the seat number of the player to swap hands with.").Wrap(layout.Width)...)
	}
	if v.Playable().Has(uno.WildDrawFour) && v.WouldBluff() {
		lines = append(lines, paint.Orange.Text("The Wild Draw Four would be a bluff.").Wrap(layout.Width)...)
	}
	return lines
}

func (p position) endLines(layout front.Layout) []paint.Text {
	var lines []paint.Text
	if p.view.Target > 0 {
		lines = paint.Format("Final scores: {}.", scoreList(p.view.Scores, p.to)).Wrap(layout.Width)
	}
	if p.to.Plays() && !p.to.Replay {
		lines = append(lines, paint.Dim.Text("Type review to see where you could have done better.").Wrap(layout.Width)...)
	}
	return lines
}

// handLines numbers the cards, and stars those that the next move could use.
func (p position) handLines(width int) []paint.Text {
	v := &p.view.View
	usable := choosable(v) | v.Offerable()
	var cards []paint.Text
	for i, card := range v.Hand.List() {
		number, name := "["+strconv.Itoa(i+1)+"] ", inkOf(card.Colour()).Text(card.Name())
		if usable.Has(card) {
			name = paint.Join(cardName(card), paint.Default.Bold("*"))
		}
		cards = append(cards, paint.Join(paint.Dim.Text(number), name))
	}
	heading := "Your hand:"
	switch {
	case v.Playable() != 0:
		heading = "Your hand (* can be played):"
	case v.Givable() != 0:
		heading = "Your hand (* can be given):"
	case v.Offerable() != 0:
		heading = "Your hand (* can be exchanged):"
	}
	return append([]paint.Text{paint.Plain(heading)}, paint.Beside(nil, 2, paint.Flow(cards, "  ", width-2))...)
}

// handInWords is for reading aloud, where "3 red 5" would run two numbers together.
func (p position) handInWords() []paint.Text {
	v := &p.view.View
	lines := []paint.Text{paint.Format("Your {}: {}.", cardCount(v.Hand.Len()), cardList(v.Hand.List()))}
	for _, use := range []struct {
		verb  string
		cards uno.Set
	}{{"play", v.Playable()}, {"give", v.Givable()}, {"exchange", v.Offerable()}} {
		if use.cards != 0 {
			lines = append(lines, paint.Format("You can "+use.verb+": {}.", cardList(slices.Collect(use.cards.All))))
		}
	}
	return lines
}
