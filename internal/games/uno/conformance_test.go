package uno

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
	"parlour/internal/sweep"
)

func TestConformance(t *testing.T) {
	gametest.Run(t, gametest.Subject[*State, MatchView, Event]{
		Games: sweep.Size(30, 80), Watched: true,
		New: func(t *testing.T, deal, luck *rand.Rand) *State {
			rules, seats := randomRules(deal)
			return mustDeal(t, Setup{}, rules, seats, deal, luck)
		},
		Seats:  func(m *State) int { return m.match.Seats },
		Choose: chooseMostlyToPlay,
		Tries: []string{
			"draw", "pass", "accept", "challenge", "r5", "gskip", "wild", "wild g", "wild+4 b", "3", "exchange brev", "give y1",
			"uno", "catch", "colour g", "r7", "g7 1", "1 uno",
		},
		Disguise:  disguise,
		Uncovers:  uncovers,
		Check:     conserved,
		MostMoves: 3 * MoveLimit,
	})
}

// randomRules mixes the switches in any way that is allowed.
func randomRules(random *rand.Rand) (rules Rules, seats int) {
	for seats == 0 || rules.Check(seats) != nil {
		rules = Rules{Official: random.IntN(2) == 0, On: Switch(random.IntN(1 << len(Switches()))), Target: int16(max(0, random.IntN(400)-300))}
		seats = MinSeats + random.IntN(MaxSeats-1)
	}
	return rules, seats
}

// chooseMostlyToPlay keeps games short: even chances would draw for hundreds of moves.
func chooseMostlyToPlay(legal []string, random *rand.Rand) string {
	move := legal[random.IntN(len(legal))]
	if move == "draw" && random.IntN(8) > 0 || strings.HasPrefix(move, "play wild+4") && random.IntN(2) > 0 {
		return legal[0]
	}
	return move
}

func uncovers(seat int, e Event) bool {
	switch e.Kind {
	case Drew:
		// The length of a draw to a match shows what did not match, and a penalty drawn at once that nothing could be stacked.
		return e.Seat == seat || e.Count > 1 || e.Penalty
	case Passed, Challenged, CannotGive, CardsLeft, Swapped, Rotated, Reshuffled:
		return true
	}
	return false
}

// disguise redeals the draw pile and the other hands, apart from a card on offer.
func disguise(m *State, seat int, random *rand.Rand) *State {
	twin := *m
	h := &twin.match
	twin.luck, h.lent = luck{random: random}, 0
	h.shuffler, h.listener = &twin.luck, twin.record

	offerer := -1
	if h.Phase == Giving && h.Before(h.Turn) != seat {
		offerer = h.Before(h.Turn)
		h.held[offerer].Remove(h.Offer)
	}
	hidden := slices.Clone(h.pile[:h.DrawPile])
	for other := range h.Seats {
		if other != seat {
			hidden = h.held[other].Append(hidden)
		}
	}
	shuffle(hidden, random)
	for other := range h.Seats {
		if n := h.held[other].Len(); other != seat {
			h.held[other], hidden = CardsOf(hidden[:n]...), hidden[n:]
		}
	}
	copy(h.pile[:], hidden)
	if offerer >= 0 {
		h.held[offerer].Add(h.Offer)
	}
	if h.Phase == Drawn && h.Turn != seat {
		h.drawn = h.held[h.Turn].Kinds().First()
	}
	h.bluffed = random.IntN(2) == 0
	return &twin
}

func conserved(m *State) error {
	h := &m.match
	cards := slices.Concat(h.pile[:h.DrawPile], h.discards[:h.Discards], []Card{h.Top})
	for seat := range h.Seats {
		if h.held[seat].Len() != int(h.Counts[seat]) {
			return fmt.Errorf("seat %d holds %d cards but shows %d", seat, h.held[seat].Len(), h.Counts[seat])
		}
		if h.Has(PlayOn) && h.Out.Has(seat) != (h.Counts[seat] == 0) {
			return fmt.Errorf("seat %d holds %d cards, and those out are %v", seat, h.Counts[seat], h.Placed())
		}
		cards = h.held[seat].Append(cards)
	}
	if len(cards) != DeckSize || CardsOf(cards...) != Deck() {
		return fmt.Errorf("the cards are not a deck: %v", cards)
	}
	return nil
}

func TestAnOnlookerIsToldOfNoCardInAHand(t *testing.T) {
	hands := &[MaxSeats]Cards{CardsOf(Wild), CardsOf(Wild)}
	for _, e := range []Event{
		{Kind: Dealt, Cards: hands[0]}, {Kind: Drew, Cards: hands[0]}, {Kind: Challenged, Target: 1, Cards: hands[1]},
		{Kind: Passed, Unplayable: true}, {Kind: Swapped, Target: 1, hands: hands}, {Kind: Rotated, hands: hands},
	} {
		if seen := Witness(game.Onlooker, e); seen.Cards.Len() > 0 || seen.Unplayable || seen.hands != nil {
			t.Errorf("an onlooker is told %+v", seen)
		}
	}
}
