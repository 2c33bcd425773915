package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

var digits = strings.Fields("1 2 3 4 5 6 7 8 9")

// A marker is how the player answers the computer's guess in full screen: by marking blanks.
type marker struct {
	marked  []int // slots
	cursor  int
	onSlots bool
}

func (s *scene) answering() bool { return s.view.Guess != 0 && !s.to.Replay }

func (s *scene) question() msg.Message {
	return msg.New("Is there {letter} in it?").With("letter", msg.Raw(" "+hangman.Capital(s.view.Guess)+" ").In(msg.Accent|msg.Chip))
}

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

func (s *scene) answerButtons() []ui.Button {
	done := ui.Button{Label: msg.New("No {letter}").Str("letter", hangman.Capital(s.view.Guess)), Colour: paint.Bad, Press: s.submitMarks}
	if len(s.marker.marked) > 0 {
		done.Label, done.Colour = msg.New("That is all"), paint.Good
	}
	if len(s.view.Correct)+len(s.view.Wrong) == 0 {
		return []ui.Button{done}
	}
	return []ui.Button{done, {Label: msg.New("Undo"), Colour: paint.Accent, Press: s.undo}}
}

func (s *scene) answerKeys() []ui.Key {
	m := &s.marker
	mark := func() {
		if m.onSlots {
			s.toggle(m.cursor)
		} else {
			s.moveMarker(1)
		}
	}
	var enter ui.Key
	switch {
	case m.onSlots:
		enter = ui.Press(msg.New("mark"), mark, "enter")
	case s.bar.Focus > 0:
		enter = ui.Press(msg.New("undo"), s.undo, "enter")
	case len(m.marked) > 0:
		enter = ui.Press(msg.New("that is all"), s.submitMarks, "enter")
	default:
		enter = ui.Press(msg.New("no {letter}").Str("letter", string(s.view.Guess)), s.submitMarks, "enter")
	}
	// Down leaves the blanks for the buttons, and goes on through them.
	rows := ui.UpDown(msg.New("blanks or buttons"), func(by int) {
		switch {
		case m.onSlots:
			m.onSlots, s.bar.Focus = false, 0
		case by < 0:
			s.moveMarker(1)
		default:
			s.bar.Focus = (s.bar.Focus + 1) % len(s.answerButtons())
		}
	})
	return []ui.Key{
		enter, ui.LeftRight(msg.New("blanks"), s.moveMarker),
		{Presses: digits, Label: msg.Raw("1-9"), Does: msg.New("mark"), Do: s.markPlace, Minor: true},
		ui.Press(msg.New("done"), s.submitMarks, "d", "tab"), ui.Press(msg.New("undo"), s.undo, "u"), rows,
		{Presses: []string{"space"}, Do: func(string) { mark() }},
		{Presses: []string{"n"}, Do: func(string) { s.controls.Play("no") }},
	}
}

func (s *scene) answerStatus() paint.Text {
	if !s.answering() {
		return s.controls.Say(msg.New("I am thinking..."))
	}
	if len(s.marker.marked) > 0 {
		return s.controls.Say(msg.New("Mark any more of {letter}, then press d.").With("letter", text.Letter(s.view.Guess, msg.Accent)))
	}
	return paint.JoinWith(" ", s.news, s.controls.Say(msg.New("Mark each place, or say no.").In(msg.Bold)))
}
