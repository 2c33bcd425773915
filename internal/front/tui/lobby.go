package tui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/table"
)

// lobby is what a table shows while it has no game.
type lobby struct {
	ui.Ordinary
	play *play
}

// Show has nothing to keep, since the lobby is drawn from the table as it stands.
func (lobby) Show(game.Frame) {}

func (lobby) Size(width, height int) (int, int) { return ui.ScaledSize(width, height) }

func (l lobby) Status() paint.Text {
	return l.play.Say(l.play.Table.Advice(msg.New("Press Enter when everybody is here.")))
}

func (l lobby) start() { l.play.Play(table.StartMove) }

func (l lobby) Keys() []ui.Key {
	if !l.play.Table.MayStart() {
		return nil
	}
	return []ui.Key{ui.Press(msg.New("start"), l.start, "enter")}
}

func (l lobby) Draw(c *paint.Canvas) {
	t, gap := l.play.Table, 0
	if ui.Roomy(c) {
		gap = 1
	}
	scaled, button := ui.Scaled(c), 1
	c = c.Region(1, 0, c.Width()-2, c.Height())
	x := c.Put(0, 0, c.Say(front.Title(t.Kind)))
	c.Put(x+1, 0, paint.Rule(c.Width()-x-1))

	y := 1 + gap
	if scaled {
		height := c.Height()*3/5 - 8
		c.Rows(y, height).Poster(t.Code, paint.Style{Ink: paint.Yellow})
		y, button = y+height, ui.TallButtonHeight
	} else if code := paint.Largest(t.Code, c.Width(), gap*paint.HeadlineHeight, c.ASCII(), paint.Yellow); code != nil {
		y = c.CentreBlock(y, code)
	} else {
		y = c.CentreBlock(y, []paint.Text{c.Say(msg.New("Code {code}").With("code", msg.Raw(" "+t.Code+" ").In(msg.Yellow|msg.Chip)))})
	}
	y += gap
	invitation := front.Invitation(l.play.app.player, t.Code)
	if longer := paint.JoinWith(" ", c.Say(msg.New("Friends join with:").In(msg.Dim)), invitation); longer.Width() <= c.Width() {
		invitation = longer
	}
	y = c.CentreEach(y, c.Rows(y, 3).Paragraph(invitation))
	if t.Link != "" && ui.Roomy(c) { // With less room, it is on the page of people.
		y = c.CentreEach(y, c.Rows(y, 2).Paragraph(paint.Accent.Text(t.Link)))
	}
	y = c.CentreEach(y, c.Rows(y, 2).Paragraph(c.Say(t.Seating.About.In(msg.Dim))))
	if teams := t.NextTeams(); !teams.IsZero() {
		y = c.CentreEach(y, c.Rows(y, 2).Paragraph(c.Say(teams)))
	}
	drawRoll(c.Rows(y+1, c.Height()-y-1-button-gap), t)
	if t.MayStart() {
		(&ui.ButtonBar{}).DrawTall(c.Rows(c.Height()-button, button), []ui.Button{{Label: msg.New("Start"), Colour: paint.Good, Press: l.start}}, true)
	}
}

// drawRoll gives everybody a line if there is room, and otherwise runs them on.
func drawRoll(c *paint.Canvas, t *table.State) {
	var lines []paint.Text
	for _, person := range t.Roll() {
		lines = append(lines, c.Say(person))
	}
	if len(lines) > c.Height() || paint.Width(lines) > c.Width() {
		lines = c.Paragraph(c.Say(msg.New("{count} here: {people}").Int("count", t.Here()).With("people", msg.List(t.Roll()...))))
	}
	c.CentreBlock(0, lines)
}
