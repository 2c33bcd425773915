package uno

import "slices"

// A Match is hand after hand until somebody reaches the target, or just one hand if there is none.
// Its zero value is ready to Start, and it can be started again.
type Match struct {
	Hand
	scores [MaxSeats]int
	first  int // who began the hand in play
}

// Start shuffles, deals and opens a match. listener, which may be nil, is told every event, secrets and all.
func (m *Match) Start(rules Rules, seats, first int, shuffler Shuffler, listener func(Event)) {
	m.Rules, m.Seats, m.shuffler, m.listener = rules, seats, shuffler, listener
	m.scores, m.first = [MaxSeats]int{}, first
	m.deal(first)
}

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.Phase == Finished }

// Apply makes a seat's move and, if that ends a hand but not the match, deals the next.
func (m *Match) Apply(seat int, move Move) error {
	if err := m.Hand.Apply(seat, move); err != nil || m.Phase != Finished {
		return err
	}
	m.settle(seat)
	return nil
}

// settle scores a hand that a seat's move has ended.
func (m *Match) settle(seat int) {
	for winner := range m.Seats {
		if m.winners.Has(winner) {
			m.scores[winner] += m.score
		}
	}
	switch {
	case m.Target == 0:
	case m.scores[seat] >= int(m.Target): // Points are scored only when the mover has gone out.
		m.tell(m.Victory(WonMatch, seat, m.scores[seat]))
	default:
		if m.listener != nil {
			m.listener(Event{Kind: HandOver, Scores: slices.Clone(m.scores[:m.Seats])})
		}
		m.first = (m.first + 1) % m.Seats
		m.deal(m.first)
	}
}
