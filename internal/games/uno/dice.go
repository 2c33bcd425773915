package uno

import "math/bits"

// Dice is a small, fast source of luck for computer players and simulations,
// where math/rand's indirection would take a third of the time. It is wyrand.
type Dice struct {
	state uint64
}

// Seed starts the dice's stream.
func (d *Dice) Seed(seed uint64) { d.state = seed }

// Uint64 returns 64 random bits.
func (d *Dice) Uint64() uint64 {
	d.state += 0xa0761d6478bd642f
	high, low := bits.Mul64(d.state, d.state^0xe7037ed1a0b428db)
	return high ^ low
}

// IntN returns a number from 0 up to n, with a bias too small to measure.
func (d *Dice) IntN(n int) int {
	high, _ := bits.Mul64(d.Uint64(), uint64(n))
	return int(high)
}

// Chance reports true that often.
func (d *Dice) Chance(p float64) bool { return float64(d.Uint64()>>11) < p*(1<<53) }

// Colour picks one of the four.
func (d *Dice) Colour() Colour { return Red + Colour(d.IntN(4)) }

// Shuffle implements Shuffler.
func (d *Dice) Shuffle(cards []Card) {
	local := *d // so that the state stays in a register
	// Each draw of 64 bits serves two swaps: what the first multiplication leaves over is still random.
	for i := len(cards) - 1; i > 0; i -= 2 {
		j, rest := bits.Mul64(local.Uint64(), uint64(i+1))
		k, _ := bits.Mul64(rest, uint64(i))
		cards[i], cards[j] = cards[j], cards[i]
		cards[i-1], cards[k] = cards[k], cards[i-1]
	}
	*d = local
}
