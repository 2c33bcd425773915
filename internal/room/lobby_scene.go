package room

import (
	"strconv"

	"parlour/internal/front"
	"parlour/internal/front/paint"
)

// lobbyScene is the lobby in full screen.
type lobbyScene struct {
	lobby
	controls front.Controls
}

func (lobbyScene) Show(lobby, front.Frame) {}

func (s lobbyScene) Status() paint.Text { return s.advice("Press Enter") }

func (s lobbyScene) start() { s.controls.Play(startMove) }

func (s lobbyScene) Keys() []front.Key {
	if s.Legal(0) == nil {
		return nil
	}
	return []front.Key{front.Press("start", s.start, "enter")}
}

func (s lobbyScene) Draw(c *paint.Canvas) {
	gap := 0
	if front.Roomy(c) {
		gap = 1
	}
	c = c.Region(1, 0, c.Width()-2, c.Height())
	x := c.Put(0, 0, s.Game.Colour.Bold(s.Game.Title))
	c.Put(x+1, 0, paint.Rule(c.Width()-x-1))

	code := paint.Largest(s.State.Code, c.Width(), gap*paint.HeadlineHeight, c.ASCII(), paint.Yellow)
	if code == nil {
		code = []paint.Text{paint.Format("Code {}", paint.Yellow.Chip(" "+s.State.Code+" "))}
	}
	y := c.CentreBlock(1+gap, code) + gap
	invitation := paint.Format("{} {}", paint.Dim.Text("Friends join with:"), s.invitation())
	if invitation.Width() > c.Width() {
		invitation = s.invitation()
	}
	y = c.CentreEach(y, c.Rows(y, 3).Paragraph(invitation))
	y = c.CentreEach(y, c.Rows(y, 2).Paragraph(paint.Dim.Text(s.Game.Seating.About(s.Options))))
	s.drawRoll(c.Rows(y+1, c.Height()-y-2-gap))
	if s.Legal(0) != nil {
		(&front.ButtonBar{}).Draw(c, c.Height()-1, []front.Button{{Label: "Start", Colour: paint.Good, Press: s.start}}, true)
	}
}

// drawRoll gives everybody a line if there is room, and otherwise runs them on.
func (s lobbyScene) drawRoll(c *paint.Canvas) {
	lines := s.roll()
	if len(lines) > c.Height() || paint.Width(lines) > c.Width() {
		count := paint.Plain(strconv.Itoa(s.here()) + " here:")
		lines = c.Paragraph(paint.JoinWith(" ", count, paint.JoinWith(", ", lines...)))
	}
	c.CentreBlock(0, lines)
}
