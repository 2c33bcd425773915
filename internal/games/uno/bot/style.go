package bot

import (
	"math"

	"parlour/internal/games/uno"
)

// nearlyOut is the hand size at which the next player must be stopped.
const nearlyOut = 2

// A style is a set of rules of thumb: what each feature of a card adds to the
// case for playing it now. It is quick enough to play out a search with.
type style struct {
	perCardOfColour int // left in the hand to follow it
	perCardOfRank   int // left in the hand: such a card is a way into another colour later
	perCardShed     int // by changing hands
	starvesNext     int // the next player seems to lack its colour
	chains          int // it wins another turn, with a card to play then
	wastesSkip      int // it wins another turn, with nothing to play
	stopsNext       int // it takes the turn of a player who is nearly out
	namesLacked     int // for a colour to name, beside perCardOfColour
	suitsPartner    int // it is, or names, the colour of a partner who is nearly out
	feedsPartner    int // it hands them the turn
}

// sensible is how a careful person plays.
var sensible = style{
	perCardOfColour: 10, perCardOfRank: -4, perCardShed: 50, starvesNext: 25, chains: 60, wastesSkip: -30, stopsNext: 80, namesLacked: 5,
	suitsPartner: 80, feedsPartner: 60,
}

// A lack is what the next player seems not to hold, and the colour that a partner who is nearly out seems to be waiting for.
type lack struct {
	next    uno.Set
	partner uno.Colour
}

// partnerNearlyOut reports whether it is time to play for the partner. Any sooner, that costs more games than it wins.
func partnerNearlyOut(v *uno.View) bool {
	if !v.Has(uno.Partners) {
		return false
	}
	cards := v.Counts[v.Partner(v.Seat)]
	return cards <= nearlyOut && cards < v.Counts[v.Seat]
}

// choose returns an honest move.
func (s *style) choose(v *uno.View, lacks lack) uno.Move {
	switch v.Phase {
	case uno.Giving:
		return uno.Move{Action: uno.Give, Card: leastUseful(&v.Hand, v.Givable())}
	case uno.Naming:
		return uno.Move{Action: uno.Name, Colour: s.bestColour(v, lacks)}
	}
	playable := honestCards(v)
	switch coloured := playable &^ uno.Wilds; {
	case coloured != 0:
		return s.play(v, s.bestCard(v, coloured, lacks), lacks)
	case playable != 0:
		return s.play(v, playable.First(), lacks)
	case v.Offerable() != 0 && v.Colour.Set()&^lacks.next != 0:
		return uno.Move{Action: uno.Exchange, Card: leastUseful(&v.Hand, v.Offerable())}
	}
	return holdBack(v)
}

// interrupt catches whoever it can, and jumps in unless that takes the turn from a partner who is nearer to going out.
func (s *style) interrupt(v *uno.View) (uno.Move, bool) {
	if canCatch(v) {
		return catch, true
	}
	partnerLeads := v.Team(v.Seat).Has(v.Turn) && v.Counts[v.Turn] < v.Counts[v.Seat]
	return s.play(v, v.Top, lack{}), v.Playable() != 0 && !partnerLeads
}

func (s *style) play(v *uno.View, card uno.Card, lacks lack) uno.Move {
	move := uno.Move{Action: uno.Play, Card: card}
	move.Calls = v.NeedsCall()
	if card.IsWild() {
		move.Colour = s.bestColour(v, lacks)
	} else if v.Swaps(card) {
		move.Swap = uno.SwapWith(smallestHand(v))
	}
	return move
}

func (s *style) bestCard(v *uno.View, choices uno.Set, lacks lack) uno.Card {
	if choices&(choices-1) == 0 {
		return choices.First()
	}
	chosen, highest := uno.NoCard, math.MinInt
	for card := range choices.All {
		if worth := s.worth(v, card, lacks); worth >= highest {
			chosen, highest = card, worth
		}
	}
	return chosen
}

func (s *style) worth(v *uno.View, card uno.Card, lacks lack) int {
	colour, rank := card.Colour().Set(), card.OfItsRank()
	ofColour, ofRank := v.Hand.Count(colour)-1, v.Hand.Count(rank)-1
	worth := s.perCardOfColour*ofColour + s.perCardOfRank*ofRank + s.perCardShed*cardsShed(v, card)
	if colour&^lacks.next == 0 {
		worth += s.starvesNext
	}
	if card.Colour() == lacks.partner {
		worth += s.suitsPartner
	}
	if !uno.Actions.Has(card) {
		return worth
	}
	if v.Counts[v.After(v.Seat)] <= nearlyOut {
		worth += s.stopsNext
	}
	switch {
	case feedsPartner(v, card):
		return worth + s.feedsPartner
	case v.Left() > 2:
		return worth
	case ofColour+ofRank > 0:
		return worth + s.chains
	}
	return worth + s.wastesSkip
}

// feedsPartner reports whether an action card hands the turn to a partner who is nearly out.
func feedsPartner(v *uno.View, card uno.Card) bool {
	return v.Seats == 4 && partnerNearlyOut(v) && card.Rank() != uno.Reverse
}

// cardsShed is how many fewer cards a 7 or a 0 would leave, by changing hands.
func cardsShed(v *uno.View, card uno.Card) int {
	switch {
	case !v.Has(uno.SevenZero):
		return 0
	case card.Rank() == 7:
		return int(v.Counts[v.Seat]) - 1 - int(v.Counts[smallestHand(v)])
	case card.Rank() == 0:
		return int(v.Counts[v.Seat]) - 1 - int(v.Counts[v.Before(v.Seat)])
	}
	return 0
}

// smallestHand finds the rival with the fewest cards.
func smallestHand(v *uno.View) int {
	smallest := v.After(v.Seat)
	for seat := smallest; seat != v.Seat; seat = v.After(seat) {
		if v.Counts[seat] < v.Counts[smallest] && !v.Team(v.Seat).Has(seat) {
			smallest = seat
		}
	}
	return smallest
}

func (s *style) bestColour(v *uno.View, lacks lack) uno.Colour {
	chosen, highest := uno.Red, math.MinInt
	for _, colour := range uno.Colours() {
		if worth := s.colourWorth(v, colour, lacks); worth > highest {
			chosen, highest = colour, worth
		}
	}
	return chosen
}

func (s *style) colourWorth(v *uno.View, colour uno.Colour, lacks lack) int {
	worth := s.perCardOfColour * v.Hand.Count(colour.Set())
	if colour.Set()&^lacks.next == 0 {
		worth += s.namesLacked
	}
	if colour == lacks.partner {
		worth += s.suitsPartner
	}
	return worth
}

// leastUseful picks a card to hand to an opponent: from a short colour, and
// doing as little harm as possible when it is played back.
func leastUseful(hand *uno.Cards, choices uno.Set) uno.Card {
	chosen, least := uno.NoCard, math.MaxInt
	for card := range choices.All {
		use := hand.Count(card.Colour().Set())
		if uno.Actions.Has(card) {
			use += uno.HandSize
		}
		if card.Rank() == uno.DrawTwo {
			use += uno.HandSize
		}
		if use <= least {
			chosen, least = card, use
		}
	}
	return chosen
}
