package tui_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/tui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/sweep"
)

func TestAKeyTypedJustBeforeTheEndDoesNotDismissIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: lastCard}, 80, 24)
		for range 30 { // Enter, held down
			d.press("enter")
			d.wait(50 * time.Millisecond)
			d.want("You win")
		}
		d.press("wait enter")
		d.want("You have 7 cards")
	})
}

func TestTheComputerMovesOneAtATimeAndWaitsForTheHelp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: `{"hands": [["g3","b1"], ["gskip","g1","y2"]], "top": "g7", "first": 0}`}, 80, 24)
		d.press("enter ? wait esc")
		d.want("Robin plays green Skip")
		d.wantNo("green 1")
		d.press("d")
		d.want("It is not your turn")
		d.wait(d.player.Settings.Pause())
		d.want("Robin plays green 1", "Your turn")
		d.wantIdle()
	})
}

func TestAnExchangeInBothDirections(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: `{"hands": [["bskip","b1"], ["r1","y2"]], "top": "r7", "first": 0}`}, 80, 24)
		d.press("x enter wait")
		d.want("Robin gives you red 1 for blue Skip")

		d = drive(t, scenario{game: "uno", setup: `{"hands": [["r1","r2"], ["bskip","y3"]], "top": "r7", "first": 1}`}, 80, 24)
		d.press("wait")
		d.want("give a red card")
		d.press("right enter")
		d.want("You give Robin red 2")
	})
}

func TestAChallenge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: `{"hands": [["r1","r2"], ["wild+4","y3","y4"]], "top": "r7", "first": 1}`}, 80, 24)
		d.press("wait")
		d.click("Challenge")
		d.want("who holds yellow 3", "It was honest", "You have 8 cards")
	})
}

func TestTheMouseAlonePlaysOnALargeTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: `{"word": "jq"}`}, 200, 60)
		d.clickAt(76, 42) // the J and the Q, in large type
		d.clickAt(173, 42)
		d.press("wait")
		d.want("You win")
		d.click("esc menu")
		d.click("Faery Bingo")
		d.click("▸ ROLL")
		d.click("QUIT")
		d.want("Ball 1 of 40")
		d.wantNo("ROLL")
	})
}

func TestArrowsAndEnterAlonePlayHangman(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: `{"word": "boa"}`}, 80, 24)
		d.press("right enter right enter down enter")
		d.want("You win")
	})
}

func TestAGameLeftForTheMenuCanBeContinued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: otter}, 80, 24)
		d.press("x esc")
		d.want("Continue")
		d.press("enter")
		d.want("Wrong X")
	})
}

func TestAFileIsPickedOnTheOptionsScreenAndABadOneCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Chdir(t.TempDir())
		if err := errors.Join(os.Mkdir("lists", 0o700), os.WriteFile("lists/a.pdf", []byte("%PDF-1.4"), 0o600),
			os.WriteFile("lists/b.csv", []byte("Hint;Word\r\nIt hoots;owl\r\n"), 0o600)); err != nil {
			t.Fatal(err)
		}
		d := drive(t, scenario{}, 80, 24)
		d.press("o")
		d.click("Lives")
		d.click("Own file")
		d.press("enter enter")
		d.want("PDF")
		d.press("down enter")
		d.want("owl - It hoots")
		d.press("enter")
		d.want("Own file b.csv")
		d.click("Play ]")
		d.press("tab")
		d.want("Lives 7", "It hoots")
	})
}

func TestFriendsTakeTurnsToTypeAWordUnseen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", options: game.Values{"mode": "friend"}}, 80, 24)
		d.press("z e b r a")
		d.wantNo("zebra")
		d.press("enter")
		d.want("Over to Player 2.")
		d.press("z e b r a wait")
		d.want("Player 2 wins!")
		d.press("enter")
		d.want("Player 2 chooses the word, and Ada will guess it")
	})
}

func TestTheComputerGuessesFromMarkedBlanks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		list := filepath.Join(t.TempDir(), "list")
		if err := os.WriteFile(list, []byte("anna\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		d := drive(t, scenario{game: "hangman", options: game.Values{"mode": "solve", "words": list}}, 80, 24)
		d.press("left left enter wait")
		d.want("I guess N")
		d.press("enter wait")
		d.want("I know no word like that")
		d.press("u right right enter 3 down enter wait 1")
		d.click("_")
		d.press("d")
		d.want("I have it! The answer is anna.")
	})
}

