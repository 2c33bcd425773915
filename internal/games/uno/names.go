package uno

import (
	"sync"

	"parlour/internal/msg"
)

var (
	colourNames = [...]msg.Message{Red: msg.New("red"), Yellow: msg.New("yellow"), Green: msg.New("green"), Blue: msg.New("blue")}
	actionNames = [...]msg.Message{msg.New("card::Skip"), msg.New("Reverse"), msg.New("Draw Two")}
)

// Name is the colour in words.
func (c Colour) Name() msg.Message { return colourNames[c] }

// Name is the rank in words.
func (r Rank) Name() msg.Message {
	if r < Skip {
		return msg.Number(int(r))
	}
	return actionNames[r-Skip]
}

// Name is the card in words.
func (c Card) Name() msg.Message { return cardNames()[c] }

// cardNames are made once, since a page names every card in a hand at each move.
var cardNames = sync.OnceValue(func() (names *[WildDrawFour + 1]msg.Message) {
	names = new([WildDrawFour + 1]msg.Message)
	for card := range WildDrawFour + 1 {
		names[card] = card.name()
	}
	return names
})

func (c Card) name() msg.Message {
	switch c {
	case NoCard:
		return msg.Message{}
	case Wild:
		return msg.New("Wild")
	case WildDrawFour:
		return msg.New("Wild Draw Four")
	}
	return msg.New("{colour} {rank}").With("colour", c.Colour().Name()).With("rank", c.Rank().Name())
}

// Wanted lists what matches the discard: "green, a 7 or a wild card".
func (p *Public) Wanted() msg.Message {
	colour, wild := p.Colour.Name(), msg.New("a wild card")
	switch {
	case p.Top.IsWild():
		return msg.Or(colour, wild)
	case p.Top.Rank() == 8:
		return msg.Or(colour, msg.New("an 8"), wild)
	}
	return msg.Or(colour, msg.New("a {rank}").With("rank", p.Top.Rank().Name()), wild)
}
