package tui_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"parlour/internal/game"
)

func TestUnoOnAProjector(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno", setup: sevenCards, options: game.Values{"players": "me,normal,normal,normal"}}, 160, 48)
		d.wantGolden()
	})
}

func TestTheMouseAlonePlaysLargeCards(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := `{"hands": [["g7","b1","wild"], ["r1","r2","r3","r4"], ["y1","y2"]], "top": "g5", "first": 0}`
		d := drive(t, scenario{game: "uno", setup: setup, options: game.Values{"players": "me,normal,normal", "with": "seven-zero"}}, 160, 48)
		d.click("W Wild")
		d.want("Which colour?")
		d.click("G 7")
		d.want("Swap hands with whom?")
		d.click("4 cards")
		d.want("You swap hands with Robin", "R 4")
	})
}

func TestALongPageUsesTheTerminalsHeight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "uno"}, 80, 24)
		d.press("?")
		d.want("Lines 1 to 18 of")
		d.resize(80, 30)
		d.want("Lines 1 to 24 of")
		d.resize(160, 80)
		d.wantNo("Lines 1 to")
		d.resize(80, 24)
		d.press("esc esc down down down o right right right")
		d.want("▼")
		d.resize(120, 40)
		d.wantNo("▼")
	})
}

func TestTheHandOverAndTheLobbyAreReadAcrossARoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := drive(t, scenario{game: "uno", options: game.Values{"players": "me,me"}}, 80, 24)
		for _, d := range []*driver{shared, gather(t, "uno", nil, "Ada")[0]} {
			d.resize(160, 48)
			rows := 0
			for line := range strings.Lines(d.screen()) {
				rows += min(1, strings.Count(line, "█"))
			}
			if rows < 10 {
				t.Errorf("the large type is %d rows high:\n%s", rows, d.screen())
			}
		}
	})
}
