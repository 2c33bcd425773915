package bot

import "parlour/internal/games/uno"

// A guesser deals out the cards that a seat cannot see, in ways that explain what it remembers.
type guesser struct {
	uno.Guess
	view     *uno.View
	memory   *memory
	dice     *uno.Dice
	unseen   uno.Cards
	discards []uno.Card
	// stories holds one for each other hand, and pile the unseen cards that are in none.
	stories [uno.MaxSeats]story
	pile    []uno.Card
	made    int
	buffers [2][uno.DeckSize]uno.Card
}

func (g *guesser) prepare(v *uno.View, m *memory, dice *uno.Dice) {
	g.view, g.memory, g.dice, g.made = v, m, dice, 0
	clear(g.Hands[:]) // Those who are out are dealt nothing.
	g.unseen, g.discards = m.unseen(v), m.discards.Append(g.buffers[1][:0])
	for seat := range v.Seats {
		g.stories[seat].reader.prepare(v, seat, m.habits[seat])
	}
}

// next makes another guess, by revising the last. Now and then it deals afresh, lest one idea take hold.
func (g *guesser) next() {
	const guessesADeal, revisionsAGuess, revisionsADeal = 64, 4, 32
	v, revisions := g.view, revisionsAGuess
	if g.made%guessesADeal == 0 {
		g.deal()
		revisions = revisionsADeal
	}
	g.made++
	for seat := v.After(v.Seat); seat != v.Seat; seat = v.After(seat) {
		for range revisions {
			g.stories[seat].revise(g.pile, g.dice)
		}
		g.Hands[seat] = g.stories[seat].hand()
	}
	g.Bluffed = v.Challengeable && g.Hands[v.Before(v.Seat)].Kinds()&v.Damning(g.memory.before.card, g.memory.before.colour) != 0
	g.dice.Shuffle(g.pile)
	// A setup may have hidden some discards, or left cards out of the game: what is over serves for both.
	copy(g.Rest[:], g.pile)
	copy(g.Rest[v.DrawPile+v.Discards-min(v.Discards, len(g.discards)):], g.discards)
}

// deal begins each story with cards that its hand's draws do not rule out.
func (g *guesser) deal() {
	v := g.view
	g.pile = g.unseen.Append(g.buffers[0][:0])
	g.dice.Shuffle(g.pile)
	for seat := v.After(v.Seat); seat != v.Seat; seat = v.After(seat) {
		inkling := &g.memory.hands[seat]
		hidden := int(v.Counts[seat]) - inkling.known.Len()
		for i := range min(hidden, inkling.count) {
			g.bringForward(g.pile[i:], inkling.notAmong[i])
		}
		g.stories[seat].begin(inkling, g.pile[:hidden])
		g.pile = g.pile[hidden:]
	}
}

// bringForward puts first a random card that is not among some, if a few tries find one.
func (g *guesser) bringForward(cards []uno.Card, notAmong uno.Set) {
	const tries = 64
	for range tries {
		if !notAmong.Has(cards[0]) {
			return
		}
		i := g.dice.IntN(len(cards))
		cards[0], cards[i] = cards[i], cards[0]
	}
}
