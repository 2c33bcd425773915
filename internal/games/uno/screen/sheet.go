package screen

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// sheetState is why the score sheet is on show, if it is.
type sheetState int

const (
	hidden    sheetState = iota
	handEnded            // between the hands of a match
	consulted
)

// sheetTime is how long the sheet stays at a shared table, where the next hand does not wait for it.
const sheetTime = 8 * time.Second

// endingHeight is the rows under the sheet that tell how the hand ended.
const endingHeight = 5

// Holding makes play wait while the score sheet is read.
func (s *scene) Holding() bool { return s.sheet != hidden }

func (s *scene) showsSheet() bool {
	return s.Holding() || s.view.Over() && s.view.Target > 0 && !s.to.Replay
}

func (s *scene) putSheetAway() { s.sheet = hidden }

func (s *scene) sheetKeys() []ui.Key {
	if s.sheet == consulted {
		return []ui.Key{ui.Press(msg.New("back"), s.putSheetAway, "esc", "enter", "s")}
	}
	return append([]ui.Key{ui.Press(msg.New("next hand"), s.putSheetAway, "enter")}, s.EndKeys()...)
}

func (s *scene) EndKeys() []ui.Key {
	if !s.to.Plays() {
		return nil
	}
	return []ui.Key{ui.Press(msg.New("review"), s.controls.Review, "r")}
}

func (s *scene) drawSheet(c *paint.Canvas, large bool) {
	v := &s.view
	c.Put(0, 0, logo)
	c.Right(0, s.say(msg.New("First to {target} points").Int("target", int(v.Target)).In(msg.Dim)))

	var y int
	if pitch := min((c.Height()-10)/v.Seats, c.Height()/5); large && pitch >= 3 {
		y = s.drawLargeScores(c, pitch)
	} else {
		y = s.drawScores(c)
	}

	below := c.Rows(y, c.Height()-y)
	hands := s.handByHand(below.Width())
	if len(hands)+3 <= below.Height() {
		below = below.Rows(below.Block(0, 0, hands)+1, below.Height())
	}
	if large && s.sheet != consulted && below.Height() >= leastCheer+endingHeight {
		s.drawCheer(below.Rows(0, below.Height()-endingHeight-1))
		below = below.Rows(below.Height()-endingHeight, endingHeight)
	} else if v.Over() {
		below = s.drawChampion(below)
	}
	if s.sheet != consulted {
		ending := log{entries: s.logs[v.Seat].ending, recent: longestLog}
		ending.draw(below.Rows(0, min(below.Height(), endingHeight)))
	}
}

// drawScores gives each seat a line, and returns the row after them.
func (s *scene) drawScores(c *paint.Canvas) int {
	const nameWidth, scoreWidth = 11, 12
	spacing := 1
	if 2*s.view.Seats+8 <= c.Height() {
		spacing = 2
	}
	y := 1 + min(1, c.Height()-s.view.Seats-2)
	for seat, score := range s.view.Scores {
		name, bar := s.scorer(seat, nameWidth-1).Pad(nameWidth), s.scoreBar(seat, c.Width()-nameWidth-scoreWidth)
		c.Put(0, y, paint.Format("{}{} {}{}", name, bar, paint.Default.Bold(fmt.Sprintf("%5d", score)), s.gain(seat)))
		y += spacing
	}
	return y
}

func (s *scene) scorer(seat, width int) paint.Text {
	v, team := &s.view, s.teamMark(seat)
	if v.Has(uno.Partners) && !v.Team(v.Seat).Has(seat) {
		team = teamNumber(&v.View, seat)
	}
	return paint.Join(paint.Default.Bold(s.listedLabel(seat, width-team.Width())), team)
}

func (s *scene) scoreBar(seat, width int) paint.Text {
	v := &s.view
	return paint.Bar(min(v.Scores[seat], int(v.Target)), int(v.Target), width, text.Inks[v.Team(seat).First()%len(text.Inks)])
}

// gain is what a seat scored in the last hand, if anything.
func (s *scene) gain(seat int) paint.Text {
	v := &s.view
	if last := len(v.Sheet) - 1; last >= 0 && v.Team(v.Sheet[last].Seat).Has(seat) {
		return paint.Good.Bold(" +" + strconv.Itoa(v.Sheet[last].Points))
	}
	return nil
}

// drawChampion cheers the winner of a match, and returns the room that is left.
func (s *scene) drawChampion(c *paint.Canvas) *paint.Canvas {
	if c.Height() == 0 {
		return c
	} else if slices.ContainsFunc(s.view.Winners, s.to.IsYou) && c.Height() >= paint.HeadlineHeight {
		s.drawTriumph(c.Rows(0, paint.HeadlineHeight))
		return c.Rows(paint.HeadlineHeight+1, c.Height())
	}
	c.Centre(0, s.starred(text.Champion(&s.view, s.to), c.Width()))
	return c.Rows(2, c.Height())
}

// handByHand lists who scored what, the earliest first.
func (s *scene) handByHand(width int) []paint.Text {
	var wins []paint.Text
	for _, win := range s.view.Sheet {
		if win.Points > 0 {
			who := s.label(win.Seat)
			if s.view.Has(uno.Partners) {
				who += " & " + s.label(s.view.Partner(win.Seat))
			}
			wins = append(wins, paint.Dim.Text(fmt.Sprintf("%s +%d", who, win.Points)))
		}
	}
	if len(wins) == 0 {
		return nil
	}
	return paint.Flow(slices.Concat([]paint.Text{s.say(msg.New("Hands:").In(msg.Dim))}, wins), "  ", width)
}

// standing is the seat's score beside its best rival's, for the heading. Clicking it shows them all.
func (s *scene) standing(width int) paint.Text {
	v := &s.view
	rival := slices.MaxFunc(slices.DeleteFunc(v.Others(), v.Team(v.Seat).Has), func(a, b int) int { return v.Scores[a] - v.Scores[b] })
	score := func(seat int) paint.Text {
		return paint.Format("{} {}", paint.Dim.Text(s.shortLabel(seat, 8)+":"), paint.Default.Bold(strconv.Itoa(v.Scores[seat])))
	}
	scores := score(rival)
	if !s.onlooking() {
		scores = paint.Format("{} · {}", score(v.Seat), scores)
	}
	target := s.say(msg.New("To {target} ·").Int("target", int(v.Target)).In(msg.Dim))
	if longer := paint.JoinWith(" ", target, scores); longer.Width() <= width {
		scores = longer
	}
	for i := range scores {
		scores[i].Click = s.consultSheet
	}
	return scores.Fit(width)
}

func (s *scene) consultSheet() { s.sheet = consulted }

func endsHand(e uno.Event) bool { return e.Kind == uno.HandOver }
