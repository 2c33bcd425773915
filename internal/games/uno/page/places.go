package page

import (
	"strconv"

	"github.com/a-h/templ"
)

// A place is where a seat is at the table.
type place struct {
	seat int
	// x and y run from -100, at the left and the top, to 100.
	x, y int
	// row is how many seats share the width of the table with it, itself included. It is 0 at a side.
	row int
}

func (p place) style() templ.SafeCSS {
	return templ.SafeCSS("--x:" + strconv.Itoa(p.x) + ";--y:" + strconv.Itoa(p.y) + ";--row:" + strconv.Itoa(p.row))
}

// places seats the others clockwise. They make a horseshoe that opens on the viewer's hand or, for an onlooker, a ring.
func (s *scene) places() []place {
	seats := s.View.Seats
	var top, bottom int
	var sides []int // the height of each seat on one side, from the bottom up
	switch rivals := seats - 1; {
	case s.onlooking():
		if seats != 3 {
			sides = []int{0}
		}
		bottom = seats/2 - len(sides)
		top = seats - bottom - 2*len(sides)
	case rivals > 5:
		sides, top = []int{100, 0}, rivals-4
	case rivals > 2:
		sides, top = []int{30}, rivals-2
	default:
		top = rivals
	}

	places := make([]place, 0, seats)
	add := func(x, y, row int) { places = append(places, place{(s.Seat + 1 + len(places)) % seats, x, y, row}) }
	for i := range bottom {
		add(-spread(i, bottom), 100, bottom)
	}
	for _, y := range sides {
		add(-100, y, 0)
	}
	for i := range top {
		add(spread(i, top), -100, top)
	}
	for i := range sides {
		add(100, sides[len(sides)-1-i], 0)
	}
	return places
}

// spread is the x of one of a row of seats. Five, the most, reach the corners.
func spread(i, row int) int { return 100 * (2*i + 1 - row) / min(row, 4) }
