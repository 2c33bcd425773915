package cards

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/msg"
)

// An Order says which cards to make.
type Order struct {
	Kind  Kind
	Count int
	Size  int      // squares along a side: 3, 4 or 5; Words only
	Words []string // all different; Words only
	Free  string   // what the centre says, if that is free; Words only
	// Taken holds the round's other cards, and Unlike any more whose arrangement is not to come again.
	Taken, Unlike []Card
}

// Make deals the cards of an order, no two with the same set of squares unless it RepeatsSets.
// Each run of six 90-ball tickets is a strip that holds every number once.
func Make(order Order, random *rand.Rand) ([]Card, error) {
	if err := order.validate(); err != nil {
		return nil, err
	}
	grid := order.Kind.layout()
	var deal func() []Card
	switch order.Kind {
	case Faery, Ball75:
		deal = func() []Card { return []Card{dealColumns(grid, random)} }
	case Ball90:
		deal = func() []Card { return dealStrip(grid, random) }
	case Words:
		pool := slices.Clone(order.Words)
		deal = func() []Card { return []Card{dealWords(pool, order, random)} }
	}
	return order.collect(deal), nil
}

func (o Order) validate() error {
	if err := o.Kind.validate(); err != nil {
		return err
	}
	if o.Count < 1 || o.Count > MaxCount {
		return msg.New("the number of cards must be from 1 to {most}, not {count}").Int("most", MaxCount).Int("count", o.Count)
	}
	if o.Kind == Words {
		return o.validateWords()
	}
	return nil
}

// collect deals until it has enough different cards. A batch that repeats an
// earlier card is dropped whole, so that strips stay complete.
//
// Trying again is quick even when every possible card is wanted: finding all
// n takes about n ln n deals, some 7,500 at MaxCount.
func (o Order) collect(deal func() []Card) (cards []Card) {
	key, seen, shunned := Card.set, map[string]bool{}, map[string]bool{}
	if o.RepeatsSets() {
		key = Card.arrangement
	}
	for _, card := range o.Taken {
		seen[key(card)] = true
	}
	for _, card := range o.Unlike {
		shunned[card.arrangement()] = true
	}
	for len(cards) < o.Count {
		batch := deal()
		if slices.ContainsFunc(batch, func(card Card) bool { return seen[key(card)] || shunned[card.arrangement()] }) {
			continue
		}
		for _, card := range batch {
			seen[key(card)] = true
		}
		cards = append(cards, batch...)
	}
	return cards[:o.Count]
}

// dealColumns fills each column of a card from that column's own balls.
func dealColumns(grid layout, random *rand.Rand) Card {
	card := blankCard(grid.rows, len(grid.columns))
	for column, balls := range grid.columns {
		for row, pick := range random.Perm(len(balls))[:grid.rows] {
			card[row][column] = balls[pick]
			if grid.isFree(row, column) {
				card[row][column] = Free
			}
		}
	}
	return card
}