func TestPeopleSharingAKeyboardNeverSeeEachOthersCards(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := `{"hands": [["g3","bskip"], ["g1","yrev"]], "top": "g7", "first": 0}`
		d := drive(t, scenario{game: "uno", setup: setup, options: game.Values{"players": "me,me"}}, 80, 24)
		d.want("Pass the keyboard to Ada")
		d.wantNo("Skip")
		d.press("enter enter")
		d.wantNo("Rev")
		d.press("enter")
		d.want("Pass the keyboard to Player 2")
		d.press("enter")
		d.want("Rev")
		d.wantNo("Skip")
	})
}

func TestATinyTerminalGetsANoticeAndTheWayOutStillWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: otter}, 39, 16)
		d.want("40x16")
		d.press("x")
		for _, size := range [][2]int{{0, 0}, {1, 1}, {5, 2}, {80, 3}, {2, 50}, {40, 16}} {
			d.resize(size[0], size[1])
		}
		d.want("Wrong none")
		d.resize(10, 5)
		d.press("ctrl+c")
		if !d.ended || !errors.Is(d.err, context.Canceled) {
			t.Errorf("after Ctrl-C, ended is %v with %v", d.ended, d.err)
		}
		d = drive(t, scenario{game: "hangman", setup: otter}, 10, 5)
		d.press("esc esc")
		if !d.ended || d.err != nil {
			t.Errorf("after Esc, ended is %v with %v", d.ended, d.err)
		}
	})
}

// The driver fails on anything clipped, so this tries every screen at many sizes.
func TestRandomKeysAndClicksNeverBreakAScreen(t *testing.T) {
	// Some keys write files, and the file picker can climb: it must meet nothing but empty folders.
	deep := filepath.Join(t.TempDir(), strings.Repeat("up/", 30))
	if err := os.MkdirAll(deep, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(deep)
	keys := strings.Fields("enter enter enter enter left right up down space tab wait wait d x a c p r g e t o u k j s ? ж 7 ctrl+r")
	longest := fmt.Sprintf(`{"word": %q, "clue": %q}`, strings.Repeat("abcdefghi klmnopqrstuvwxyz", 8)[:200], strings.Repeat("clue ", 40))
	for i, s := range []scenario{
		{},
		{game: "hangman", options: game.Values{"lives": "12"}},
		{game: "hangman", setup: longest, options: game.Values{"lives": "12"}},
		{game: "hangman", setup: `{"word": "日本語"}`},
		{game: "hangman", options: game.Values{"mode": "solve", "pack": "phrases", "picture": "flower"}},
		{game: "hangman", options: game.Values{"mode": "evil", "pack": "french", "accents": "strict", "picture": "snowman"}},
		{game: "hangman", options: game.Values{"mode": "friend"}},
		{game: "party", options: game.Values{"kind": "90"}},
		{game: "party", options: game.Values{"kind": "words", "pack": "phrases", "size": "5"}},
		{game: "party", options: game.Values{"kind": "faery", "count": "0"}},
		{game: "bingo"},
		{game: "uno"},
		{game: "uno", options: game.Values{"players": "me,easy,me,easy", "rules": "official", "with": "stacking,seven-zero,jump-in,exchange", "to": "50"}},
		{game: "uno", options: game.Values{"players": "me,normal,me"}},
		{game: "uno", options: game.Values{"players": tenPlayers}, setup: fortyCards()},
	} {
		t.Run(fmt.Sprint(s.game, i), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				random := rand.New(rand.NewPCG(uint64(i), 1))
				s.ascii, s.data = i%2 == 1, t.TempDir()
				if !s.ascii { // Other languages' punctuation is not ASCII.
					s.language = msg.Languages()[i/2%len(msg.Languages())]
				}
				d := drive(t, s, 40, 16)
				for range sweep.Size(60, 200) {
					switch random.IntN(12) {
					case 0:
						d.resize(40+random.IntN(3)*random.IntN(30), 16+random.IntN(3)*random.IntN(6))
					case 1:
						d.resize(usualOrLarge(random))
					case 2, 3:
						d.clickAnywhere(random)
					default:
						d.press(keys[random.IntN(len(keys))])
					}
					if front.Adapt(paint.Theme{}, &d.player.Settings).ASCII && strings.ContainsFunc(d.screen(), func(r rune) bool { return r > unicode.MaxASCII && !unicode.IsLetter(r) }) {
						t.Fatalf("the art is not ASCII:\n%s", d.screen())
					}
					d.comeBack()
				}
			})
		})
	}
}

// usualOrLarge favours the least of the large sizes, where things are tightest and frames are quickest.
func usualOrLarge(random *rand.Rand) (width, height int) {
	if random.IntN(2) == 0 {
		return 80, 24
	}
	return 100 + random.IntN(1+random.IntN(157)), 30 + random.IntN(1+random.IntN(51))
}

