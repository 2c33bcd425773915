package page

import "time"

// autoNote is autoOn while the balls roll by themselves, and afterwards the number of the last that did.
const (
	autoNote = "auto"
	autoOn   = "on"
)

// quickestRoll lets each ball be seen at the instant pace.
const quickestRoll = 300 * time.Millisecond

// rollingTime is the style sheet's --rolling.
const rollingTime = 450 * time.Millisecond

func (s scene) rollsItself() bool { return s.Notes[autoNote] == autoOn && !s.Replay }

// rolledItself reports whether the last ball came by auto-roll, which leaves no time to mark by hand.
func (s scene) rolledItself() bool { return s.rollsItself() || s.Notes[autoNote] == s.number() }

func (s scene) autoPause() time.Duration { return max(s.Pause, quickestRoll) }

// pauseAuto is the note that stops the balls from rolling by themselves.
func (s scene) pauseAuto() string { return autoNote + "=" + s.number() }
