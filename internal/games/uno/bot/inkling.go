package bot

import "parlour/internal/games/uno"

// mostSuspected is how many unseen cards of one hand are reasoned about. Any more could be anything.
const mostSuspected = 24

// An inkling is what is known and suspected of one hand.
type inkling struct {
	known uno.Cards
	// notAmong holds, for each of the first count unseen cards, oldest first, what it cannot be.
	notAmong [mostSuspected]uno.Set
	count    int
	// seemsToLack is the rougher idea that a person would keep: what the hand last failed to play.
	seemsToLack uno.Set
	// chose is the colour that its player last named or changed to, unless they have drawn on it since.
	chose uno.Colour
}

// gain adds cards, which are unseen if seen is empty. All but the last are not among some.
func (k *inkling) gain(count int, seen uno.Cards, notAmong uno.Set) {
	if seen.Len() > 0 {
		for card := range seen.Kinds().All {
			for range seen.Count(card.Set()) {
				k.known.Add(card)
			}
		}
		k.seemsToLack &^= seen.Kinds()
		return
	}
	for i := 0; i < count && k.count < mostSuspected; i++ {
		if i == count-1 {
			notAmong = 0
		}
		k.notAmong[k.count] = notAmong
		k.count++
	}
}

// lose takes out a card that has been shown, and reports whether it was thought possible.
func (k *inkling) lose(card uno.Card, newest bool) (expected bool) {
	if k.known.Kinds().Has(card) && (!newest || k.count == 0) {
		k.known.Remove(card)
		return true
	}
	if k.count == 0 {
		return true
	}
	// The most hemmed-in card that could be this one is the likeliest to have been.
	slot := k.count - 1
	for i := range k.count {
		if !newest && !k.notAmong[i].Has(card) {
			slot = i
			break
		}
	}
	if expected = !k.notAmong[slot].Has(card); !expected {
		// The player draws when they need not, so their draws prove less than was thought.
		doubt := card.Colour().Set() | uno.Wilds
		for i := range k.count {
			k.notAmong[i] &^= doubt
		}
	}
	copy(k.notAmong[slot:], k.notAmong[slot+1:k.count])
	k.count--
	return expected
}

func (k *inkling) ruleOut(cards uno.Set) {
	k.seemsToLack |= cards
	for i := range k.count {
		k.notAmong[i] |= cards
	}
}

// see replaces all suspicion with the cards themselves.
func (k *inkling) see(cards uno.Cards) {
	*k = inkling{known: cards, seemsToLack: uno.AllCards &^ cards.Kinds()}
}
