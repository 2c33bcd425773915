package page

import "parlour/internal/msg"

// longestQueue is as many people as the widest screen shows.
const longestQueue = 6

// queue lists the seats that guess, from the one whose turn it is.
func (s *scene) queue() []int {
	seats := make([]int, 0, len(s.Seats))
	for i := range s.Seats {
		if seat := (s.View.Guesser + i) % len(s.Seats); seat != s.View.Setter {
			seats = append(seats, seat)
		}
	}
	return seats
}

// caption says how a seat stands, at a place in the queue.
func (s *scene) caption(place, seat int) msg.Message {
	switch {
	case s.IsAway(seat):
		return msg.New("Away")
	case place == 0 && !s.waiting():
		return msg.New("Now")
	case place == 0:
		return msg.New("First")
	case place == 1:
		return msg.New("Next")
	}
	return msg.New("Then")
}

// initial stands for a person's face.
func initial(name string) string {
	for _, r := range name {
		return string(r)
	}
	return ""
}
