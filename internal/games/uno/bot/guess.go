package bot

import "parlour/internal/games/uno"

// A guesser deals out the cards that a seat cannot see, in ways that agree with what it remembers.
type guesser struct {
	uno.Guess
	view     *uno.View
	memory   *memory
	dice     *uno.Dice
	unseen   []uno.Card
	discards []uno.Card
	// bluffChance is that of the Wild Draw Four being answered, if there is one.
	bluffChance float64
	buffers     [2][uno.DeckSize]uno.Card
}

func (g *guesser) prepare(v *uno.View, m *memory, dice *uno.Dice) {
	unseen := m.unseen(v)
	g.view, g.memory, g.dice, g.bluffChance = v, m, dice, 0
	clear(g.Hands[:]) // Those who are out are dealt nothing.
	g.unseen, g.discards = unseen.Append(g.buffers[0][:0]), m.discards.Append(g.buffers[1][:0])
	if v.Challengeable {
		g.bluffChance = m.bluffChance(v)
	}
}

// next makes a fresh guess.
func (g *guesser) next() {
	v, cards := g.view, g.unseen
	g.dice.Shuffle(cards)
	g.Bluffed = v.Challengeable && g.dice.Chance(g.bluffChance)
	for seat := v.After(v.Seat); seat != v.Seat; seat = v.After(seat) {
		inkling := &g.memory.hands[seat]
		g.Hands[seat] = inkling.known
		var honest uno.Set
		if v.Challengeable && !g.Bluffed && seat == v.Before(v.Seat) {
			honest = v.Damning(g.memory.before.card, g.memory.before.colour)
		}
		for i := range int(v.Counts[seat]) - inkling.known.Len() {
			notAmong := honest
			if i < inkling.count {
				notAmong |= inkling.notAmong[i]
			}
			g.bringForward(cards, notAmong)
			g.Hands[seat].Add(cards[0])
			cards = cards[1:]
		}
	}
	// A setup may have hidden some discards, or left cards out of the game: what is over serves for both.
	copy(g.Rest[:], cards)
	copy(g.Rest[v.DrawPile+v.Discards-min(v.Discards, len(g.discards)):], g.discards)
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
