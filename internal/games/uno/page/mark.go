package page

import (
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// A mark is what the latest move did to a seat.
type mark struct {
	kind uno.EventKind
	// event is the number of the event that is marked, and drawn how many cards the seat drew.
	event, drawn int
	penalty      bool
}

// markSeats goes back through the latest move, so that a cause is marked in place of its effect.
func (s *scene) markSeats() {
	for i := len(s.Events) - 1; i >= 0; i-- {
		e := &s.Events[i]
		note := func(seat int) { s.marks[seat].kind, s.marks[seat].event = e.Kind, s.First+i }
		switch {
		case e.Kind == uno.Drew && e.Count > 0:
			s.marks[e.Seat].drawn, s.marks[e.Seat].penalty = e.Count, e.Penalty
			note(e.Seat)
		case e.Kind == uno.Skipped, e.Kind == uno.Rotated, e.Jumped:
			note(e.Seat)
		case e.Kind == uno.Caught, e.Bluff:
			note(e.Target)
		case e.Kind == uno.Swapped, e.Kind == uno.Gave:
			note(e.Seat)
			note(e.Target)
		}
		if beginsMove(e) || e.Kind == uno.Opened {
			return
		}
	}
}

// show gives a mark's words and sound. Only the viewer's own penalty sounds bad.
func (m mark) show(own bool) (words msg.Message, sound string) {
	switch m.kind {
	case uno.Drew:
		if own && m.penalty {
			return plus(m.drawn), "bad"
		}
		return plus(m.drawn), "card"
	case uno.Skipped:
		return msg.New("Skipped"), "tap"
	case uno.Caught:
		return msg.New("Caught!"), "bad"
	case uno.Challenged:
		return msg.New("Bluff!"), "bad"
	case uno.Rotated:
		return msg.New("All swap!"), "roll"
	case uno.Played:
		return jumpIn, "roll"
	}
	return msg.New("Swap!"), "card"
}
