package ui

import (
	"fmt"
	"slices"

	"parlour/internal/front"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/table"
)

// These names are stored, so they must not change.
func gamesTally(kind string) string { return "games against " + kind }
func winsTally(kind string) string  { return "wins against " + kind }

func (p position) won() bool { return slices.Contains(p.view.Winners, p.view.Seat) }

func (p position) Summary() string {
	v := &p.view
	rivals := others(&v.View)
	against := fmt.Sprintf("against %d others", len(rivals))
	if len(rivals) == 1 {
		against = "against " + p.to.Seats[rivals[0]].Name
	}
	switch {
	case p.won():
		return against + ": won, " + points(v.Scores[v.Seat]).String()
	case v.Over():
		return against + ": lost"
	case v.Target > 0:
		return fmt.Sprintf("%s, %d points of %d", against, v.Scores[v.Seat], v.Target)
	case len(rivals) == 1:
		return fmt.Sprintf("%s, %s to %d", against, cardCount(v.Hand.Len()), v.Counts[rivals[0]])
	}
	return against + ", " + prose.Count(v.Hand.Len(), "card", "cards") + " left"
}

// Outcome counts a game once against each kind of opponent at the table.
func (p position) Outcome() store.Outcome {
	outcome := store.Outcome{Won: p.won(), Tally: store.Tally{}}
	for _, seat := range others(&p.view.View) {
		kind := p.to.Seats[seat].Kind
		outcome.Tally[gamesTally(kind)] = 1
		if outcome.Won {
			outcome.Tally[winsTally(kind)] = 1
		}
	}
	return outcome
}

type analysis struct {
	front.WinRecord `json:"-"`
	Opponents       []rivalry `json:"opponents"`
}

type rivalry struct {
	Opponent string `json:"opponent"`
	Games    int    `json:"games"`
	Wins     int    `json:"wins"`
}

func analyse(totals store.Totals) front.Analysis {
	a := analysis{WinRecord: front.WinRecord(totals), Opponents: []rivalry{}}
	for _, kind := range playerKinds() {
		if games := totals.Tally[gamesTally(kind)]; games > 0 {
			a.Opponents = append(a.Opponents, rivalry{kind, games, totals.Tally[winsTally(kind)]})
		}
	}
	return a
}

func (a analysis) Charts() []front.Chart {
	chart := front.Chart{Title: "Won against each opponent:"}
	for _, r := range a.Opponents {
		label := r.Opponent
		if label == table.Person {
			label = "people"
		}
		chart.Bars = append(chart.Bars, front.Share(label, r.Wins, r.Games))
	}
	return []front.Chart{chart}
}
