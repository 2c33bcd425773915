package page

import (
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// The rules always mark the board. For a player who would rather do it, the page holds
// back what the last ball did until they tap its faery, or roll again.
const (
	markedForYou = "auto"
	markedByYou  = "self"
)

var marking = game.Setting{
	Name: "marking", Default: markedForYou,
	Label: msg.New("Marking"), Help: msg.New("Who finds each ball's faery on the board."),
	Choices: []game.Choice{{Value: markedForYou, Label: msg.New("done for me")}, {Value: markedByYou, Label: msg.New("I do it myself")}},
}

// tapNote holds the number of a roll, and what was tapped after it, as in "12 N Qige".
const tapNote = "tap"

// tap is the note that a jar's button leaves. The right jar's is like any other's.
func (s scene) tap(caught faery.Ball) string {
	return tapNote + "=" + s.number() + " " + caught.String()
}

// tapped returns what the player has tapped since the last roll, if anything.
func (s scene) tapped() string {
	if number, caught, _ := strings.Cut(s.Notes[tapNote], " "); number == s.number() {
		return caught
	}
	return ""
}

// number is the last roll's, as it is written in notes and ids.
func (s scene) number() string { return strconv.Itoa(len(s.View.Rolls)) }

func (s scene) marksOwn() bool { return s.Setting(marking) == markedByYou }

// holdsBack reports whether the last ball is still the player's to look for. A miss
// is held back too, or else to be asked at all would give away a hit.
func (s scene) holdsBack() bool {
	if !s.rolled || s.Over() || s.Replay || !s.marksOwn() || s.rolledItself() {
		return false
	}
	return !s.last.Hit || s.tapped() != s.last.Ball.String()
}

// overlooked returns the faery that the ball before last freed, if that was neither by a tap nor by auto-roll.
// She may have been marked for the player, who has only now chosen to mark, so nobody is to be blamed.
func (s scene) overlooked() (faery.Faery, bool) {
	before := len(s.View.Rolls) - 1
	if before < 1 {
		return 0, false
	}
	roll, number := s.View.Rolls[before-1], strconv.Itoa(before)
	return roll.Ball.Faery, roll.Hit && s.Notes[tapNote] != number+" "+roll.Ball.String() && s.Notes[autoNote] != number
}

// unmarked is a view as it would be if its last ball had missed.
func unmarked(v faery.View) faery.View {
	if last, _ := v.LastRoll(); last.Hit {
		v.Board[last.Ball.Column][last.Row].Cleared = false
	}
	return v
}
