package bingo

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/bingo/cards"
)

func TestClaimsWhenTheComputerCalls(t *testing.T) {
	const caller = "3 roll;"
	for _, c := range []struct{ name, moves, want string }{
		{"before the first ball", "0 claim", "No ball has been called yet."},
		{"twice on one ball", caller + "0 claim;0 claim", "Wait for the next ball before you claim again."},
		{"a wrong claim stops nothing", caller + "0 claim;" + caller + "0 claim", "winners [], caller [roll]"},
		{"a good claim stops the calling", strings.Repeat(caller, 3) + "1 BINGO!", "winners [1], caller [end]"},
		{"two good claims share", strings.Repeat(caller, 3) + "1 claim;2 claim;0 claim", "winners [1 0], caller [end]"},
		{"a late claim still wins", strings.Repeat(caller, 5) + "0 claim;3 end", "winners [0], caller []"},
		{"too late", strings.Repeat(caller, 3) + "1 claim;3 end;0 claim", "The game is over."},
		{"nobody claims", strings.Repeat(caller, 11) + "3 end", "winners [], caller []"},
		{"a player cannot call", "0 roll", "Type claim when your card has the pattern. The computer calls the balls."},
	} {
		s, _, err := play(t, hall, c.moves)
		got := fmt.Sprintf("winners %v, caller %v", s.View(0).WinningSeats(), s.Legal(3))
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAPersonCanCallOnPastAClaimFromAScreen(t *testing.T) {
	for moves, want := range map[string][]int{
		"1 claim;3 roll;0 claim":                                           {1},
		"1 claim;3 check 1;3 roll;3 check 1":                               {1, 0},
		"1 claim;3 pattern two-lines;3 roll;3 roll;3 roll;0 claim;1 claim": {0},
	} {
		s, _, err := play(t, Rules{Pattern: Line, OnScreens: true}, "3 roll;3 roll;3 roll;"+moves)
		if got := s.View(0).WinningSeats(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: the winners are %v, want %v (%v)", moves, got, want, err)
		}
	}
}

// play makes moves such as "3 roll;0 claim" with three cards, and returns the last event.
func play(t *testing.T, rules Rules, moves string) (*State, Event, error) {
	t.Helper()
	s, err := New(Setup{
		Kind: cards.Words, Balls: strings.Split("abcdefghijk", ""), Clues: map[string]string{"a": "Q&A"},
		Cards: []cards.Card{parseCard("abc def ghi"), parseCard("cba dej ghi"), parseCard("kbc def ghi")},
	}, rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	events := s.Opening()
	for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ';' }) {
		if _, events, err = s.Apply(game.Move{Seat: int(move[0] - '0'), Text: move[2:]}); err != nil {
			return s, Event{}, err
		}
	}
	return s, events[0], nil
}
