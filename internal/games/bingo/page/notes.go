package page

import (
	"fmt"
	"strconv"

	"parlour/internal/games/bingo/text"
)

// The notes that a page keeps.
const (
	// deskNote is what the caller is doing: calling by the clock, which they started in that stretch of play, or
	// using a dialog that is sent whole only when it is wanted.
	deskNote = "desk"
	// listNote is how many calls there had been when a phone last asked for their list.
	listNote = "list"

	choosing  = "choosing"
	adjusting = "adjusting"
	stopClock = deskNote + "="
)

// stretch names a run of play, which a win or a new pattern ends.
func (s *scene) stretch() string {
	return fmt.Sprintf("%d %s %d", s.View.Round, s.View.Pattern, len(s.View.Winners))
}

// ticking reports whether balls are being called by the clock, which waits while a card is on show.
func (s *scene) ticking() bool { return s.Notes[deskNote] == s.stretch() && s.mayTick() }

func (s *scene) mayTick() bool { return s.View.Check == nil && (s.Allows("roll") || s.Allows("show")) }

// interval is in milliseconds.
func (s *scene) interval() int { return int(text.TimeToSearch(s.Pause).Milliseconds()) }

func (s *scene) toggleClock() string {
	if s.ticking() {
		return stopClock
	}
	return deskNote + "=" + s.stretch()
}

// askForList is a phone's note. Its list is sent only when asked for, or it would grow with every call.
func (s *scene) askForList() string { return listNote + "=" + strconv.Itoa(len(s.View.Called)) }

// listLength is how many calls are in the list.
func (s *scene) listLength() int {
	if s.View.Own == nil {
		return len(s.View.Shown())
	}
	asked, _ := strconv.Atoi(s.Notes[listNote]) // With no note, it is empty.
	return max(0, min(asked, len(s.View.Called)))
}