func (d *driver) clickAnywhere(random *rand.Rand) {
	d.t.Helper()
	d.send(tea.MouseClickMsg{X: random.IntN(d.size.Width), Y: random.IntN(d.size.Height), Button: tea.MouseLeft})
}

// comeBack starts the program again if a random key has quit it.
func (d *driver) comeBack() {
	d.t.Helper()
	if d.ended && d.err == nil {
		d.run(func(*tui.App) {}, 80, 24)
	}
}

var official = game.Values{"rules": "official"}

func TestAPersonGetsAFairMomentToCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const setup = `{"hands": [["r1","b2"], ["g7","g2","g3"]], "top": "r5", "first": 0, "draw": ["y4","y6","y8"]}`
		for keys, want := range map[string]string{"enter": "Robin passes", "": "Robin catches you"} {
			d := drive(t, scenario{game: "uno", setup: setup, options: official}, 80, 24)
			d.press("+ + enter")
			d.wait(1900 * time.Millisecond) // even at the instant pace
			d.want(`Quick, call "UNO!"`)
			d.press(keys + " wait")
			if d.want(want); keys != "" {
				d.wantNo("catches")
			}
		}
	})
}

func TestAPersonCanJumpInBeforeTheComputerMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := `{"hands": [["r5","b2","b3"], ["r1","g2"], ["r2","g3"]], "top": "r5", "first": 1}`
		d := drive(t, scenario{game: "uno", setup: setup, options: game.Values{"with": "jump-in", "players": "me,normal,normal"}}, 40, 16)
		d.wait(1900 * time.Millisecond)
		d.press("j wait")
		d.resize(80, 24)
		d.want("You jump in with red 5!", "Robin plays red 1")
	})
}

func TestASevenAsksWhomToSwapWith(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: `{"hands": [["r7","b2"]], "top": "r5", "first": 0}`, options: game.Values{"with": "seven-zero", "players": tenPlayers}}, 40, 16)
		d.press("enter left enter")
		d.resize(80, 24)
		d.want("You swap hands with Kite", "You have 7 cards")
	})
}

func TestTheScoreSheetHoldsPlayBetweenHands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: lastCard, options: game.Values{"to": "500"}}, 80, 24)
		d.press("enter enter wait")
		d.want("First to 500 points", "+51")
		d.press("r wait")
		d.want("Well played")
		d.press("esc enter wait")
		d.want("To 500 · You: 51 · Robin: 0", "Robin goes first", "Your turn")
	})
}

func TestAHintPointsAtItsMoveAndAReviewFindsTheSlip(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: `{"hands": [["g1","gskip"], ["g2"]], "top": "g7", "first": 0}`}, 80, 24)
		d.press("tab wait")
		d.want("Hint: play green Skip. You go again, with a card to play. Chance of winning")
		d.press("left enter wait r wait")
		d.want("You chose to play green 1", "Better was to play green Skip: 100%")
	})
}

func TestAHintLeavesASmallScreensHandInSight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: `{"hands": [["gskip","g1"], ["r1","r2","r3"]], "top": "g7", "first": 0}`}, 40, 16)
		d.press("tab wait")
		d.want("You go again")
		d.wantNo("Chance")
	})
}

func TestEverySwitchIsOnTheOptionsScreenAndInTheHelp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{}, 80, 24)
		d.press("down down o")
		d.click("parlour")
		d.click("Stack penalties")
		d.click("Call")
		d.click("one hand")
		d.click("Play ]")
		d.press("wait ?")
		for range 3 {
			d.press("down")
		}
		d.want("Official rules, a match to 100 points. Switched on: stack penalties.")
	})
}

func TestASwitchThatAddsPlayersKeepsTheCursor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{}, 80, 30)
		d.press("down down o")
		d.click("Partners")
		d.want("Player 4, team 2")
		d.want("Players opposite each other are a team")
	})
}

func TestALateCallOnASharedKeyboard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := `{"hands": [["r3","b1"], ["g1","g2"]], "top": "r5", "first": 0}`
		d := drive(t, scenario{game: "uno", setup: setup, options: game.Values{"players": "me,me", "rules": "official"}}, 80, 24)
		d.press("enter enter enter enter enter")
		d.want(`Ada calls "UNO!"`)
		d.wantNo("Catch")
	})
}

func TestAnAnswerCanBeTypedWithTheMouse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: `{"word": "z q", "clue": "Two letters"}`}, 80, 24)
		d.click("Hint")
		d.click("Hint")
		d.want("Lives 6")
		for _, label := range []string{"Guess the whole answer", " z ", "space", " 7 ", "delete", " q   r", "done"} {
			d.click(label)
		}
		d.want("You win!")
	})
}
