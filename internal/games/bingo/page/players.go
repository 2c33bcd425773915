package page

import (
	"math"

	"parlour/internal/msg"
)

// The most people that the big screen names, of a table's players and of its winners.
const (
	mostListed   = 24
	mostHonoured = 15
)

func (s *scene) listsPlayers() bool { return s.Big && s.View.OnScreens }

// honoursWinners reports whether they take the board's place.
func (s *scene) honoursWinners() bool { return s.listsPlayers() && s.Over() && len(s.View.Winners) > 0 }

// listed is the seats of the last to have come, who are those that will look for their names.
func (s *scene) listed() (seats []int) {
	for seat := len(s.Seats) - 1; seat >= 0 && len(seats) < mostListed; seat-- {
		if s.Seats[seat].IsPerson() {
			seats = append([]int{seat}, seats...)
		}
	}
	return seats
}

func andMore(count int) msg.Message { return msg.Plural(count, "and {count} more", "and {count} more") }

// abreast is how many of some winners stand side by side, so as to fill a square.
func abreast(winners int) int {
	return int(math.Ceil(math.Sqrt(float64(min(winners, mostHonoured+1)))))
}
