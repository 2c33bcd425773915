package tui_test

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/sweep"
)

var markOrLetter = regexp.MustCompile(`\{\w+\}|</?em>|[a-zA-Z]`)

// pseudoLanguage translates every pattern, letter for letter, so that English which is no message stands out.
func pseudoLanguage() *msg.Language {
	return msg.NewLanguage("bg", func(s msg.Source) (forms []string) {
		for _, pattern := range []string{s.Text, s.Plural} {
			forms = append(forms, markOrLetter.ReplaceAllStringFunc(pattern, func(found string) string {
				switch {
				case len(found) > 1:
					return found
				case found < "a":
					return string('А' + rune(found[0]-'A'))
				}
				return string('а' + rune(found[0]-'a'))
			}))
		}
		return forms
	})
}

// untranslated are names (a seat with none is saved as Player 2), what is printed on keys, and commands.
var untranslated = strings.Fields(`Ada Bo Onlooker Robin Player PARLOUR BINGO UNO ctrl pgup pgdn home end ssh join English Espa Fran ais Deutsch`)

var latinWord = regexp.MustCompile(`[a-zA-Z]{3,}`)

// wantNoEnglish presses keys, and looks at the screen before and after each.
func (d *driver) wantNoEnglish(keys string, own ...string) {
	d.t.Helper()
	for _, key := range append([]string{""}, strings.Fields(keys)...) {
		d.press(key)
		games, _ := d.player.History.List(d.t.Context(), 10)
		for _, entry := range games {
			own = append(own, entry.ID)
		}
		for _, word := range latinWord.FindAllString(d.screen(), -1) {
			if !slices.Contains(untranslated, word) && !slices.ContainsFunc(own, func(text string) bool { return strings.Contains(text, word) }) {
				d.t.Errorf("%q is not translated:\n%s", word, d.screen())
				own = append(own, word)
			}
		}
	}
}

// A tour is some keys that lead through a game's screens.
type tour struct {
	scenario
	keys string
	own  string // the game's own words
}

func tours() map[string]tour {
	return map[string]tour{
		"menu":            {keys: "? esc up enter down down right down right enter esc up enter down esc up enter down enter esc esc up enter down esc up enter"},
		"uno options":     {keys: "down down o " + strings.Repeat("down right ", 8)},
		"hangman options": {keys: "o right right right " + strings.Repeat("down ", 12)},
		"party options":   {keys: "down down down enter left left " + strings.Repeat("down ", 8), own: "animals"},
		"hangman":         {scenario{game: "hangman", setup: `{"word": "ox"}`}, "? space space esc z z tab enter esc o x wait esc", ""},
		"hangman friend":  {scenario{game: "hangman", options: game.Values{"mode": "friend"}}, "o x enter o x wait", ""},
		"hangman solve":   {scenario{game: "hangman", options: game.Values{"mode": "solve"}}, "enter wait enter wait", ""},
		"bingo":           {scenario{game: "bingo", setup: bingoWith(2)}, "? space esc r wait r wait r wait q wait", "Faer Yani Bezo Dasy Lena Qige Ezen"},
		"party":           {scenario{game: "party"}, "? space esc space l esc c 1 enter n m esc t esc z esc i esc u y space e e wait", ""},
		"uno":             {scenario{game: "uno", setup: sevenCards}, "? space space esc tab a + enter wait d wait esc up up up up enter r right right", ""},
		"uno's end":       {scenario{game: "uno", setup: lastCard, options: game.Values{"to": "200"}}, "enter wait r wait esc enter wait", ""},
		"uno shared":      {scenario{game: "uno", setup: sevenCards, options: game.Values{"players": "me,me"}}, "enter enter enter enter", ""},
		"sticks":          {withSticks(`{"sticks": 2, "turn": 0}`), "? esc enter wait esc", ""},
	}
}

func TestEveryScreenIsWordedInThePlayersLanguage(t *testing.T) {
	for name, c := range tours() {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c.language, c.data = pseudoLanguage(), t.TempDir()
				drive(t, c.scenario, 80, 24).wantNoEnglish(c.keys, c.own)
			})
		})
	}
}

// screensOf takes a tour, and returns what is on show at each step.
func screensOf(t *testing.T, c tour, in *msg.Language, size image.Point) (screens []string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		c.language, c.data = in, t.TempDir()
		d := drive(t, c.scenario, size.X, size.Y)
		for _, key := range append([]string{""}, strings.Fields(c.keys)...) {
			d.press(key)
			screens = append(screens, d.screen())
		}
	})
	return screens
}

// The driver fails on anything that is drawn out of bounds. This also looks for words that have been cut to fit.
func TestNoLanguageIsCutWhereEnglishIsWhole(t *testing.T) {
	for name, c := range tours() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, size := range []image.Point{{40, 16}, {80, 24}, {160, 48}}[:sweep.Size(2, 3)] {
				english := screensOf(t, c, msg.English, size)
				for _, in := range msg.Languages()[1:] {
					for step, screen := range screensOf(t, c, in, size) {
						if strings.Contains(screen, "…") && !strings.Contains(english[step], "…") {
							t.Errorf("in %s:\n%s", in.Code(), screen)
						}
					}
				}
			}
		})
	}
}

func TestEachPersonAtATableReadsTheirOwnLanguage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "uno", game.Values{"seats": "2"}, "Ada")
		bo := drive(t, scenario{house: c[0].scenario.house, login: "Bo", language: pseudoLanguage()}, 80, 24)
		if err := bo.join(c.code(), false); err != nil {
			t.Fatal(err)
		}
		bo.wantNoEnglish("ctrl+t esc", c.code())
		c[0].want("Bo has come to the table.")
		c[0].press("enter")
		c.pass(time.Minute)
		bo.wantNoEnglish("d esc", c.code())
	})
}
