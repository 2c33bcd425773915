package bingo

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/sweep"
)

var (
	party = Rules{Pattern: Line}
	hall  = Rules{Pattern: Line, ComputerCalls: true, OnScreens: true}
)

func parseCard(rows string) cards.Card {
	var card cards.Card
	for row := range strings.FieldsSeq(rows) {
		card = append(card, strings.Split(row, ""))
	}
	return card
}

func TestChecks(t *testing.T) {
	for _, c := range []struct{ name, balls, moves, want string }{
		{"a row", "abc", "check 1", "missing [] since 3 shared [] earlier []"},
		{"a column", "adg", "check 1", "missing [] since 3 shared [] earlier []"},
		{"a diagonal", "cjeg", "check 1", "missing [] since 4 shared [] earlier []"},
		{"the first line counts, not the last", "defabc", "check 1", "missing [] since 3 shared [] earlier []"},
		{"the nearest line's gaps", "gi", "check 1", "missing [h] since 0 shared [] earlier []"},
		{"a win that nobody has claimed is not named", "abc", "check 2", "missing [] since 3 shared [] earlier []"},
		{"a shared win", "abcd", "check 1;check 2;check 2", "missing [] since 3 shared [1] earlier []"},
		{"a late win", "defj", "check 1;check 2", "missing [] since 4 shared [] earlier [1]"},
		{"two lines may cross", "abcdg", "pattern two lines;check 1", "missing [] since 5 shared [] earlier []"},
		{"corners", "aci", "pattern corners;check 1", "missing [g] since 0 shared [] earlier []"},
		{"an x", "acegi", "pattern X;check 1", "missing [] since 5 shared [] earlier []"},
		{"a new pattern starts afresh", "abcdefghij", "check 2;pattern full;check 1", "missing [] since 9 shared [] earlier []"},
	} {
		rest := slices.DeleteFunc(strings.Split("abcdefghij", ""), func(ball string) bool { return strings.Contains(c.balls, ball) })
		p, err := New(Setup{Kind: cards.Words, Cards: []cards.Card{parseCard("abc def ghi"), parseCard("cba dej ghi")}, Balls: append(strings.Split(c.balls, ""), rest...)}, party, nil)
		for move := range strings.SplitSeq(strings.Repeat("roll;", len(c.balls))+c.moves, ";") {
			if err == nil {
				_, _, err = p.Apply(game.Move{Text: move})
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		check := p.View(0).Check
		if got := fmt.Sprintf("missing %v since %d shared %v earlier %v", check.Missing, check.Since, check.Shared, check.Earlier); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func deal(t *testing.T, rules Rules, kind cards.Kind, count int, random *rand.Rand) *State {
	t.Helper()
	balls := kind.Balls()
	if kind == cards.Words {
		balls = strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	}
	made, err := cards.Make(cards.Order{Kind: kind, Count: count, Size: 4, Words: balls}, random)
	random.Shuffle(len(balls), func(i, j int) { balls[i], balls[j] = balls[j], balls[i] })
	p, newErr := New(Setup{Kind: kind, Cards: made, Balls: balls, Rounds: []Round{{}, {Cards: made, Balls: balls}}}, rules, random)
	if err := errors.Join(err, newErr); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAFullHouseComesWithACardsLastBallAndOnlyEndEnds(t *testing.T) {
	for _, kind := range cards.Kinds() {
		p := deal(t, Rules{Pattern: Full}, kind, 30, rand.New(rand.NewPCG(1, 1)))
		for slices.Contains(p.Legal(0), "roll") {
			_, _ = p.roll() // It is legal.
			for _, card := range p.setup.Cards {
				waiting := slices.ContainsFunc(slices.Concat(card...), func(square string) bool { return slices.Contains(p.Balls[len(p.called):], square) })
				if p.hasPattern(card) == waiting {
					t.Fatalf("%s: after %v, %v wins: %v", kind, p.called, card, waiting)
				}
			}
		}
		if _, _, err := p.Apply(game.Move{Text: "roll"}); err == nil || p.View(0).Over() {
			t.Errorf("%s: a roll with no balls left gave %v", kind, err)
		}
	}
}

func TestConformance(t *testing.T) {
	for name, rules := range map[string]Rules{
		"a person calls for paper":       party,
		"a person calls for screens":     {Pattern: Line, OnScreens: true},
		"the computer calls for paper":   {Pattern: Full, ComputerCalls: true},
		"the computer calls for screens": hall,
	} {
		t.Run(name, func(t *testing.T) {
			gametest.Run(t, gametest.Subject[*State, View, Event]{
				Games: sweep.Size(2, 6), Watched: true,
				New: func(t *testing.T, random, _ *rand.Rand) *State {
					return deal(t, rules, cards.Kinds()[random.IntN(4)], 3, random)
				},
				Seats: func(s *State) int { return s.Caller() + 1 },
				Choose: func(legal []string, random *rand.Rand) string {
					const toEnd = 12                                                                                                  // The moves that follow the patterns are the rarest.
					return legal[[]int{0, 0, 0, 0, random.IntN(len(legal)), max(0, len(legal)-1-random.IntN(toEnd))}[random.IntN(6)]] // mostly roll
				},
				Tries:     []string{"roll", "claim", "end", "check", "check 0", "check 4", "check 2", "pattern x", "pattern corners", "pattern", "quit", "undo", "next", "back", "daub a", "wipe"},
				Disguise:  disguise,
				Uncovers:  func(_ int, e Event) bool { return e.Kind == Called || e.Good || e.Kind == Checked && rules.OnScreens },
				Check:     func(s *State) error { return s.setup.check() },
				MostMoves: 2000,
			})
		})
	}
}

// disguise shuffles the balls to come, and changes the cards on other seats' screens.
func disguise(s *State, seat int, random *rand.Rand) *State {
	twin := *s
	twin.rounds, twin.holders = slices.Clone(s.rounds), slices.Clone(s.holders)
	for i := range twin.rounds {
		r := &twin.rounds[i]
		r.called, r.returned, r.wins, r.tallies = slices.Clone(r.called), slices.Clone(r.returned), slices.Clone(r.wins), slices.Clone(r.tallies)
		r.Goals, r.Balls, r.calls, r.late = slices.Clone(r.Goals), slices.Clone(r.Balls), maps.Clone(r.calls), maps.Clone(r.late)
		random.Shuffle(len(r.Balls), func(i, j int) { r.Balls[i], r.Balls[j] = r.Balls[j], r.Balls[i] })
	}
	twin.round = &twin.rounds[s.number-1]
	for other := range s.Caller() {
		h := &twin.holders[other]
		h.daubs = slices.Clone(h.daubs)
		h.daubs[s.number-1] = slices.Clone(h.daubs[s.number-1])
		if other != seat {
			h.cards = s.holders[(other+1)%s.Caller()].cards
		}
	}
	return &twin
}
