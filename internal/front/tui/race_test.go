package tui_test

import (
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
)

func TestARaceInTheFullScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "hangman", game.Values{"mode": "race", "count": "1", "lives": "2", "teams": "2"}, "Ada", "Bo")
		ada, bo, onlooker := c[0], c[1], c[2]
		ada.press("enter")
		c.pass(time.Second)
		ada.press("enter q q enter")
		ada.want("Word 1 of 1", "Team Owls")
		ada.press("enter z z enter")
		c.pass(time.Second)
		ada.want("Out of lives this time.")
		onlooker.want("1 of 2 finished.")
		ada.press("ctrl+o")
		ada.click("Show the answer")
		c.pass(time.Second)
		onlooker.want("That was a hard one.")
		c.pass(5 * time.Second)
		ada.want("The race is over.", "Teams")
		ada.press("r")
		ada.want("Everybody, word by word", "missed")
		ada.press("esc m")
		c.pass(time.Second)
		bo.want("Word 1 of 1", "Enter a single letter")
	})
}
