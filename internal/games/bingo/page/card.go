package page

import (
	"slices"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A square is one of a card's, as it is drawn.
type square struct {
	face
	label        msg.Message
	free, marked bool
	// class picks out a square that is blank, that makes the pattern, or that a claim lacked.
	class string
}

func (s *scene) square(c *bingo.Check, at bingo.Square) square {
	v, ball := s.View, c.Card[at.Row][at.Column]
	if ball == "" {
		return square{class: "blank"}
	}
	q := square{face: faceOf(v.Kind, ball), label: text.Square(v, ball), free: text.IsFree(v.Style, ball), marked: slices.Contains(v.Called, ball)}
	switch judged := s.checking() || s.tooSoon(); {
	case !slices.Contains(c.Way, at):
	case c.Wins():
		q.class = "winning"
	case judged && !q.marked && !q.free:
		q.class, q.label = "lacking", msg.New("{square} needed").Str("square", ball)
	}
	return q
}

func cardName(c *bingo.Check) msg.Message { return msg.New("Card {number}").Int("number", c.Number) }
