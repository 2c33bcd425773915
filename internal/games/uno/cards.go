package uno

import "math/bits"

// DeckSize is the number of cards in a full deck.
const DeckSize = 108

// A Set is a set of different cards, one bit each.
type Set uint64

const (
	redCards = Set(1<<ranksPerColour-1) << 1
	zeroes   = Set(1|1<<ranksPerColour|1<<(2*ranksPerColour)|1<<(3*ranksPerColour)) << 1
)

// The families of cards.
const (
	Wilds    = Set(1<<Wild | 1<<WildDrawFour)
	Actions  = zeroes<<Skip | zeroes<<Reverse | zeroes<<DrawTwo
	AllCards = Set(1<<(WildDrawFour+1) - 2)
	Numbers  = AllCards &^ Wilds &^ Actions
)

// Set holds just this card.
func (c Card) Set() Set { return 1 << (c & 63) }

var colourSets = [8]Set{
	Red: redCards, Yellow: redCards << ranksPerColour, Green: redCards << (2 * ranksPerColour), Blue: redCards << (3 * ranksPerColour),
}

// Set holds every card of the colour.
func (c Colour) Set() Set { return colourSets[c&7] }

// Set holds the card of this number or symbol in every colour.
func (r Rank) Set() Set { return zeroes << (r & 63) }

// Has reports whether the set holds a card.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// Len counts the cards in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest card of a set that is not empty.
func (s Set) First() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// All yields the cards in order.
func (s Set) All(yield func(Card) bool) {
	for s != 0 && yield(s.First()) {
		s &= s - 1
	}
}

// Cards is a bag of cards, such as a hand. It is a small value with no order,
// so that views and searches can copy it freely.
type Cards struct {
	// Each set holds the cards of which the bag has at least that many.
	one, two, three, four Set
}

// Deck returns all 108 cards.
func Deck() Cards { return Cards{AllCards, AllCards &^ zeroes, Wilds, Wilds} }

// CardsOf puts cards in a bag.
func CardsOf(cards ...Card) Cards {
	var bag Cards
	for _, card := range cards {
		bag.Add(card)
	}
	return bag
}

// Add puts in one card.
func (c *Cards) Add(card Card) {
	s := card.Set()
	c.four |= c.three & s
	c.three |= c.two & s
	c.two |= c.one & s
	c.one |= s
}

// Remove takes out one copy of a card, if there is one.
func (c *Cards) Remove(card Card) { c.removeEach(card.Set()) }

func (c *Cards) removeEach(s Set) {
	c.one &^= s &^ c.two
	c.two &^= s &^ c.three
	c.three &^= s &^ c.four
	c.four &^= s
}

// Kinds is the set of different cards in the bag.
func (c *Cards) Kinds() Set { return c.one }

// Count counts the cards that belong to a set, copies included.
func (c *Cards) Count(of Set) int {
	return (c.one & of).Len() + (c.two & of).Len() + (c.three & of).Len() + (c.four & of).Len()
}

// Len counts all the cards.
func (c *Cards) Len() int { return c.Count(AllCards) }

// Pick returns one of the cards that belong to a set, each copy equally likely. There must be one.
func (c *Cards) Pick(of Set, dice *Dice) Card {
	if c.three&of != 0 {
		return c.pickFromList(of, dice)
	}
	// This is the innermost step of a simulation, so it is written for the
	// compiler to use conditional moves: a branch on luck is mispredicted.
	s, second := c.one&of, c.two&of
	singles := s.Len()
	n := dice.IntN(singles + second.Len())
	if beyond := n - singles; beyond >= 0 {
		s, n = second, beyond
	}
	for ; n > 2; n-- {
		s &= s - 1
	}
	s &= s - Set(n+1)>>1
	s &= s - Set(n)>>1
	return s.First()
}

func (c *Cards) pickFromList(of Set, dice *Dice) Card {
	var list [DeckSize]Card
	among := Cards{c.one & of, c.two & of, c.three & of, c.four & of}
	return among.Append(list[:0])[dice.IntN(among.Len())]
}

// Append adds the cards to a list, sorted as a player would hold them.
func (c *Cards) Append(list []Card) []Card {
	for card := range c.one.All {
		for range c.Count(card.Set()) {
			list = append(list, card)
		}
	}
	return list
}

// List returns the cards sorted as a player would hold them.
func (c *Cards) List() []Card { return c.Append(make([]Card, 0, c.Len())) }

// Points is what the cards score for the winner.
func (c *Cards) Points() int {
	points := 0
	for card := range c.one.All {
		points += card.Points() * c.Count(card.Set())
	}
	return points
}

// RemoveAll takes out each card of another bag, if it is there.
func (c *Cards) RemoveAll(other *Cards) {
	for _, layer := range [...]Set{other.one, other.two, other.three, other.four} {
		c.removeEach(layer)
	}
}

// copyFrom moves a word at a time. The processor stalls on a wider load of words that it has only just stored.
func (c *Cards) copyFrom(other *Cards) {
	c.one = other.one
	c.two = other.two
	c.three = other.three
	c.four = other.four
}
