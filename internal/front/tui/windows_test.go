package tui_test

import (
	"strings"
	"testing"
	"testing/synctest"
)

func TestAMoveInAGameThatAnotherWindowHasPlayedOnIsNotMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		one := drive(t, scenario{game: "hangman", setup: otter, data: data}, 80, 24)
		one.press("x")
		other := drive(t, scenario{data: data}, 80, 24)
		other.press("enter y")
		one.press("z")
		one.want("moved on in another window", "Wrong X Y")
		one.wantNo("X Y Z")

		other.press("s e a o t r wait")
		result := strings.TrimSpace(strings.Split(other.screen(), "\n")[21])
		one.press("z")
		one.want("This game was finished in another window. " + result)
	})
}
