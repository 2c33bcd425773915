package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// sideSeats says how many of some number of others sit at each end of the table. The rest sit across it.
var sideSeats = [...]int{0, 0, 0, 1, 1, 1, 1, 2, 2, 2}

// drawRing seats the others round the table, clockwise from a seat at its foot. They stay put when play turns round.
func (s *scene) drawRing(c *paint.Canvas, foot int) {
	var others []int
	for i := 1; i < s.view.Seats; i++ {
		others = append(others, (foot+i)%s.view.Seats)
	}
	each, top, side := sideSeats[len(others)], seatHeight(c.Height()), max(15, c.Width()/6)
	across, band := others[each:len(others)-each], c.Rows(0, top)
	if len(across) <= 3 {
		band = band.Inset(side/2, 0)
	}
	for i, seat := range across {
		s.drawSeat(band.Cell(i, 0, len(across), 1), seat)
	}
	below := c.Rows(top, c.Height()-top)
	left, right := below.Region(0, 0, side, below.Height()), below.Region(c.Width()-side, 0, side, below.Height())
	for i := range each {
		s.drawSeat(middleRows(left.Cell(0, each-1-i, 1, each), top), others[i])
		s.drawSeat(middleRows(right.Cell(0, i, 1, each), top), others[len(others)-each+i])
	}
	if each == 0 {
		side /= 2
	}
	s.drawTable(below.Inset(side, 0))
}

// seatHeight is the rows that a seat takes of those that the ring has.
func seatHeight(ring int) int { return max(3, min(ring/4, 10)) }

func middleRows(c *paint.Canvas, height int) *paint.Canvas {
	return c.Rows(max(0, c.Height()-height)/2, height)
}

// drawTable is a rim round the piles, with arrows in it for the direction of play.
func (s *scene) drawTable(c *paint.Canvas) {
	width, last := c.Width(), c.Height()-1
	corners := [][2]string{{"    ▄▄", "▄▄    "}, {" ▄█▀▀ ", " ▀▀█▄ "}, {" ▀█▄▄ ", " ▄▄█▀ "}, {"    ▀▀", "▀▀    "}}
	edges := []string{"▄", " ", " ", "▀"}
	if c.ASCII() {
		corners, edges = [][2]string{{"   .--", "--.   "}, {" .'   ", "   '. "}, {" '.   ", "   .' "}, {"   '--", "--'   "}}, []string{"-", " ", " ", "-"}
	}
	for i, y := range []int{0, 1, last - 1, last} {
		c.Put(0, y, paint.Wood.Text(corners[i][0]+strings.Repeat(edges[i], width-12)+corners[i][1]))
	}
	for y := 2; y < last-1; y++ {
		end := paint.Wood.Text("█")
		if c.ASCII() {
			end = paint.Wood.Text("|")
		}
		c.Put(1, y, end)
		c.Put(width-2, y, end)
	}
	if s.view.Left() > 2 && !s.view.Over() {
		arrows := []string{" → → → ", " ↓ ", " ← ← ← ", " ↑ "}
		if s.view.Direction < 0 {
			arrows = slices.Concat(arrows[2:], arrows[:2])
		}
		c.Centre(0, paint.Orange.Chip(arrows[0]))
		c.Put(width-3, last/2, paint.Orange.Chip(arrows[1]))
		c.Centre(last, paint.Orange.Chip(arrows[2]))
		c.Put(0, last/2, paint.Orange.Chip(arrows[3]))
	}
	s.drawLargePiles(c.Inset(6, 1))
}

// drawSeat is a player's name and count, over the backs of their cards. A click on it answers who to swap hands with.
func (s *scene) drawSeat(c *paint.Canvas, seat int) {
	c.Centre(0, s.nameplate(seat, c.Width()-1))
	count := s.countText(seat, true)
	if count.Width() >= c.Width() {
		count = s.countText(seat, false)
	}
	c.Centre(1, count.Fit(c.Width()))
	cards := c.Region(1, 2, c.Width()-2, c.Height()-2)
	if place := int(s.view.Places[seat]); s.view.Counts[seat] > 0 {
		drawBacks(cards, int(s.view.Counts[seat]))
	} else if words := s.say(text.Place(max(1, place))).String(); cards.TypeFor(cards.Width(), cards.Height(), words) > 0 {
		cards.Poster(words, paint.Style{Ink: paint.Good})
	}
	for _, choice := range s.choices() {
		if choice.move == choice.move.Swapping(seat) {
			c.OnClick(0, 0, c.Width(), c.Height(), func() { s.play(choice.move) })
		}
	}
}

// nameplate is lit for the player whose turn it is.
func (s *scene) nameplate(seat, width int) paint.Text {
	team := s.teamMark(seat)
	if seat == s.view.Turn && !s.view.Over() {
		return paint.Join(paint.Yellow.Chip("▸"+s.listedLabel(seat, width-2-team.Width())+"◂"), team)
	}
	return paint.Join(s.say(msg.Raw(s.listedLabel(seat, width-team.Width())).In(msg.Bold)), team)
}

// drawBacks fans out as many cards as fit, face down.
func drawBacks(c *paint.Canvas, count int) {
	const leastHeight = 3
	if c.Height() < leastHeight {
		c.Centre(0, backs(count, "▮", c.Width()))
		return
	}
	width := min(c.Width(), c.Height()+2+(c.Height()+1)%2)
	count = min(count, c.Width()-width+1)
	step := min(width/2+1, (c.Width()-width)/max(1, count-1))
	x, back := (c.Width()-width-step*(count-1))/2, face{style: cardBack}.lines(width, c.Height())
	for i := range count {
		c.Block(x+i*step, 0, back)
	}
	c.Put(x+(count-1)*step+(width-3)/2, (c.Height()-1)/2, paint.Colouring("UNO", func(i int, letter rune) (rune, paint.Style) {
		return letter, paint.Style{Ink: text.Inks[i], Paper: paint.Night, Bold: true}
	}))
}
