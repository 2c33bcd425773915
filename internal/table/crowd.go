package table

import (
	"parlour/internal/match"
)

// mostListed is the most members who are all told of each other. More are a crowd, in which that would cost the square of their number.
const mostListed = 40

func (t *table) crowded() bool { return len(t.Members) > mostListed }

// isOneOfMany holds for a member of a crowd who is not in charge of it. They are told only of themselves, the host and the winners.
func (t *table) isOneOfMany(key string) bool {
	return t.crowded() && t.member(key) != nil && key != t.host().Key
}

// signals wakes connections. One of many sleeps through the others' coming and going.
type signals struct{ few, many match.Signal }

// Raise wakes them all.
func (s *signals) Raise() {
	s.few.Raise()
	s.many.Raise()
}

// mention is announce for somebody's coming or going, which in a crowd or a hall is not worth a word.
func (t *table) mention(except *Conn, notice match.Notice) {
	switch {
	case t.crowded() && !t.standingIn() && notice.Name != t.host().Name:
		t.changed.few.Raise()
	case t.crowded(), t.forOccasion():
		t.changed.Raise()
	default:
		t.announce(except, notice)
	}
}
