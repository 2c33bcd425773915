package page

import (
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// drawPile is the id of the element that drawn cards fly from.
const drawPile = "draw"

// topID changes with each card that is played, so that each flies in once.
func (s *scene) topID() string { return id("top-"+s.View.Top.String(), s.View.Discards) }

// discards says which element the top card came from, and which card it covers, if the scene's events still tell.
func (s *scene) discards() (from string, covered uno.Card) {
	for i := len(s.Events) - 1; i >= 0; i-- {
		switch e := &s.Events[i]; {
		case e.Kind != uno.Played && e.Kind != uno.Opened:
		case from != "":
			return from, e.Card
		case e.Kind == uno.Opened:
			return drawPile, uno.NoCard
		case e.Seat == s.Seat && s.AllViews == nil:
			from = cardID(e.Card, s.View.Hand.Count(e.Card.Set()))
		default:
			from = seatID(e.Seat)
		}
	}
	return from, uno.NoCard
}

func (s *scene) direction() msg.Message {
	if s.View.Direction < 0 {
		return s.Either(s.View.After(s.View.Turn), "Play goes anticlockwise, and you are next.", "Play goes anticlockwise, and {player} is next.")
	}
	return s.Either(s.View.After(s.View.Turn), "Play goes clockwise, and you are next.", "Play goes clockwise, and {player} is next.")
}

func plus(n int) msg.Message { return msg.New("+{number}").Int("number", n) }
