package ui

import (
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

// The length that the Solve mode offers first, and the longest that its buttons reach.
const usualLength, longestByButton = 6, 18

// waiting reports whether there is no secret yet.
func (s *scene) waiting() bool { return len(s.view.Slots) == 0 }

func (s *scene) length() int { return usualLength + s.longer }

func (s *scene) lengthen(by int) {
	s.longer = max(1, min(s.length()+by, longestByButton)) - usualLength
}

func (s *scene) askSecret() {
	s.controls.AskUnseen("Type the secret. It is not shown.", func(text string) { s.controls.Play("secret " + text) })
}

func (s *scene) askShape() {
	s.controls.Ask("Letters in each word? (Such as: 5 3)", func(text string) { s.controls.Play("think " + text) })
}

func (s *scene) startSolving() { s.controls.Play("think " + strconv.Itoa(s.length())) }

func (s *scene) waitingButtons() []front.Button {
	if s.view.Mode == hangman.Friend {
		return []front.Button{{Label: "Type the secret", Colour: paint.Good, Press: s.askSecret}}
	}
	return []front.Button{
		{Label: "Start", Colour: paint.Good, Press: s.startSolving},
		{Label: "It is a phrase", Colour: paint.Accent, Press: s.askShape},
	}
}

func (s *scene) waitingKeys() []front.Key {
	buttons := s.waitingButtons()
	keys := []front.Key{front.Press(strings.ToLower(buttons[s.bar.Focus].Label), buttons[s.bar.Focus].Press, "enter")}
	if s.view.Mode == hangman.Friend {
		return append(keys, front.Key{Presses: []string{front.AnyCharacter}, Do: func(string) { s.askSecret() }})
	}
	return append(keys,
		front.LeftRight("length", s.lengthen), front.Press("phrase", s.askShape, "p"),
		front.UpDown("buttons", func(int) { s.bar.Focus = 1 - s.bar.Focus }),
		front.Key{Presses: strings.Fields("1 2 3 4 5 6 7 8 9"), Do: func(digit string) { s.longer = int(digit[0]-'0') - usualLength }})
}

func (s *scene) drawWaiting(c *paint.Canvas) {
	y := c.CentreEach(max(1, c.Height()/2-5), s.news.Text.Wrap(c.Width()-2)) + 1
	if s.view.Mode == hangman.Solve {
		c.Centre(y, paint.Default.Bold("How many letters does it have?"))
		count := paint.Format(" {} ", number(s.length()))
		x := c.Button((c.Width()-count.Width())/2-5, y+2, paint.ButtonLabel(" - ", paint.Accent, false), func() { s.lengthen(-1) })
		c.Button(c.Put(x, y+2, count), y+2, paint.ButtonLabel(" + ", paint.Accent, false), func() { s.lengthen(1) })
		c.Centre(y+4, paint.Default.Bold(strings.TrimSpace(strings.Repeat("_ ", s.length()))))
		y += 5
	}
	if !s.to.Replay && waitingFor(s.view, s.to) == nil {
		s.bar.Draw(c, y+1, s.waitingButtons(), true)
	}
}
