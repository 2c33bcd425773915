package uno

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/msg"
)

// Setup fixes where the cards start.
type Setup struct {
	// Hands holds each seat's cards. A hand that is empty or left out is dealt.
	Hands [][]Card `json:"hands"`
	// Top, if given, starts the discard pile. Otherwise a card is turned from Draw.
	Top    Card   `json:"top,omitempty"`
	Colour Colour `json:"colour,omitempty"` // of a wild Top
	// Draw is the top of the draw pile, first card first.
	Draw    []Card `json:"draw"`
	Discard []Card `json:"discard,omitempty"`
	First   *int   `json:"first"`
	// Short leaves the cards that are not named out of the game.
	Short bool `json:"short"`
}

// Resolve deals whatever the setup leaves out, so that the result names every card in play.
func (s Setup) Resolve(rules Rules, seats int, random *rand.Rand) (Setup, error) {
	unnamed, err := s.unnamedCards()
	if err != nil {
		return s, err
	}
	rest := unnamed.List()
	shuffle(rest, random)

	s.Hands = slices.Clone(s.Hands)
	for len(s.Hands) < seats {
		s.Hands = append(s.Hands, nil)
	}
	for seat := range seats {
		if len(s.Hands[seat]) > 0 {
			continue
		}
		if len(rest) < HandSize {
			return s, msg.New("it leaves too few cards to deal seat {seat} a hand").Int("seat", seat)
		}
		s.Hands[seat], rest = rest[:HandSize:HandSize], rest[HandSize:]
	}
	if !s.Short {
		s.Draw, s.Short = slices.Concat(s.Draw, rest), true
	}
	if s.First == nil {
		s.First = new(random.IntN(seats))
	}
	if s.Top.IsWild() && s.Colour == NoColour {
		s.Colour = Red + Colour(random.IntN(int(Blue)))
	}
	return s, s.check(rules, seats)
}

func shuffle(cards []Card, random *rand.Rand) {
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
}

func (s Setup) unnamedCards() (Cards, error) {
	named := slices.Concat(slices.Concat(s.Hands...), s.Draw, s.Discard)
	if s.Top != NoCard {
		named = append(named, s.Top)
	}
	deck := Deck()
	for _, card := range named {
		if !deck.Kinds().Has(card) {
			return deck, msg.Plural(card.Copies(),
				"it uses {card} too often: a deck has only {count} copy",
				"it uses {card} too often: a deck has only {count} copies").Str("card", card.String())
		}
		deck.Remove(card)
	}
	return deck, nil
}

// check refuses a setup that is impossible or not yet resolved.
func (s Setup) check(rules Rules, seats int) error {
	if _, err := s.unnamedCards(); err != nil {
		return err
	}
	switch {
	case seats < MinSeats || seats > MaxSeats:
		return msg.New("a game has {least} to {most} players, not {players}").Int("least", MinSeats).Int("most", MaxSeats).Int("players", seats)
	case len(s.Hands) != seats:
		return msg.New("it has {hands} hands for {players} players; make --players agree").Int("hands", len(s.Hands)).Int("players", seats)
	case slices.ContainsFunc(s.Hands, func(hand []Card) bool { return len(hand) == 0 }):
		return msg.New("it has an empty hand")
	case s.First == nil || *s.First < 0 || *s.First >= seats:
		return msg.New(`"first" must be a seat from 0 to {last}`).Int("last", seats-1)
	case s.Top.IsWild() && s.Colour == NoColour:
		return msg.New(`a wild "top" needs a "colour"`)
	case !s.Top.IsWild() && s.Colour != NoColour && s.Colour != s.Top.Colour():
		return msg.New(`"colour" goes only with a wild "top"`)
	case s.Top == NoCard && !slices.ContainsFunc(s.Draw, rules.openers().Has):
		return msg.New(`it has no "top", and no card in the draw pile that can open play`)
	}
	return rules.Check(seats)
}
