package ui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
)

// sheetState is why the score sheet is on show, if it is.
type sheetState int

const (
	away      sheetState = iota
	handEnded            // between the hands of a match
	consulted
)

// sheetTime is how long the sheet stays at a shared table, where the next hand does not wait for it.
const sheetTime = 8 * time.Second

// Holding implements front.Holder: play waits while the score sheet is read.
func (s *scene) Holding() bool { return s.sheet != away }

func (s *scene) showsSheet() bool {
	return s.Holding() || s.view.Over() && s.view.Target > 0 && !s.to.Replay
}

func (s *scene) putSheetAway() { s.sheet = away }

func (s *scene) sheetKeys() []front.Key {
	if s.sheet == consulted {
		return []front.Key{front.Press("back", s.putSheetAway, "esc", "enter", "s")}
	}
	return append([]front.Key{front.Press("next hand", s.putSheetAway, "enter")}, s.EndKeys()...)
}

// EndKeys implements front.Ender.
func (s *scene) EndKeys() []front.Key {
	if !s.to.Plays() {
		return nil
	}
	return []front.Key{front.Press("review", s.controls.Review, "r")}
}

func (s *scene) drawSheet(c *paint.Canvas) {
	v := &s.view
	c.Put(0, 0, paint.Tiles("UNO!", fourInks()...))
	c.Right(0, paint.Dim.Text(fmt.Sprintf("First to %d points", v.Target)))

	const nameWidth, scoreWidth = 11, 12
	spacing := 1
	if 2*v.Seats+8 <= c.Height() {
		spacing = 2
	}
	y := 1 + min(1, c.Height()-v.Seats-2)
	for seat, score := range v.Scores {
		name := paint.Default.Bold(s.shortLabel(seat, nameWidth-1)).Pad(nameWidth)
		bar := paint.Bar(min(score, int(v.Target)), int(v.Target), c.Width()-nameWidth-scoreWidth, fourInks()[seat%len(fourInks())])
		x := c.Put(0, y, paint.Format("{}{} {}", name, bar, paint.Default.Bold(fmt.Sprintf("%5d", score))))
		if last := len(v.Sheet) - 1; last >= 0 && v.Sheet[last].Seat == seat {
			c.Put(x, y, paint.Good.Bold(" +"+strconv.Itoa(v.Sheet[last].Points)))
		}
		y += spacing
	}

	below := c.Rows(y, c.Height()-y)
	hands := s.handByHand(below.Width())
	if len(hands)+3 <= below.Height() {
		below = below.Rows(below.Block(0, 0, hands)+1, below.Height())
	}
	if v.Over() {
		below = s.drawChampion(below)
	}
	if s.sheet != consulted {
		ending := log{entries: s.logs[v.Seat].ending, recent: longestLog}
		ending.draw(below.Rows(0, min(below.Height(), 5)))
	}
}

// drawChampion cheers the winner of a match, and returns the room that is left.
func (s *scene) drawChampion(c *paint.Canvas) *paint.Canvas {
	winner := s.view.Winners[0]
	if c.Height() == 0 {
		return c
	} else if s.to.IsYou(winner) && c.Height() >= paint.HeadlineHeight {
		s.drawTriumph(c.Rows(0, paint.HeadlineHeight))
		return c.Rows(paint.HeadlineHeight+1, c.Height())
	}
	c.Centre(0, starred(s.to.Does(winner, "win", "wins").String()+" the match", c.Width()))
	return c.Rows(2, c.Height())
}

// handByHand lists who scored what, the earliest first.
func (s *scene) handByHand(width int) []paint.Text {
	var wins []paint.Text
	for _, win := range s.view.Sheet {
		if win.Points > 0 {
			wins = append(wins, paint.Dim.Text(fmt.Sprintf("%s +%d", s.label(win.Seat), win.Points)))
		}
	}
	if len(wins) == 0 {
		return nil
	}
	return paint.Flow(slices.Concat([]paint.Text{paint.Dim.Text("Hands:")}, wins), "  ", width)
}

// label names a seat in a list.
func (s *scene) label(seat int) string {
	if s.to.IsYou(seat) {
		return "You"
	}
	return s.to.Name(seat)
}

// shortLabel keeps the end of a name that is too wide, since that is where like names differ.
func (s *scene) shortLabel(seat, width int) string {
	label := s.label(seat)
	if paint.Plain(label).Width() <= width {
		return label
	}
	letters := []rune(label)
	end := paint.Plain(string(letters[max(0, len(letters)-2):]))
	return paint.Plain(label).Fit(width-end.Width()).String() + end.String()
}

// standing is the seat's score beside its best rival's, for the heading. Clicking it shows them all.
func (s *scene) standing(width int) paint.Text {
	v := &s.view
	rival := slices.MaxFunc(others(&v.View), func(a, b int) int { return v.Scores[a] - v.Scores[b] })
	score := func(seat int) paint.Text {
		return paint.Format("{} {}", paint.Dim.Text(s.shortLabel(seat, 8)+":"), paint.Default.Bold(strconv.Itoa(v.Scores[seat])))
	}
	text := score(rival)
	if !s.onlooking() {
		text = paint.Format("{} · {}", score(v.Seat), text)
	}
	if longer := paint.Format("{} {}", paint.Dim.Text(fmt.Sprintf("To %d ·", v.Target)), text); longer.Width() <= width {
		text = longer
	}
	for i := range text {
		text[i].Click = s.consultSheet
	}
	return text.Fit(width)
}

func (s *scene) consultSheet() { s.sheet = consulted }

func endsHand(report front.Report) bool { return uno.EventKind(report.Type) == uno.HandOver }
