package tui_test

import (
	"testing"
	"testing/synctest"
)

func TestEscOnAnOptionsScreenDiscardsTheChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		d := drive(t, scenario{data: data}, 80, 24)
		d.press("o")
		untouched := d.screen()
		d.click("Lives")
		d.want("Lives ‹ 7 ›")
		d.press("esc")
		d.want("Your changes were not kept.")
		d.press("o right right esc o")
		if d.screen() != untouched {
			t.Errorf("the options are now:\n%s", d.screen())
		}
		d.press("esc enter")
		d.want("Lives 6")

		drive(t, scenario{data: data, game: "hangman", setup: otter}, 80, 24).want("Lives 6")
	})
}

func TestPlayKeepsAndRemembersTheOptions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		d := drive(t, scenario{data: data}, 80, 24)
		d.press("o")
		d.click("Lives")
		d.click("Play ]")
		d.want("Lives 7")

		d = drive(t, scenario{data: data}, 80, 24)
		d.press("o")
		d.want("Lives ‹ 7 ›")
		d.press("esc enter")
		d.want("Lives 7")
	})
}

func TestFriendsAreNamedOnTheOptionsScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		d := drive(t, scenario{data: data}, 80, 24)
		d.press("o")
		d.wantNo("Names")
		d.press("right down enter A l , A l enter")
		d.want("Two people would have the name")
		d.press("i enter")
		d.want("Al, Ali")
		d.click("Play ]")
		d.want("Al chooses the word, and Ali will guess it.")

		drive(t, scenario{data: data, game: "hangman"}, 80, 24).want("Al chooses the word, and Ali will guess it.")
	})
}

func TestAPartyIsTimedAsItsOptionsChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{data: t.TempDir()}, 80, 24)
		d.click("Bingo night")
		d.want("With 30 cards, a first win takes about")
		d.press("down right")
		d.want("With 60 cards, a first win takes about")
	})
}
