package screen

import (
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
)

// A turntable shows in turn each way that a pattern can lie.
type turntable struct {
	pattern bingo.Pattern
	shape   bingo.Shape
	ways    []bingo.Way
	at      int
	// left counts the turns still to come, so that a screen that is left alone comes to rest.
	left int
}

const (
	turnTime  = 1200 * time.Millisecond
	mostTurns = 24
)

func (t *turntable) set(pattern bingo.Pattern, shape bingo.Shape) {
	if pattern != t.pattern {
		t.pattern, t.shape, t.ways, t.at = pattern, shape, pattern.Ways(shape), -1
	}
}

func (t *turntable) turn(by int) { t.at = (max(0, t.at) + by + len(t.ways)) % len(t.ways) }

// spin keeps it turning for a while. Where nothing is animated, each spin but a pattern's first is one turn.
func (t *turntable) spin(controls ui.Controls) {
	if !controls.Animates() || len(t.ways) == 1 {
		t.at = (t.at + 1) % len(t.ways)
		return
	}
	var next func()
	next = func() {
		t.turn(1)
		if t.left--; t.left > 0 {
			controls.After(turnTime, next)
		}
	}
	if t.left == 0 {
		controls.After(turnTime, next)
	}
	t.left = mostTurns
}

func (t *turntable) way() bingo.Way { return t.ways[max(0, t.at)] }

func (t *turntable) picture() []paint.Text { return text.PatternPicture(t.way(), t.shape) }
