package tui_test

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
)

func TestABingoNightFromTheMenuToAFullHouse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Chdir(t.TempDir())
		data := t.TempDir()
		d := drive(t, scenario{data: data}, 80, 24)
		d.click("Bingo night")
		d.click("Play ]")
		d.press("p enter")
		d.want("open this in a browser")
		if files, _ := os.ReadDir("."); len(files) != 1 || !strings.HasSuffix(files[0].Name(), ".html") {
			t.Fatalf("the files written are %v", files)
		}
		d.press("a")
		d.wait(10 * time.Second)
		d.press("c 3 enter wait")
		d.want("Call 3 of 75", "Card 3 does not have a line yet")

		d = drive(t, scenario{data: data}, 80, 24)
		d.press("enter n n n n a wait")
		d.want("Call 75 of 75", "For a full house")
		d.wantNo("wins")
		d.press("c 3 0 enter")
		d.want("BINGO! Card 30 wins.")
		d.press("e")
		d.want("Press End again")
		d.press("e wait")
		d.want("The party is over: card 30 won a full house.")
	})
}

func TestAClueCanComeBeforeItsWord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Chdir(t.TempDir())
		if err := os.WriteFile("list", []byte("éclair - A long cream cake\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		d := drive(t, scenario{game: "party", options: game.Values{"kind": "words", "words": "list", "count": "0"}}, 80, 24)
		d.press("w space")
		d.want("A long cream cake")
		d.wantNo("Latest first")
		d.press("space")
		d.want("Latest first: éclair")
	})
}

func TestAWordStaysHiddenThroughACheckAndAResume(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		d := drive(t, scenario{data: data, game: "party", options: game.Values{"kind": "words", "pack": "animals"}}, 80, 24)
		d.press("w space c 1 enter")
		d.want("Card 1 does not have a line yet")
		d.press("esc")
		d.want("Call 1 of 90", "to show the word")

		d = drive(t, scenario{data: data}, 80, 24)
		d.press("enter esc")
		d.want("to show the word")
		d.press("c 1 enter space")
		d.want("Call 1 of 90", "Latest first")
	})
}

func TestASmallScreenDrawsEachPatternUntilTheNextCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "party", options: game.Values{"kind": "75"}}, 40, 16)
		d.want("● ● ● ● ●")
		d.press("space")
		d.want("71 72 73")
		d.press("n n")
		d.want("● · · · ●")
		d.press("space")
		d.wantNo("●")
	})
}

func TestEveryCallCanBeListed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "party", options: game.Values{"kind": "words", "pack": "animals"}}, 80, 24)
		d.press("a wait l")
		d.want("Call 90 of 90", "Latest first")
		d.wantNo("…")
		d.wantNo("For a line")
		d.press("esc")
		d.want("For a line")
	})
}

func TestTheBallRollsInWithoutHoldingUpAKeyOrRunningOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "bingo", setup: bingoWith(2)}, 80, 24)
		d.press("r r")
		d.want("Ball 2 of 40", "Yani flies free!")
		d.wantNo("the faery of")
		d.wait(time.Second)
		d.want("the faery of sunshine")
		d.wantIdle()
	})
}
