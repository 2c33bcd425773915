package uno

import (
	"strconv"

	"parlour/internal/msg"
)

// A Colour is one of the four card colours.
type Colour uint8

// The colours, in the order that a hand is sorted. Wild cards have NoColour.
const (
	NoColour Colour = iota
	Red
	Yellow
	Green
	Blue
)

// Colours lists the four.
func Colours() [4]Colour { return [4]Colour{Red, Yellow, Green, Blue} }

// String is the colour in move notation.
func (c Colour) String() string { return [...]string{"", "r", "y", "g", "b"}[c] }

// MarshalText writes the colour in move notation.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a colour's letter or name.
func (c *Colour) UnmarshalText(text []byte) error {
	word := normalise(string(text))
	if *c = parseColour(word); *c == NoColour && word != "" {
		return msg.New("{typed} is not a colour; use r, y, g or b").With("typed", msg.Quote(string(text)))
	}
	return nil
}

// A Rank is the number, 0 to 9, or the symbol on a card.
type Rank uint8

// The ranks after the numbers.
const (
	Skip Rank = 10 + iota
	Reverse
	DrawTwo
	noRank // of wild cards

	ranksPerColour = Card(noRank)
)

// A Card is one of the 54 different cards. Cards sort by colour, then by rank.
type Card uint8

// The cards that Of cannot make.
const (
	NoCard       Card = 0
	Wild              = 4*ranksPerColour + 1
	WildDrawFour      = Wild + 1
)

// Of returns the card of a colour and rank.
func Of(colour Colour, rank Rank) Card {
	return Card(colour-1)*ranksPerColour + Card(rank) + 1
}

// IsWild reports whether the card is a Wild or a Wild Draw Four.
func (c Card) IsWild() bool { return c >= Wild }

type face struct {
	colour Colour
	rank   Rank
	ofRank Set
}

// faces holds what is printed on each card. Looking it up takes no branch, which arithmetic would.
var faces = func() (faces [64]face) {
	for card := range faces {
		faces[card].rank = noRank
	}
	for _, colour := range Colours() {
		for rank := range noRank {
			faces[Of(colour, rank)] = face{colour, rank, rank.Set()}
		}
	}
	return faces
}()

// Colour is the card's own colour.
func (c Card) Colour() Colour { return faces[c&63].colour }

// Rank is the card's number or symbol.
func (c Card) Rank() Rank { return faces[c&63].rank }

// OfItsRank is the set of cards with the same number or symbol, which is empty for a wild card.
func (c Card) OfItsRank() Set { return faces[c&63].ofRank }

// Points is what the card scores for the winner when left in a hand.
func (c Card) Points() int {
	switch {
	case c.IsWild():
		return 50
	case Actions.Has(c):
		return 20
	}
	return int(c.Rank())
}

// Copies is how many of the card a deck holds.
func (c Card) Copies() int {
	switch {
	case c.IsWild():
		return 4
	case c.Rank() == 0:
		return 1
	}
	return 2
}

// String is the card in move notation.
func (c Card) String() string {
	switch c {
	case NoCard:
		return ""
	case Wild:
		return "wild"
	case WildDrawFour:
		return "wild+4"
	}
	return c.Colour().String() + c.Rank().String()
}

// String is the rank in move notation.
func (r Rank) String() string {
	if r < Skip {
		return strconv.Itoa(int(r))
	}
	return [...]string{"skip", "rev", "+2"}[r-Skip]
}

// MarshalText writes the card in move notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card in any form that a player may type.
func (c *Card) UnmarshalText(text []byte) error {
	card, named := parseCard(normalise(string(text)))
	if card == NoCard || named != NoColour {
		return msg.New("{typed} is not a card; write cards like r5, gskip, brev, y+2, wild and wild+4").With("typed", msg.Quote(string(text)))
	}
	*c = card
	return nil
}
