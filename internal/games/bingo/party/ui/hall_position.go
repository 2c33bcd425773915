package ui

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// hallNarrator tells of claims and winners by name, and leaves the calls to the party's narrator.
type hallNarrator struct{ narrator }

func (n hallNarrator) tell(e party.Event, to front.Audience) front.Report {
	switch e.Kind {
	case party.Claimed:
		seat := e.Count - 1
		r := front.Report{Seat: &seat, Pattern: string(e.Pattern), Good: &e.Good}
		has := to.Does(seat, "have", "has").String() + " " + patternName(e.Pattern)
		switch {
		case e.Good:
			r.Text = paint.Good.Bold("BINGO! " + has + ".")
		case seat == to.Seat:
			r.Missing = e.Check.Missing
			r.Text = paint.Format("{} The card needs {}.", paint.Orange.Bold("Not yet."), paint.Plain(prose.List(r.Missing, "and")))
		default:
			r.Text = paint.Orange.Text(to.Name(seat) + " claims too soon.")
		}
		return r
	case party.Ended:
		return front.Report{Count: &e.Count, Winners: e.Winners, Text: hallVerdict(e.Winners, e.Count, to)}
	}
	return n.narrator.tell(e, to)
}

func hallVerdict(winners []int, calls int, to front.Audience) paint.Text {
	after := ", after " + prose.Count(calls, "call", "calls") + "."
	switch len(winners) {
	case 0:
		return paint.Plain("Every ball has been called, and nobody claimed.")
	case 1:
		return paint.Join(paint.Good.Bold(to.Does(winners[0], "win", "wins").String()), paint.Plain(after))
	}
	var names []string
	for _, seat := range winners {
		names = append(names, to.Name(seat))
	}
	return paint.Join(paint.Good.Bold(prose.Capital(prose.List(names, "and"))+" share the win"), paint.Plain(after))
}

// hallPosition shows a seat's view in the line front ends.
type hallPosition struct {
	party.HallView
	to front.Audience
}

func (p hallPosition) MarshalView() ([]byte, error) {
	card, missing := cards.Card{}, []string{}
	if p.Check != nil {
		card, missing = p.Check.Card, append(missing, p.Check.Missing...)
	}
	return json.Marshal(struct {
		Called  []string      `json:"called"`
		Pattern party.Pattern `json:"pattern"`
		Kind    cards.Kind    `json:"kind"`
		Balls   int           `json:"balls"`
		Card    cards.Card    `json:"card"`
		Missing []string      `json:"missing"`
		Winners []int         `json:"winners"`
	}{append([]string{}, p.Called...), p.Pattern, p.Kind, len(p.Board), card, missing, append([]int{}, p.Winners...)})
}

func (p hallPosition) MarshalResult() ([]byte, error) {
	return json.Marshal(map[string][]int{"winners": append([]int{}, p.Winners...)})
}

func (p hallPosition) won() bool { return slices.Contains(p.Winners, p.to.Seat) }

func (p hallPosition) Outcome() store.Outcome { return store.Outcome{Won: p.won()} }

func (p hallPosition) Summary() string {
	result := "not won"
	if p.won() {
		result = "won"
	}
	return fmt.Sprintf("for %s: %s, %s", patternName(p.Pattern), result, prose.Count(len(p.Called), "call", "calls"))
}

func (p hallPosition) Prompt() paint.Text { return p.advice("Type claim") }

// advice says what to do, given how to claim.
func (p hallPosition) advice(claim string) paint.Text {
	switch pattern := patternName(p.Pattern); {
	case p.Check != nil && p.Check.Wins() && !p.won():
		return paint.Yellow.Bold("You have " + pattern + "! " + claim + " now.")
	case len(p.Winners) > 0:
		return paint.Plain("Any more claims?")
	case p.Check == nil:
		return paint.Plain("You are watching.")
	default:
		return paint.Default.Bold(claim + " when you have " + pattern + ".")
	}
}

func (p hallPosition) toGo() string { return fmt.Sprintf("%d to go", len(p.Check.Missing)) }

// unchecked is the view with the card marked but nothing picked out, until it has the pattern.
func (p hallPosition) unchecked() party.View {
	if v := p.View; !v.Check.Wins() {
		v.Check = &party.Check{Card: v.Check.Card}
		return v
	}
	return p.View
}

func (p hallPosition) Lines(layout front.Layout) []paint.Text {
	caller := position{p.View}
	caller.Check = nil
	lines := caller.Lines(front.Layout{Width: layout.Width, Art: layout.Art && p.Check == nil, AfterMove: layout.AfterMove})
	last := len(p.Called) - 1
	marked := p.Check != nil && last >= 0 && slices.Contains(slices.Concat(p.Check.Card...), p.Called[last])
	switch {
	case p.Check == nil, layout.AfterMove && (!marked || len(p.Winners) > 0):
		return lines
	case layout.Art:
		return slices.Concat(lines, cardLines(p.unchecked(), layout.Width, plainTall(p.Kind)), []paint.Text{paint.Dim.Text(p.toGo() + ".")})
	case layout.AfterMove:
		return []paint.Text{paint.Plain("That is on your card: " + p.toGo() + ".")}
	}
	return slices.Concat(lines, []paint.Text{paint.Plain("Your card, with " + p.toGo() + ":")}, position{p.View}.cardInWords())
}
