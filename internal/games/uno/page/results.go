package page

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// standingKey holds enough to tell when a match's standing has to be drawn again.
type standingKey struct {
	seats                 [uno.MaxSeats]game.Seat
	scores                [uno.MaxSeats]int
	viewer, hands, ending int
	target                int16
}

func (s *scene) standingKey() standingKey {
	key := standingKey{viewer: s.Seat, hands: len(s.View.Sheet), ending: len(s.lastEnding()), target: s.View.Target}
	copy(key.seats[:], s.Seats)
	copy(key.scores[:], s.View.Scores)
	return key
}

// ranking lists the seats, the highest score first.
func (s *scene) ranking() []int {
	seats := make([]int, s.View.Seats)
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return s.View.Scores[b] - s.View.Scores[a] })
	return seats
}

// details says whether a result has the cards that were left, and the score sheet. The big screen
// is read from afar and cannot be scrolled, so under a match's scores it has room for only one.
func (s *scene) details() (leftovers, sheet bool) {
	const fewSeats = 4
	if s.Big && s.inMatch() {
		return s.View.Seats <= fewSeats, s.View.Seats > fewSeats
	}
	return true, s.inMatch()
}

func (s *scene) lastWin() uno.Win { return s.View.Sheet[len(s.View.Sheet)-1] }

func (s *scene) lastHand() msg.Message { return text.LastHand(&s.View, s.Viewer) }

func (s *scene) goal() msg.Message {
	return msg.New("First to {target} points").Int("target", int(s.View.Target))
}

// worth is what some cards that were left count for.
func worth(left *uno.Event) msg.Message {
	if left.Unscored {
		return msg.New("not scored")
	}
	return text.Points(left.Count)
}

// champions lists the winners, ending with whoever played the winning card.
func (s *scene) champions() []int {
	last := s.lastWin().Seat
	return append(slices.DeleteFunc(slices.Clone(s.View.Winners), func(seat int) bool { return seat == last }), last)
}
