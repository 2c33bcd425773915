package tui_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front"
	"parlour/internal/paint"
)

func TestAKeyTypedJustBeforeTheEndDoesNotDismissIt(t *testing.T) {
	d := drive(t, scenario{game: "uno", setup: lastCard}, 80, 24)
	for range 30 { // Enter, held down
		d.press("enter")
		d.wait(50 * time.Millisecond)
		d.want("You win")
	}
	d.press("wait enter")
	d.want("You have 7 cards")
}

func TestTheComputerMovesOneAtATimeAndWaitsForTheHelp(t *testing.T) {
	d := drive(t, scenario{game: "uno", setup: `{"hands": [["g3","b1"], ["gskip","g1","y2"]], "top": "g7", "first": 0}`}, 80, 24)
	d.press("enter ? wait esc")
	d.want("Robin plays green Skip")
	d.wantNo("green 1")
	d.press("d")
	d.want("It is not your turn")
	d.wait(d.visit.Pause())
	d.want("Robin plays green 1", "Your turn")
	if len(d.timers) > 0 {
		t.Error("an idle screen has a timer running")
	}
}

func TestAnExchangeInBothDirections(t *testing.T) {
	d := drive(t, scenario{game: "uno", setup: `{"hands": [["bskip","b1"], ["r1","y2"]], "top": "r7", "first": 0}`}, 80, 24)
	d.press("x enter wait")
	d.want("Robin gives you red 1 for blue Skip")

	d = drive(t, scenario{game: "uno", setup: `{"hands": [["r1","r2"], ["bskip","y3"]], "top": "r7", "first": 1}`}, 80, 24)
	d.press("wait")
	d.want("give a red card")
	d.press("right enter")
	d.want("You give Robin red 2")
}

func TestAChallenge(t *testing.T) {
	d := drive(t, scenario{game: "uno", setup: `{"hands": [["r1","r2"], ["wild+4","y3","y4"]], "top": "r7", "first": 1}`}, 80, 24)
	d.press("wait")
	d.click("Challenge")
	d.want("who holds yellow 3", "It was honest", "You have 8 cards")
}

func TestTheMouseAlonePlaysOnALargeTerminal(t *testing.T) {
	d := drive(t, scenario{game: "hangman", setup: `{"word": "jq"}`}, 200, 60)
	d.click("J")
	d.click("Q")
	d.press("wait")
	d.want("You win")
	d.click("esc menu")
	d.click("Faery Bingo")
	d.click("▸ ROLL")
	d.click("QUIT")
	d.want("Ball 1 of 40")
	d.wantNo("ROLL")
}

func TestArrowsAndEnterAlonePlayHangman(t *testing.T) {
	d := drive(t, scenario{game: "hangman", setup: `{"word": "boa"}`}, 80, 24)
	d.press("right enter right enter down enter")
	d.want("You win")
}

func TestAGameLeftForTheMenuCanBeContinued(t *testing.T) {
	d := drive(t, scenario{game: "hangman", setup: otter}, 80, 24)
	d.press("x esc")
	d.want("Continue")
	d.press("enter")
	d.want("Wrong X")
}

func TestOptionsReachTheGameAndABadFileCostsNothing(t *testing.T) {
	d := drive(t, scenario{}, 80, 24)
	d.press("o right right down enter n o p e enter")
	d.want("no such file")
	d.press("esc down enter")
	d.want("Lives 8")
}

func TestPeopleSharingAKeyboardNeverSeeEachOthersCards(t *testing.T) {
	setup := `{"hands": [["g3","bskip"], ["g1","yrev"]], "top": "g7", "first": 0}`
	d := drive(t, scenario{game: "uno", setup: setup, options: front.Options{"players": "me,me"}}, 80, 24)
	d.want("Pass the keyboard to Ada")
	d.wantNo("Skip")
	d.press("enter enter")
	d.wantNo("Rev")
	d.press("enter")
	d.want("Pass the keyboard to Player 2")
	d.press("enter")
	d.want("Rev")
	d.wantNo("Skip")
}

func TestATinyTerminalGetsANoticeAndTheWayOutStillWorks(t *testing.T) {
	d := drive(t, scenario{game: "hangman", setup: otter}, 39, 16)
	d.want("40x16")
	d.press("x")
	for _, size := range [][2]int{{0, 0}, {1, 1}, {5, 2}, {80, 3}, {2, 50}, {40, 16}} {
		d.resize(size[0], size[1])
	}
	d.want("Wrong none")
	d.resize(10, 5)
	d.press("ctrl+c")
	if d.ended != (tea.InterruptMsg{}) {
		t.Errorf("Ctrl-C gave %v", d.ended)
	}
	d.press("esc esc")
	if d.ended != (tea.QuitMsg{}) {
		t.Errorf("Esc gave %v", d.ended)
	}
}

// The driver fails on anything clipped, so this tries every screen at many sizes.
func TestRandomKeysAndClicksNeverBreakAScreen(t *testing.T) {
	keys := strings.Fields("enter enter enter enter left right up down space tab wait wait d x a c p r g e t o ? ж 7 ctrl+r")
	longest := fmt.Sprintf(`{"word": %q, "clue": %q}`, strings.Repeat("abcdefghi klmnopqrstuvwxyz", 8)[:200], strings.Repeat("clue ", 40))
	for i, s := range []scenario{
		{},
		{game: "hangman", options: front.Options{"lives": "12"}},
		{game: "hangman", setup: longest, options: front.Options{"lives": "12"}},
		{game: "hangman", setup: `{"word": "日本語"}`},
		{game: "bingo"},
		{game: "uno"},
		{game: "uno", options: front.Options{"players": "me,normal,me"}},
		{game: "uno", options: front.Options{"players": tenPlayers}, setup: fortyCards()},
	} {
		t.Run(fmt.Sprint(s.game, i), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(i), 1))
			s.ascii, s.data = i > 3, t.TempDir()
			d := drive(t, s, 40, 16)
			for range 200 {
				switch random.IntN(12) {
				case 0:
					d.resize(40+random.IntN(3)*random.IntN(30), 16+random.IntN(3)*random.IntN(6))
				case 1:
					d.resize(80, 24)
				case 2, 3:
					d.send(tea.MouseClickMsg{X: random.IntN(80), Y: random.IntN(24), Button: tea.MouseLeft})
				default:
					d.press(keys[random.IntN(len(keys))])
				}
				if d.visit.Adapt(paint.Theme{}).ASCII && strings.ContainsFunc(d.screen(), func(r rune) bool { return r > unicode.MaxASCII && !unicode.IsLetter(r) }) {
					t.Fatalf("the art is not ASCII:\n%s", d.screen())
				}
			}
		})
	}
}
