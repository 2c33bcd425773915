package tui_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// wantEverySize goes through the sizes at which art that scales is laid out differently. The driver fails if one clips.
func (d *driver) wantEverySize() {
	d.t.Helper()
	for _, size := range [][2]int{{99, 29}, {100, 30}, {100, 80}, {111, 33}, {120, 36}, {133, 39}, {140, 40}, {190, 50}, {256, 30}, {256, 80}, {160, 48}} {
		d.resize(size[0], size[1])
	}
}

// wantProjected compares the screen at 160×48 with a golden file, after replacing whatever differs from run to run.
func (d *driver) wantProjected(oldnew ...string) {
	d.t.Helper()
	d.wantEverySize()
	d.wantFile(strings.NewReplacer(oldnew...).Replace(d.screen()))
}

func (d *driver) clickAt(x, y int) {
	d.t.Helper()
	d.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
}

var calls = strings.Repeat("space ", 28)

type projected struct {
	scenario
	keys string
}

func TestOnAProjector(t *testing.T) {
	for name, c := range map[string]projected{
		"hangman": {scenario{game: "hangman", setup: `{"word": "Piña façade", "clue": "The front of a house that is shaped like a fruit"}`}, "n c a x y z tab"},
		"faery":   {scenario{game: "bingo", setup: bingoWith(4)}, "r r r r wait"},
		"caller":  {scenario{game: "party", options: game.Values{"kind": "90"}}, "y " + calls},
		"check":   {scenario{game: "party"}, calls + "c 7 enter"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d := drive(t, c.scenario, 80, 24)
				d.press(c.keys)
				d.wantProjected()
			})
		})
	}
}

func TestArtThatScalesNeverClips(t *testing.T) {
	teams := func(names string) game.Values { return game.Values{"teams": names, "count": "1"} }
	words := game.Values{"kind": "words", "pack": "animals"}
	for name, c := range map[string]projected{
		"sentence":       {scenario{game: "hangman", setup: sentence, options: game.Values{"lives": "12"}}, "e o u"},
		"long word":      {scenario{game: "hangman", setup: `{"word": "Donaudampfschifffahrtsgesellschaftskapitän"}`}, "a"},
		"japanese":       {scenario{game: "hangman", setup: `{"word": "ひらがな 日本語"}`}, "ひ right"},
		"ascii":          {scenario{game: "hangman", setup: `{"word": "Ça été"}`, ascii: true}, "c e right"},
		"lost":           {scenario{game: "hangman", setup: otter}, "b c d f g h wait"},
		"length":         {scenario{game: "hangman", options: game.Values{"mode": "solve", "pack": "animals"}}, "9 " + strings.Repeat("right ", 9)},
		"friend":         {scenario{game: "hangman", options: game.Values{"mode": "friend"}}, ""},
		"teams":          {scenario{game: "hangman", setup: sentence, options: teams("Owls,Füchse")}, "t"},
		"end of round":   {scenario{game: "hangman", setup: otter, options: teams("Owls,赤い狐")}, "s e a o t r wait"},
		"faery start":    {scenario{game: "bingo", ascii: true}, ""},
		"faery castle":   {scenario{game: "bingo", setup: bingoWith(11)}, strings.Repeat("r ", 11) + "q wait"},
		"eyes down":      {scenario{game: "party"}, ""},
		"75 balls":       {scenario{game: "party", ascii: true}, "y k space"},
		"faery balls":    {scenario{game: "party", options: game.Values{"kind": "faery"}}, "space"},
		"clue":           {scenario{game: "party", options: words}, "space w space"},
		"checked words":  {scenario{game: "party", options: words}, "space c 7 enter"},
		"checked ticket": {scenario{game: "party", options: game.Values{"kind": "90"}}, "space c 7 enter"},
		"list of calls":  {scenario{game: "party"}, "space space l"},
		"patterns":       {scenario{game: "party"}, "t down"},
		"easel":          {scenario{game: "party"}, "d x . x"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c.language = msg.Prefer("de") // Its words are the longest.
				d := drive(t, c.scenario, 80, 24)
				d.press(c.keys)
				d.wantEverySize()
			})
		})
	}
}

func TestARaceOnAProjector(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "hangman", game.Values{"mode": "race", "count": "1", "teams": "2"}, "Ada", "Bo")
		ada, onlooker := c[0], c[2]
		ada.press("enter")
		c.pass(time.Second)
		ada.wantEverySize()
		onlooker.wantEverySize()
		ada.press("ctrl+o")
		ada.click("Show the answer")
		for _, wait := range []time.Duration{time.Second, 5 * time.Second} {
			c.pass(wait)
			onlooker.wantEverySize()
			onlooker.want("████")
		}
	})
}

func TestLargeKeysAndBlanksCanBeClicked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: otter}, 160, 48)
		d.clickAt(60, 28)
		d.want("Correct A")

		d = drive(t, scenario{game: "hangman", options: game.Values{"mode": "solve", "pack": "animals"}}, 160, 48)
		d.clickAt(54, 24)
		d.press("enter wait")
		d.want("up to 5")
		d.clickAt(80, 8)
		d.want("That is all")
	})
}

func TestAScriptThatTheFontLacksIsInOrdinaryText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{game: "hangman", setup: `{"word": "θάλασσα"}`}, 160, 48)
		d.press("α λ")
		d.want("_ ά λ α _ _ α")
	})
}

func TestACardOnAProjector(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "bingo", nil, "Ada", "Bo")
		c[0].press("enter")
		c.pass(time.Minute)
		c[1].wantProjected(c.code(), "CODES")
	})
}
