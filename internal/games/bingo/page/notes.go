package page

import (
	"strconv"

	"parlour/internal/games/bingo/text"
)

// The caller's notes, which the big screen shares. With none, words are held back and the clock is stopped.
const (
	shownNote  = "shown"  // the number of the call whose word has been shown, or everyWord
	autoNote   = "auto"   // how many moves had been made when the clock was started
	closedNote = "closed" // how many moves had been made when a checked card was put away

	everyWord = "all"
	stopClock = autoNote + "="
)

func (s *scene) noted(name string, n int) bool { return s.Notes[name] == strconv.Itoa(n) }

func note(name string, n int) string { return name + "=" + strconv.Itoa(n) }

func (s *scene) cluesFirst() bool { return s.Notes[shownNote] != everyWord }

// withheld reports whether the last word is kept back, with only its clue on show.
func (s *scene) withheld() bool {
	v := s.View
	return v.Clue != "" && !v.OnScreens && !s.Over() && !s.Replay && s.cluesFirst() && !s.noted(shownNote, len(v.Called))
}

// shown is the calls that the room may see.
func (s *scene) shown() []string {
	if s.withheld() {
		return s.View.Called[:len(s.View.Called)-1]
	}
	return s.View.Called
}

// checking reports whether a checked card is on show. Its marks would give away a word that is withheld, so it waits for that.
func (s *scene) checking() bool {
	return s.View.Check != nil && !s.withheld() && !s.noted(closedNote, s.Moves)
}

// ticking reports whether balls are being called by the clock. A check stops it, unless it has been started since.
func (s *scene) ticking() bool {
	return s.Notes[autoNote] != "" && s.canCall() && (s.View.Check == nil || s.noted(autoNote, s.Moves))
}

func (s *scene) canCall() bool { return s.withheld() || len(s.View.Called) < len(s.View.Board) }

// interval is in milliseconds.
func (s *scene) interval() int { return int(text.TimeToSearch(s.Pause).Milliseconds()) }

func (s *scene) showWord() string { return note(shownNote, len(s.View.Called)) }

// toggleClues never takes back a word that has been seen.
func (s *scene) toggleClues() string {
	if s.cluesFirst() {
		return shownNote + "=" + everyWord
	}
	return s.showWord()
}

func (s *scene) toggleClock() string {
	if s.ticking() {
		return stopClock
	}
	return note(autoNote, s.Moves)
}
