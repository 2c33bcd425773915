package page

import (
	"strings"

	"parlour/internal/games/bingo"
)

// recentCalls is how many balls are shown besides the last.
const recentCalls = 4

// riddling reports whether the last call is shown only by its clue.
func (s *scene) riddling() bool { return s.View.Withheld || lastOf(s.View) == "" }

// solving reports whether the viewer is never told the words. Clues are long, so there is room for only one besides the last.
func (s *scene) solving() bool { return s.View.Own != nil && s.View.Clues && s.View.Daub && !s.Over() }

// recent lists the numbers of the calls that are shown small, the latest first. Any below 1 is an empty place.
func (s *scene) recent(withLast bool) []int {
	latest := len(s.View.Called) - 1
	if withLast {
		latest = len(s.View.Shown())
	}
	calls := make([]int, recentCalls)
	for i := range calls {
		calls[i] = latest - i
	}
	if s.solving() {
		return calls[:1]
	}
	return calls
}

// told is a call as the viewer may know it: its ball, or else its clue.
func told(v *bingo.View, call int) string {
	if ball := v.Called[call-1]; ball != "" {
		return bingo.Spoken(v.Kind, ball)
	}
	return v.Riddles[call-1]
}

// listKey changes whenever the list of calls does.
func (s *scene) listKey() string {
	var key strings.Builder
	for i := range s.listLength() {
		key.WriteString(told(&s.View, i+1))
		key.WriteByte('\n')
	}
	return key.String()
}

// goalKey is all that the drawing of the pattern depends on.
type goalKey struct {
	bingo.Pattern
	bingo.Shape
}

func (s *scene) claimClass() string {
	if s.shouldClaim() {
		return "button claim gold"
	}
	return "button claim plum"
}
