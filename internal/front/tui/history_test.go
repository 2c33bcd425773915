package tui_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
)

func TestAnotherDayBeginsWhereTheLastLeftOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		<-time.After(time.Until(time.Date(2030, 1, 2, 15, 4, 0, 0, time.Local)))
		data := t.TempDir()
		d := drive(t, scenario{game: "uno", setup: sevenCards, data: data}, 80, 24)
		d.press("enter wait + esc down o")
		d.click("Lives")
		d.click("Play ]")

		d = drive(t, scenario{data: data}, 80, 24)
		d.want("Continue UNO against Robin, 6 cards to 2 today 15:04")
		d.press("enter")
		d.want("Robin plays green 1", "You have 6 cards")
		d.press("esc down enter")
		d.want("Lives 7")
		d.press("esc")
		d.click("Settings")
		d.want("Pace ‹ fast ›")
	})
}

func TestEachPlayerHasTheirOwnGamesAndStatistics(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "bingo", data: t.TempDir(), unseeded: true, nameless: true}, 80, 24)
		d.press("B o enter q wait enter r esc")
		d.want("Continue", "best 0", "Bo is playing")
		d.click("Switch player")
		d.click("Somebody new")
		d.press("C y enter")
		d.want("Cy is playing")
		d.wantNo("Continue")
		d.wantNo("best 0")
		d.click("Switch player")
		d.click("Bo ]")
		d.want("Continue")
		d.click("Statistics")
		d.want("Bo's statistics", "1 game. Streak 0, best 0.")
	})
}

func TestHistoryExportsForgetsAndImports(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Chdir(t.TempDir())
		d := drive(t, scenario{game: "hangman", setup: otter, data: t.TempDir()}, 40, 16)
		d.press("x esc")
		d.click("History")
		d.press("e enter")
		d.want("Exported to")
		d.press("e enter")
		d.want("already a file")
		d.press("esc f enter")
		d.want("5 lives left")
		d.press("f down enter")
		d.want("No games yet")

		files, _ := filepath.Glob("*.json")
		if len(files) != 1 || os.Rename(files[0], "g") != nil {
			t.Fatalf("the exports are %v", files)
		}
		d.press("enter g enter enter")
		d.want("Wrong X")
	})
}

func TestAReplayShowsEveryHandOnlyOnceTheGameIsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := `{"hands": [["g3","g4"], ["g1","bskip","y9"]], "top": "g7", "first": 0}`
		d := drive(t, scenario{game: "uno", setup: setup, data: t.TempDir()}, 80, 24)
		d.press("enter wait esc")
		d.click("History")
		d.press("r right right")
		d.want("Move 2 of 2: Robin plays green 1.")
		d.wantNo("Skip")

		d.press("esc enter enter wait esc r right right right right left left")
		d.want("Move 1 of 3: You play green 3.", "BSkip")
		d.wantGolden()
	})
}

func TestTroubleSavingIsSaidOnceAndInFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		if err := os.WriteFile(filepath.Join(data, "parlour.db"), []byte("junk"), 0o600); err != nil {
			t.Fatal(err)
		}
		d := drive(t, scenario{game: "uno", data: data}, 40, 16)
		d.press("wait")
		d.want("not being saved", "another folder.")
		d.press("d wait")
		d.wantNo("not being saved")
	})
}

func TestANarrowHistoryTellsTheChosenGameInFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "bingo", setup: bingoWith(1), data: t.TempDir()}, 40, 16)
		d.press("r q wait esc")
		d.click("History")
		d.want("Faery Bingo with 1 freed: the Wishing Wand")
	})
}

func TestTheWheelAndTheArrowsChooseAGameInTheHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: otter, data: t.TempDir()}, 80, 24)
		d.press("x esc")
		d.click("Faery Bingo")
		d.press("r esc")
		d.click("History")
		d.want("▸ Faery Bingo")
		d.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
		d.want("▸ Hangman")
		d.press("down up")
		d.want("▸ Faery Bingo")
	})
}
