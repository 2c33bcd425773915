package page

import (
	"slices"

	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// latest finds the last of the scene's events that passes a test, or gives -1.
func (s *scene) latest(test func(*uno.Event) bool) int {
	i := len(s.Events) - 1
	for i >= 0 && !test(&s.Events[i]) {
		i--
	}
	return i
}

// beginsMove reports whether an event is something that its seat chose to do. A call is
// left out, since it may be made for the player, and changes nothing on the table.
func beginsMove(e *uno.Event) bool {
	switch e.Kind {
	case uno.Played, uno.Named, uno.Accepted, uno.Challenged, uno.Caught, uno.Offered, uno.Gave:
		return true
	}
	return e.Kind == uno.Drew && !e.Penalty
}

// movedSince reports whether the viewer has moved after an event. For an onlooker, a round of moves counts.
func (s *scene) movedSince(event int) bool {
	moves := 0
	for i := event + 1; i < len(s.Events); i++ {
		if e := &s.Events[i]; beginsMove(e) {
			if moves++; e.Seat == s.Seat || s.onlooking() && moves == s.View.Left() {
				return true
			}
		}
	}
	return false
}

// log tells the last few events of this hand, the newest first.
func (s *scene) log() []msg.Message {
	const longest = 4
	told := make([]msg.Message, 0, longest)
	for _, e := range slices.Backward(s.Events) {
		if e.Kind == uno.Dealt || len(told) == longest {
			break
		}
		told = append(told, s.tell(e))
	}
	return told
}

// handOver finds the event that led to this hand of a match, or gives -1.
func (s *scene) handOver() int {
	return s.latest(func(e *uno.Event) bool { return e.Kind == uno.HandOver })
}

// justDealt reports whether a hand of a match has ended with no interval, and the viewer has yet to move in the next.
func (s *scene) justDealt() bool {
	if s.canHold() || len(s.View.Sheet) == 0 {
		return false
	}
	i := s.handOver()
	return i >= 0 && !s.movedSince(i)
}

// evidence is the viewer's challenge, with the cards that it showed them, until they move again.
func (s *scene) evidence() *uno.Event {
	i := s.latest(func(e *uno.Event) bool { return e.Kind == uno.Challenged && e.Seat == s.Seat })
	if i < 0 || s.movedSince(i) {
		return nil
	}
	return &s.Events[i]
}

func finding(challenged *uno.Event) msg.Message {
	if challenged.Bluff {
		return msg.New("It was a bluff! See the cards")
	}
	return msg.New("It was honest. See the cards")
}

// lastEnding returns the events in which the last hand to end was laid down and won, while the scene has them all.
func (s *scene) lastEnding() []uno.Event {
	end := s.latest(func(e *uno.Event) bool { return e.Kind == uno.Won }) + 1
	start := end
	for start > 0 && slices.Contains([]uno.EventKind{uno.Stalled, uno.CardsLeft, uno.Won}, s.Events[start-1].Kind) {
		start--
	}
	if end-start < s.View.Left() {
		return nil
	}
	return s.Events[start:end]
}
