package ui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// position shows a view in the line front ends.
type position struct{ party.View }

type wireCheck struct {
	Card    int        `json:"card"`
	Wins    bool       `json:"wins"`
	Missing []string   `json:"missing"`
	Since   int        `json:"since,omitempty"`
	Ball    string     `json:"ball,omitempty"`
	Shared  []int      `json:"shared"`
	Earlier []int      `json:"earlier"`
	Rows    cards.Card `json:"rows"`
}

func (p position) MarshalView() ([]byte, error) {
	var check *wireCheck
	if c := p.Check; c != nil {
		check = &wireCheck{c.Number, c.Wins(), append([]string{}, c.Missing...), c.Since, c.Ball, append([]int{}, c.Shared...), append([]int{}, c.Earlier...), c.Card}
	}
	return json.Marshal(struct {
		Called  []string      `json:"called"`
		Pattern party.Pattern `json:"pattern"`
		Check   *wireCheck    `json:"check,omitempty"`
		Kind    cards.Kind    `json:"kind"`
		Balls   int           `json:"balls"`
		Cards   int           `json:"cards"`
	}{append([]string{}, p.Called...), p.Pattern, check, p.Kind, len(p.Board), p.Cards})
}

func (p position) MarshalResult() ([]byte, error) {
	return json.Marshal(map[string][]string{"called": append([]string{}, p.Called...)})
}

func (p position) Prompt() paint.Text {
	if p.HasClues {
		return paint.Default.Bold("Type clue, roll, check and a card's number, pattern and its name, or end:")
	}
	return paint.Default.Bold("Type roll, check and a card's number, pattern and its name, or end:")
}

func (position) Outcome() store.Outcome { return store.Outcome{} }

func (p position) progress() string { return fmt.Sprintf("call %d of %d", len(p.Called), len(p.Board)) }

func (p position) Summary() string {
	about := "with " + kindName(p.Kind)
	if p.Title != "" {
		about = prose.Quote(p.Title)
	}
	return fmt.Sprintf("%s, %s: %s", about, cardsInPlay(p.Cards), p.progress())
}

func (p position) Lines(layout front.Layout) []paint.Text {
	switch {
	case p.Check != nil && layout.AfterMove && layout.Art:
		return cardLines(p.View, layout.Width, plainTall(p.Kind))
	case p.Check != nil && layout.AfterMove:
		return p.cardInWords()
	case layout.AfterMove:
		return nil
	}
	lines := paint.Plain(fmt.Sprintf("%s, playing for %s.", prose.Capital(p.progress()), patternName(p.Pattern))).Wrap(layout.Width)
	if layout.Art {
		lines = slices.Concat(lines, patternLines(p.View), boardLines(p.View, layout.Width, func(ball, label string) paint.Text {
			if slices.Contains(p.Called, ball) {
				return paint.Default.Bold(label)
			} else if p.Kind == cards.Words {
				return nil
			}
			return paint.Faint.Text(centred("·", len(label)))
		}))
	}
	if len(p.Called) == 0 {
		return lines
	}
	return append(lines, paint.Plain("In order: "+strings.Join(p.Called, ", ")+".").Wrap(layout.Width)...)
}

func (p position) cardInWords() []paint.Text {
	var lines []paint.Text
	for r, row := range p.Check.Card {
		var squares []string
		for _, square := range row {
			if slices.Contains(p.Called, square) {
				squares = append(squares, square+" marked")
			} else if square != "" {
				squares = append(squares, square)
			}
		}
		lines = append(lines, paint.Plain(fmt.Sprintf("Row %d: %s.", r+1, strings.Join(squares, ", "))))
	}
	return lines
}
