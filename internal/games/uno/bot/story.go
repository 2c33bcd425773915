package bot

import "parlour/internal/games/uno"

// A story is one account of a hidden hand: which cards it has held, and since
// when. Revising it again and again (the Metropolis method) visits each account
// as often as it explains the hand's trail.
type story struct {
	reader reader
	steps  []step
	// hands holds the hand at each step, and then as it is now.
	hands [trailLength + 1]uno.Cards
	// stays holds the cards that were ever hidden, beginning with the held that still are.
	stays []stay
	held  int

	likelihoods [trailLength]byManner
	weight      float64
}

// A stay is a card's time in a hand, as a range of a story's hands.
type stay struct {
	card        uno.Card
	from, until int
}

// begin tells a first story, in which the hand's hidden cards are those given, oldest first.
func (s *story) begin(k *inkling, hidden []uno.Card) {
	first := max(0, k.taken-trailLength)
	now := k.taken - first
	s.steps, s.stays, s.held = s.steps[:0], s.stays[:0], len(hidden)
	for i, card := range hidden {
		from := now
		if i < k.count {
			from = max(0, k.since[i]-first)
		}
		s.stays = append(s.stays, stay{card, from, now + 1})
	}
	for i := range now {
		step := k.at(first + i)
		s.steps, s.hands[i] = append(s.steps, *step), step.known
		if step.surprise {
			s.stays = append(s.stays, stay{step.card, max(0, step.since-first), i + 1})
		}
	}
	s.hands[now] = k.known
	for _, stay := range s.stays {
		for i := stay.from; i < stay.until; i++ {
			s.hands[i].Add(stay.card)
		}
	}
	for i := range s.steps {
		s.likelihoods[i] = s.reader.likelihood(&s.steps[i], &s.hands[i])
	}
	s.weight = weigh(s.likelihoods[:now])
}

// hand is what the story says is held now.
func (s *story) hand() uno.Cards { return s.hands[len(s.steps)] }

// weigh is the chance of all the steps, from a player who keeps to one manner.
func weigh(likelihoods []byManner) float64 {
	careful, loose, careless := float64(usualManners.careful), float64(usualManners.loose), float64(usualManners.careless)
	for _, l := range likelihoods {
		careful, loose, careless = careful*float64(l.careful), loose*float64(l.loose), careless*float64(l.careless)
	}
	return careful + loose + careless
}

// revise tries changing a held card for one of the pile, and then having two cards arrive the other way round.
func (s *story) revise(pile []uno.Card, dice *uno.Dice) {
	if s.held == 0 {
		return
	}
	if len(pile) > 0 {
		stay, other := &s.stays[dice.IntN(s.held)], &pile[dice.IntN(len(pile))]
		if s.replace(stay.card, *other, stay.from, stay.until, dice) {
			stay.card, *other = *other, stay.card
		}
	}
	early, late := &s.stays[dice.IntN(s.held)], &s.stays[dice.IntN(len(s.stays))]
	if early.from > late.from {
		early, late = late, early
	}
	if early.from < late.from && late.from < early.until && s.replace(early.card, late.card, early.from, late.from, dice) {
		early.from, late.from = late.from, early.from
	}
}

// replace puts one card for another in a range of the hands: always if that
// explains the steps better, and otherwise by chance. It reports whether it did.
func (s *story) replace(out, in uno.Card, from, until int, dice *uno.Dice) bool {
	likelihoods := s.likelihoods
	for i := from; i < min(until, len(s.steps)); i++ {
		hand := s.hands[i]
		hand.Remove(out)
		hand.Add(in)
		likelihoods[i] = s.reader.likelihood(&s.steps[i], &hand)
	}
	weight := weigh(likelihoods[:len(s.steps)])
	if weight < s.weight && !dice.Chance(weight/s.weight) {
		return false
	}
	s.likelihoods, s.weight = likelihoods, weight
	for i := from; i < until; i++ {
		s.hands[i].Remove(out)
		s.hands[i].Add(in)
	}
	return true
}
