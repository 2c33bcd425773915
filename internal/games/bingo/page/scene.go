package page

import (
	"math"
	"strconv"

	"parlour/internal/front/markup"
	"parlour/internal/games/bingo"
)

// A scene is a position, as one viewer is to see it.
type scene struct {
	markup.SceneOf[bingo.View, bingo.Event]
}

// calling reports whether the viewer is calling the balls.
func (s *scene) calling() bool { return s.Acts() && !s.View.OnScreens }

// playing reports whether the viewer has a card to claim with.
func (s *scene) playing() bool { return s.Acts() && s.View.Own != nil }

func (s *scene) shouldClaim() bool { return s.playing() && s.View.Own.Wins() && s.Allows("claim") }

// tooSoon reports whether the viewer has made a wrong claim since the last ball.
func (s *scene) tooSoon() bool {
	return s.playing() && len(s.View.Called) > 0 && !s.View.Own.Wins() && !s.Allows("claim") && !s.Paused
}

// cheers is for a winner, and for the whole hall when anybody wins.
func (s *scene) cheers() bool {
	switch v := s.View; {
	case v.Own != nil:
		return s.Over() && v.Won()
	case s.Over():
		return len(v.Winners) > 0
	}
	return s.checking() && wins(s.View.Check)
}

// wins reports whether a card has the pattern, and none that was claimed had it sooner.
func wins(c *bingo.Check) bool { return c.Wins() && len(c.Earlier) == 0 }

func (s *scene) listsPlayers() bool { return s.Big && s.View.OnScreens }

// honoursWinners reports whether they take the board's place.
func (s *scene) honoursWinners() bool { return s.listsPlayers() && s.Over() && len(s.View.Winners) > 0 }

// abreast is how many of some winners stand side by side, so as to fill a square.
func abreast(winners int) int { return int(math.Ceil(math.Sqrt(float64(winners)))) }

// layout is the class that says what the scene must find room for.
func (s *scene) layout() string {
	switch {
	case s.View.Own != nil:
		return "player"
	case s.checking():
		return "checking"
	}
	return "hall"
}

// numbered makes the id of one of a series of things.
func numbered(name string, n int) string { return name + "-" + strconv.Itoa(n) }
