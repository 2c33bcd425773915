package page

import (
	"slices"
	"strconv"

	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// readNote holds the number of the last hand whose result has been put away.
const readNote = "read"

// canHold reports whether play can wait for this screen.
func (s *scene) canHold() bool { return !s.AtTable && !s.Replay && !s.Big }

// inInterval reports whether a match is waiting while the result of a hand is read.
// A person's move ends that too, since it may have been made in a terminal, which sets no note.
func (s *scene) inInterval() bool {
	if !s.canHold() || len(s.View.Sheet) == 0 || s.Notes[readNote] == s.handsPlayed() {
		return false
	}
	i := s.handOver()
	return i >= 0 && !slices.ContainsFunc(s.Events[i:], func(e uno.Event) bool { return beginsMove(&e) && s.Seats[e.Seat].IsPerson() })
}

func (s *scene) handsPlayed() string { return strconv.Itoa(len(s.View.Sheet)) }

func (s *scene) handWinner() msg.Message {
	if win := s.lastWin(); win.Points > 0 {
		return text.HandWinner(&s.View.View, win.Seat, s.Viewer)
	}
	return msg.New("No score!")
}
