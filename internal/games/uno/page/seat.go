package page

import (
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// widestFan is the most backs that a seat shows. Its count tells the rest.
const widestFan = 10

func seatID(seat int) string { return id("seat", seat) }

// avatar names a symbol. Each computer player has the bird that it is named after.
func (s *scene) avatar(seat int) string {
	if s.Seats[seat].IsPerson() {
		return id("uno-person", seat)
	}
	return "uno-" + s.Seats[seat].Name
}

func (s *scene) label(seat int) msg.Message {
	if s.IsYou(seat) {
		return msg.New("You")
	}
	return s.Name(seat)
}

// hasCalled reports whether a seat's "UNO!" stands, whoever said it.
func (s *scene) hasCalled(seat int) bool {
	return s.View.Called.Has(seat) || s.View.Counts[seat] == 1 && !s.View.Has(uno.Calling)
}

// describe says all that a seat's picture shows.
func (s *scene) describe(seat int) msg.Message {
	facts := append(make([]msg.Message, 0, 4), text.Listed(seat, s.Viewer), text.CardCount(int(s.View.Counts[seat])))
	if s.inMatch() {
		facts = append(facts, text.Points(s.View.Scores[seat]))
	}
	if s.hasCalled(seat) {
		facts = append(facts, call.label)
	}
	return msg.List(facts...)
}

// A mark is what the latest move did to a seat.
type mark struct {
	words msg.Message
	sound string
	// event is the number of the event that is marked, and drawn how many cards the seat drew.
	event, drawn int
}

// markSeats goes back through the latest move, so that a cause is marked in place of its effect.
func (s *scene) markSeats() {
	for i := len(s.Events) - 1; i >= 0; i-- {
		e := &s.Events[i]
		note := func(seat int, words msg.Message, sound string) {
			s.marks[seat] = mark{words, sound, s.First + i, s.marks[seat].drawn}
		}
		switch {
		case e.Kind == uno.Skipped:
			note(e.Seat, msg.New("Skipped"), "tap")
		case e.Kind == uno.Drew && e.Count > 0:
			s.marks[e.Seat].drawn = e.Count
			if note(e.Seat, plus(e.Count), "card"); e.Penalty && e.Seat == s.Seat {
				s.marks[e.Seat].sound = "bad"
			}
		case e.Kind == uno.Caught:
			note(e.Target, msg.New("Caught!"), "bad")
		case e.Kind == uno.Challenged && e.Bluff:
			note(e.Target, msg.New("Bluff!"), "bad")
		case e.Kind == uno.Swapped, e.Kind == uno.Gave:
			note(e.Seat, msg.New("Swap!"), "roll")
			note(e.Target, msg.New("Swap!"), "card")
		case e.Kind == uno.Rotated:
			note(e.Seat, msg.New("All swap!"), "roll")
		case e.Jumped:
			note(e.Seat, jumpIn, "roll")
		}
		if beginsMove(e) || e.Kind == uno.Opened {
			return
		}
	}
}
