package tui_test

import (
	"testing"
	"testing/synctest"

	"parlour/internal/game/gametest/sticks"
)

func withSticks(setup string) scenario {
	return scenario{only: sticks.Spec(), look: sticks.Look(), game: "sticks", setup: setup}
}

func TestAGameWithNoSceneIsPlayedToItsEndAndReplayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withSticks(`{"sticks": 10, "turn": 0}`)
		s.data = t.TempDir()
		d := drive(t, s, 40, 16)
		d.want("10 sticks are left.", "||||||||||", "How many do you take?")
		d.press("right enter")
		d.want("You take 2.", "Robin is thinking...")
		d.wantNo("[ 3 ]")
		d.press("wait")
		d.want("Robin takes 1.", "7 sticks are left.")
		d.press("3 enter wait")
		d.want("3 sticks are left.")
		d.click("3 ]")
		d.press("wait")
		d.want("You win!", "play again")

		d.press("esc")
		d.click("History")
		d.want("Sticks with 0 sticks left")
		d.press("r right")
		d.want("Move 1 of 5: You take 2.", "8 sticks are left.")
	})
}

func TestAGameWithNoSceneHasItsHelpAndAnotherDeal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, withSticks(`{"sticks": 1, "turn": 1}`), 80, 24)
		d.press("wait")
		d.want("Robin wins!")
		d.press("?")
		d.want("Whoever takes the last wins.")
		d.press("esc enter")
		d.want("21 sticks are left.")
	})
}
