package bingo

import (
	"fmt"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/bingo/cards"
)

func TestImpossibleSetupsAreRefused(t *testing.T) {
	for want, setup := range map[string]Setup{
		"no kind of bingo":      {Kind: "80"},
		"the title must be":     {Kind: cards.Words, Title: "\x1b[2J"},
		"each of the kind's":    {Kind: cards.Ball75, Balls: []string{"1"}},
		"all different":         {Kind: cards.Words, Balls: []string{"owl", "owl"}},
		"must be plain text of": {Kind: cards.Words, Balls: []string{"owl"}, Clues: map[string]string{"owl": "Who\a"}},
		"from 1 to 500 cards":   {Kind: cards.Words, Balls: []string{"owl"}},
	} {
		if _, err := New(setup, hall, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPeopleWithTheirOwnCardsHaveThePatternsOfTheirKind(t *testing.T) {
	for kind, want := range map[cards.Kind]string{
		cards.Faery: "[line two-lines corners full]", cards.Ball75: "[line two-lines corners x full]", cards.Ball90: "[line two-lines full]",
	} {
		if p, err := New(Setup{Kind: kind, Balls: kind.Balls()}, party, nil); err != nil || fmt.Sprint(p.style.Patterns()[:strings.Count(want, " ")+1]) != want {
			t.Errorf("%s: want %s (%v)", kind, want, err)
		}
	}
}

func TestAClueTellsOfTheNextBallWithoutCallingIt(t *testing.T) {
	p, err := New(Setup{Kind: cards.Words, Balls: []string{"owl"}, Clues: map[string]string{"owl": "It hoots"}}, party, nil)
	if err != nil {
		t.Fatal(err)
	}
	told := []string{p.Opening()[0].Type()}
	for _, move := range []string{"clue", "roll", "clue"} {
		if _, events, err := p.Apply(game.Move{Text: move}); err != nil {
			told = append(told, err.Error())
		} else {
			told = append(told, fmt.Sprint(events[0].Type(), " ", events[0].Count, " ", events[0].Clue, ": ", events[0].Ball))
		}
	}
	if got, want := strings.Join(told, "; "), "start; clue 1 It hoots: ; call 1 It hoots: owl; Every ball has been called."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
