package uno

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// luck shuffles for a match. It writes down each order that it produces, top
// card first, and repeats the orders that it is given.
type luck struct {
	random *rand.Rand
	given  []string
	met    []string
}

// Shuffle implements Shuffler. A given order that does not hold the right cards
// is passed over, which whoever gave it can tell from the order met.
func (l *luck) Shuffle(cards []Card) {
	if order := l.nextGiven(); len(order) == len(cards) && CardsOf(order...) == CardsOf(cards...) {
		copy(cards, order)
		slices.Reverse(cards)
	} else {
		shuffle(cards, l.random)
	}
	var names []string
	for _, card := range slices.Backward(cards) {
		names = append(names, card.String())
	}
	l.met = append(l.met, strings.Join(names, " "))
}

func (l *luck) nextGiven() []Card {
	if len(l.met) >= len(l.given) {
		return nil
	}
	var order []Card
	for name := range strings.FieldsSeq(l.given[len(l.met)]) {
		card, _ := parseCard(name)
		order = append(order, card)
	}
	return order
}
