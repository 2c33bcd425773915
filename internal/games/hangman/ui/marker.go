package ui

import (
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

// A marker is how the player answers the computer's guess in full screen: by marking blanks.
type marker struct {
	marked  []int // slots
	cursor  int
	onSlots bool
}

func (s *scene) answering() bool { return s.view.Guess != 0 && !s.to.Replay }

func (s *scene) toggle(slot int) {
	m := &s.marker
	if i := slices.Index(m.marked, slot); i >= 0 {
		m.marked = slices.Delete(m.marked, i, i+1)
	} else {
		m.marked = append(m.marked, slot)
	}
	m.cursor = slot
}

// moveMarker takes the cursor to the next blank. The first arrow only brings it into sight.
func (s *scene) moveMarker(by int) {
	m, slots := &s.marker, s.view.Slots
	if m.onSlots {
		m.cursor = (m.cursor + by + len(slots)) % len(slots)
	}
	for m.onSlots = true; !slots[m.cursor].Hidden; {
		m.cursor = (m.cursor + by + len(slots)) % len(slots)
	}
}

// markPlace marks by number, counting letters from 1.
func (s *scene) markPlace(digit string) {
	place := int(digit[0] - '0')
	for i, slot := range s.view.Slots {
		if slot.Hidden || slot.Letter != 0 {
			if place--; place == 0 && slot.Hidden {
				s.toggle(i)
			}
		}
	}
}

// markedView is the view with the guess written into the marked blanks.
func (s *scene) markedView() hangman.View {
	v := s.view
	v.Slots = slices.Clone(v.Slots)
	for _, slot := range s.marker.marked {
		v.Slots[slot] = hangman.Slot{Text: string(v.Guess), Letter: v.Guess}
	}
	return v
}

func (s *scene) submitMarks() { s.controls.Play("yes " + s.markedView().Mask()) }
func (s *scene) undo()        { s.controls.Play("undo") }

func (s *scene) answerButtons() []front.Button {
	done := front.Button{Label: "No " + hangman.Capital(s.view.Guess), Colour: paint.Bad, Press: s.submitMarks}
	if len(s.marker.marked) > 0 {
		done.Label, done.Colour = "That is all", paint.Good
	}
	if len(s.view.Correct)+len(s.view.Wrong) == 0 {
		return []front.Button{done}
	}
	return []front.Button{done, {Label: "Undo", Colour: paint.Accent, Press: s.undo}}
}

func (s *scene) answerKeys() []front.Key {
	m, buttons := &s.marker, s.answerButtons()
	mark := func() {
		if m.onSlots {
			s.toggle(m.cursor)
		} else {
			s.moveMarker(1)
		}
	}
	enter := front.Press(strings.ToLower(buttons[s.bar.Focus].Label), buttons[s.bar.Focus].Press, "enter")
	if m.onSlots {
		enter = front.Press("mark", mark, "enter")
	}
	// Down leaves the blanks for the buttons, and goes on through them.
	rows := front.UpDown("blanks or buttons", func(by int) {
		switch {
		case m.onSlots:
			m.onSlots, s.bar.Focus = false, 0
		case by < 0:
			s.moveMarker(1)
		default:
			s.bar.Focus = (s.bar.Focus + 1) % len(buttons)
		}
	})
	return []front.Key{
		enter, front.LeftRight("blanks", s.moveMarker),
		{Presses: strings.Fields("1 2 3 4 5 6 7 8 9"), Label: "1-9", Does: "mark", Do: s.markPlace, Minor: true},
		front.Press("done", s.submitMarks, "d", "tab"), front.Press("undo", s.undo, "u"), rows,
		{Presses: []string{"space"}, Do: func(string) { mark() }},
		{Presses: []string{"n"}, Do: func(string) { s.controls.Play("no") }},
	}
}

func (s *scene) answerStatus() paint.Text {
	if !s.answering() {
		return paint.Plain("I am thinking...")
	}
	letter := paint.Accent.Bold(hangman.Capital(s.view.Guess))
	if len(s.marker.marked) > 0 {
		return paint.Format("Mark any more of {}, then press d.", letter)
	}
	return paint.Format("{} {}", s.news.Text, paint.Default.Bold("Mark each place, or say no."))
}
