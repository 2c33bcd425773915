package screen

import (
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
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
	s.controls.AskUnseen(msg.New("Type the secret. It is not shown."), func(typed string) { s.controls.Play("secret " + typed) })
}

func (s *scene) askShape() {
	s.controls.Ask(msg.New("Letters in each word? (Such as: 5 3)"), func(typed string) { s.controls.Play("think " + typed) })
}

func (s *scene) startSolving() { s.controls.Play("think " + strconv.Itoa(s.length())) }

func (s *scene) waitingButtons() []ui.Button {
	if s.view.Mode == hangman.Friend {
		return []ui.Button{{Label: msg.New("Type the secret"), Colour: paint.Good, Press: s.askSecret}}
	}
	return []ui.Button{
		{Label: msg.New("Start"), Colour: paint.Good, Press: s.startSolving},
		{Label: msg.New("It is a phrase"), Colour: paint.Accent, Press: s.askShape},
	}
}

func (s *scene) waitingKeys() []ui.Key {
	if s.view.Mode == hangman.Friend {
		return []ui.Key{
			ui.Press(msg.New("type the secret"), s.askSecret, "enter"),
			{Presses: []string{ui.AnyCharacter}, Do: func(string) { s.askSecret() }},
		}
	}
	enter := ui.Press(msg.New("start"), s.startSolving, "enter")
	if s.bar.Focus > 0 {
		enter = ui.Press(msg.New("it is a phrase"), s.askShape, "enter")
	}
	return []ui.Key{
		enter, ui.LeftRight(msg.New("length"), s.lengthen), ui.Press(msg.New("phrase"), s.askShape, "p"),
		ui.UpDown(msg.New("buttons"), func(int) { s.bar.Focus = 1 - s.bar.Focus }),
		{Presses: digits, Do: func(digit string) { s.longer = int(digit[0]-'0') - usualLength }},
	}
}

var howMany = msg.New("How many letters does it have?")

func (s *scene) drawWaiting(c *paint.Canvas) {
	if ui.Scaled(c) {
		s.drawScaledWaiting(c.Rows(2, c.Height()).Inset(2, 0))
		return
	}
	y := c.CentreEach(max(1, c.Height()/2-5), s.news.Wrap(c.Width()-2)) + 1
	if s.view.Mode == hangman.Solve {
		c.Centre(y, c.Say(howMany.In(msg.Bold)))
		count := paint.Format(" {} ", paint.Default.Bold(strconv.Itoa(s.length())))
		x := c.Button((c.Width()-count.Width())/2-5, y+2, paint.ButtonLabel(" - ", paint.Accent, false), func() { s.lengthen(-1) })
		c.Button(c.Put(x, y+2, count), y+2, paint.ButtonLabel(" + ", paint.Accent, false), func() { s.lengthen(1) })
		c.Centre(y+4, paint.Default.Bold(strings.TrimSpace(strings.Repeat("_ ", s.length()))))
		y += 5
	}
	s.drawWaitingButtons(c.Rows(y+1, 1))
}

func (s *scene) drawWaitingButtons(c *paint.Canvas) {
	if !s.to.Replay && !text.OthersTurn(s.view, s.to) {
		s.bar.DrawTall(c, s.waitingButtons(), true)
	}
}
