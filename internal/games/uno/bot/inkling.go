package bot

import "parlour/internal/games/uno"

// mostSuspected is how many unseen cards of one hand are reasoned about. Any more could be anything.
const mostSuspected = 24

// An inkling is what is known and suspected of one hand.
type inkling struct {
	known uno.Cards
	// notAmong holds, for each of the first count unseen cards, oldest first, what it cannot be.
	notAmong [mostSuspected]uno.Set
	// since holds, for the same cards, the first step of the trail that each was held for.
	since [mostSuspected]int
	count int
	// seemsToLack is the rougher idea that a person would keep: what the hand last failed to play.
	seemsToLack uno.Set
	// chose is the colour that its player last named or changed to, unless they have drawn on it since.
	chose uno.Colour
	trail
}

// note adds a step to the trail, before its card has left the hand.
func (k *inkling) note(s step) *step {
	noted := k.at(k.taken)
	s.known = k.known
	*noted = s
	k.taken++
	return noted
}

// keptNewest counts the card that was last drawn among those that were held back.
func (k *inkling) keptNewest() {
	if k.count > 0 {
		k.since[k.count-1] = k.taken - 1
	}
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
		k.notAmong[k.count], k.since[k.count] = notAmong, k.taken
		if k.count++; notAmong != 0 {
			k.keptNewest()
		}
	}
}

// lose takes out the card that a step shows, and reports whether it was thought possible.
func (k *inkling) lose(s step, newest bool) (expected bool) {
	card, noted := s.card, k.note(s)
	if k.known.Kinds().Has(card) && (!newest || k.count == 0) {
		k.known.Remove(card)
		return true
	}
	if noted.surprise = k.count > 0 && !newest; !noted.surprise {
		noted.known.Add(card) // No other step can have had it.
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
	noted.since = k.since[slot]
	copy(k.since[slot:], k.since[slot+1:k.count])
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
