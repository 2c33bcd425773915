package page

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/games/bingo"
)

// A scene is a position, as one viewer is to see it.
type scene struct {
	markup.SceneOf[bingo.View, bingo.Event]
}

// calling reports whether the viewer is calling the balls.
func (s *scene) calling() bool { return s.Acts() && s.View.Calling }

// playing reports whether the viewer has a card to claim with.
func (s *scene) playing() bool { return s.Acts() && s.View.Own != nil }

func (s *scene) shouldClaim() bool { return s.playing() && s.View.Own.Wins() && s.Allows("claim") }

// tooSoon reports whether the viewer has made a wrong claim since the last ball.
func (s *scene) tooSoon() bool { return s.playing() && s.View.TooSoon }

// tooLate reports whether the viewer has made a good claim, but somebody had the pattern sooner.
func (s *scene) tooLate() bool {
	v := &s.View
	return s.playing() && !s.Paused && len(v.Winners) > 0 && !v.TooSoon && !v.Won() && !s.Allows("claim")
}

// checking reports whether a checked card is on show. Its marks would give away a word that is kept back, so it waits for that.
func (s *scene) checking() bool { return s.View.Check != nil && !s.View.Withheld }

// gathering reports whether the way to join takes the board's place.
func (s *scene) gathering() bool {
	return s.WayIn != nil && len(s.View.Called) == 0 && !s.checking() && !s.Over()
}

// cheers is for a winner, and for the whole hall when anybody wins.
func (s *scene) cheers() bool {
	switch v := &s.View; {
	case v.Own != nil:
		return v.Won() && (s.Over() || !v.OnScreens)
	case s.Over():
		return len(v.Winners) > 0
	}
	return s.checking() && wins(s.View.Check)
}

// wins reports whether a card has the pattern, and none that was claimed had it sooner.
func wins(c *bingo.Check) bool { return c.Wins() && len(c.Earlier) == 0 }

// latest is the last of the recent events that is of one of some kinds. It has no Kind if there is none.
func (s *scene) latest(kinds ...bingo.EventKind) bingo.Event {
	for _, e := range slices.Backward(s.Events) {
		if slices.Contains(kinds, e.Kind) {
			return e
		}
	}
	return bingo.Event{}
}

func lastOf(v bingo.View) string { return v.Called[len(v.Called)-1] }

// layout is the class that says what the scene must find room for.
func (s *scene) layout() string {
	switch {
	case s.View.Own != nil:
		return "player"
	case s.checking():
		return "checking"
	case s.gathering():
		return "arriving"
	}
	return "hall"
}

func (s *scene) properties() templ.SafeCSS {
	v := &s.View
	return property("columns", v.Shape.Columns) + property("rows", v.Shape.Rows) + templ.SafeCSS("--round:"+bingo.ColourOf(v.Round).Ink+";")
}

// numbered makes the id of one of a series of things.
func numbered(name string, n int) string { return name + "-" + strconv.Itoa(n) }
