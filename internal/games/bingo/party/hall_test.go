package party

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
	"parlour/internal/games/bingo/cards"
)

func TestClaimsInAHall(t *testing.T) {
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
		h, err := NewHall(Setup{
			Kind: cards.Words, Balls: strings.Split("abcdefghijk", ""),
			Cards: []cards.Card{cardOf("abc def ghi"), cardOf("cba dej ghi"), cardOf("kbc def ghi")},
		}, Line)
		for move := range strings.SplitSeq(c.moves, ";") {
			if err == nil {
				_, _, err = h.Apply(game.Move{Seat: int(move[0] - '0'), Text: move[2:]})
			}
		}
		got := fmt.Sprintf("winners %v, caller %v", h.View(0).Winners, h.Legal(3))
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestHallConformance(t *testing.T) {
	const people = 3
	gametest.Run(t, gametest.Subject[*Hall, HallView, Event]{
		Games: 12, Watched: true,
		New: func(t *testing.T, random, _ *rand.Rand) *Hall {
			h, err := NewHall(dealParty(t, cards.Kinds()[random.IntN(4)], people, random).setup, Line)
			if err != nil {
				t.Fatal(err)
			}
			return h
		},
		Seats: func(*Hall) int { return people + 1 },
		Tries: []string{"claim", "roll", "end", "check 1", "pattern full"},
		Disguise: func(h *Hall, seat int, random *rand.Rand) *Hall {
			twin, party := *h, *h.party
			twin.party, party.setup.Balls, party.setup.Cards = &party, slices.Clone(party.setup.Balls), slices.Clone(party.setup.Cards)
			toCome := party.setup.Balls[party.called:]
			random.Shuffle(len(toCome), func(i, j int) { toCome[i], toCome[j] = toCome[j], toCome[i] })
			for other := range people {
				if other != seat {
					party.setup.Cards[other] = h.party.setup.Cards[(other+1)%people]
				}
			}
			return &twin
		},
		Uncovers:  func(_ int, e Event) bool { return e.Kind == Called || e.Good },
		Check:     func(h *Hall) error { return h.party.setup.check() },
		MostMoves: 400,
	})
}
