package tui_test

import (
	"os"
	"path/filepath"
	"regexp"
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
		d.want("The verdict on card 1 waits until the word is shown.")
		d.wantNo("It needs")
		d.wantNo("Card 1")
		d.press("esc")
		d.want("Call 1 of 90", "to show the word")

		d = drive(t, scenario{data: data}, 80, 24)
		d.press("enter")
		d.want("to show the word")
		d.press("c 1 enter space")
		d.want("Call 1 of 90", "The word is", "Card 1 does not have a line yet")
		d.press("w enter space")
		d.want("Call 2 of 90", "Latest first")

		d = drive(t, scenario{data: data}, 80, 24)
		d.press("enter")
		d.want("Press space to show the word.")
		d.press("space")
		d.want("Call 2 of 90", "Press space to call")
	})
}

func TestOneEnterTooManyCallsNoBall(t *testing.T) {
	for _, keys := range []string{"c 3 enter", "c 9 9 enter", "c enter", "z a enter", "b 2 enter", "t enter", "d x enter", "m up enter"} {
		synctest.Test(t, func(t *testing.T) {
			d := drive(t, scenario{game: "party"}, 80, 24)
			d.press("space " + keys + " enter")
			d.want("Call 1 of 75", "Latest first")
			d.press("enter")
			d.want("Call 2 of 75")
		})
	}
}

func TestAnEveningOfRoundsFromTheFirstCallToTheResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Chdir(t.TempDir())
		d := drive(t, scenario{data: t.TempDir(), game: "party", options: game.Values{"rounds": "2", "round-1": "Early bird: kite=£5, full=A hamper"}}, 80, 24)
		d.want("Round 1 of 2: Early bird", "For a kite: £5")
		d.press("space space u")
		d.want("Call 1 of 75", "is taken back")
		d.press("b 5 enter")
		d.want("Added 5 books, numbers 31 to 35.")
		d.press("p enter m")
		d.click("Print every book")
		d.press("enter")
		files, _ := filepath.Glob("*.html")
		if len(files) != 2 || !strings.HasSuffix(files[0], "-from-31.html") || sizeOf(t, files[0]) > sizeOf(t, files[1])/2 {
			t.Errorf("want a small file of the new books and a large one of all, not %v", files)
		}
		d.press("a wait c 7 enter i A n n enter")
		d.want("BINGO! Ann wins, with card 7.")
		d.press("enter")
		d.want("Won by Ann", "Press n to play for a full house.")
		d.press("n")
		d.want("For a full house: A hamper")
		d.press(">")
		d.want("Nobody has won yet.", "Round 1 of 2")
		d.press("l l >")
		d.want("Round 1 of 2")
		d.press(">")
		d.want("Round 2 of 2: Blue", "Call 0 of 75")
		d.press("<")
		d.want("Round 1 of 2", "Call 75 of 75")
		d.press("> > z T e a enter")
		d.want("For a line: Tea")
		d.press("e e wait v")
		d.want("The winners", "A kite", "£5", "Ann")
	})
}

func sizeOf(t *testing.T, path string) int64 {
	t.Helper()
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	return info.Size()
}

func TestAPatternIsChosenFromPicturesOrDrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "party"}, 40, 16)
		d.press("t k i t e")
		d.want("A kite", "1 of 4", "· · · ● ●")
		d.wait(1500 * time.Millisecond)
		d.want("2 of 4")
		d.press("wait enter wait")
		d.want("For a kite")
		d.wantIdle()

		d.press("d enter")
		d.want("needs at least one square")
		d.press("x . x / x enter")
		d.want("For a special shape", "● · ● · · ● · · · ·")
		d.press("d down space")
		d.click("·")
		d.click("Clear")
		d.press("space down space enter k")
		d.want("Call 0 of 15", "left out")
		d.press("space")
		d.want("── ── ──")
	})
}

func TestEveryWordIsCalledInTypeOfTheSameSize(t *testing.T) {
	for _, word := range []string{"el pez", "el ratón", "año", "straße", "l’œuf", "garçon", "7 × 8", "3.14", "¿qué?"} {
		synctest.Test(t, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.WriteFile("list", []byte(word+"\n"), 0o600); err != nil {
				t.Fatal(err)
			}
			d := drive(t, scenario{game: "party", options: game.Values{"kind": "words", "words": "list", "count": "0"}}, 80, 24)
			d.press("space")
			if rows := regexp.MustCompile(`(?m)^.*██`).FindAllString(d.screen(), -1); len(rows) < 5 {
				t.Errorf("%q is not in large type:\n%s", word, d.screen())
			}
		})
	}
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

func TestAnEndedPartyIsPlayedAgainFromHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		d := drive(t, scenario{data: data, game: "party"}, 80, 24)
		d.press("space wait e e wait")

		d = drive(t, scenario{data: data}, 80, 24)
		d.click("History")
		d.click("Play again")
		d.want("Call 0 of 75")
	})
}
