package tui_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"parlour/internal/game"
)

const (
	otter      = `{"word": "Sea otter", "clue": "It floats on its back to eat", "topic": "Animals"}`
	sentence   = `{"word": "The quick brown fox jumps over the lazy dog, while five boxing wizards jump quickly and a sphinx of black quartz judges my solemn vow tonight!"}`
	sevenCards = `{"hands": [["r1","r9","yskip","g3","b4","brev","wild+4"], ["g1","b2","y3"]], "top": "g7", "first": 0}`
	lastCard   = `{"hands": [["g3"], ["r1","wild"]], "top": "g7", "first": 0}`
	tenPlayers = "me,normal,normal,normal,normal,normal,normal,normal,normal,random"
)

func fortyCards() string {
	var cards []string
	for _, colour := range "rygb" {
		for rank := range strings.FieldsSeq("1 2 3 5 7 9 skip rev +2") {
			cards = append(cards, string(colour)+rank)
		}
	}
	return `{"hands": [["` + strings.Join(cards, `","`) + `","r1","wild","wild","wild+4"]], "top": "g8", "first": 0}`
}

func bingoWith(hits int) string {
	board, balls := `"B": ["Faer","Yani","Bezo"], "I": ["Faer","Yani","Bezo"], "N": ["Faer","Yani","Bezo"], "G": ["Faer","Yani","Bezo"]`, ""
	for i := range hits {
		balls += `"` + "BING"[i/3:i/3+1] + " " + []string{"Faer", "Yani", "Bezo"}[i%3] + `",`
	}
	return `{"board": {` + board + `}, "balls": [` + balls + `"B Ezen"]}`
}

var update = flag.Bool("update", false, "write the golden files afresh")

// wantGolden compares the screen, as it is and then at its smallest, with the test's file.
func (d *driver) wantGolden() {
	d.t.Helper()
	first := d.screen()
	d.resize(40, 16)
	d.wantFile(first + strings.Repeat("=", 80) + "\n" + d.screen())
}

func (d *driver) wantFile(got string) {
	d.t.Helper()
	path := filepath.Join("testdata", d.t.Name()+".golden")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			d.t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil {
		d.t.Fatal(err)
	} else if got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		d.t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// Run with -update to write the golden files afresh, and read what changed.
func TestScreens(t *testing.T) {
	for name, c := range map[string]struct {
		scenario
		keys string
	}{
		"menu":             {},
		"settings":         {keys: "up enter"},
		"hangman options":  {keys: "o"},
		"uno options":      {keys: "down down o left"},
		"help":             {scenario{game: "uno", setup: sevenCards}, "?"},
		"hangman":          {scenario{game: "hangman", setup: otter}, "t x y tab"},
		"hangman answer":   {scenario{game: "hangman", setup: otter}, "enter s e a"},
		"hangman won":      {scenario{game: "hangman", setup: otter}, "s e a o t r wait"},
		"hangman lost":     {scenario{game: "hangman", setup: otter}, "t b c d f g h wait"},
		"hangman sentence": {scenario{game: "hangman", setup: sentence}, "e o u"},
		"hangman snowman":  {scenario{game: "hangman", setup: otter, options: game.Values{"picture": "snowman"}}, "b c d f g h wait"},
		"hangman flower":   {scenario{game: "hangman", setup: otter, options: game.Values{"picture": "flower"}}, "b c d f g h wait"},
		"hangman think":    {scenario{game: "hangman", options: game.Values{"mode": "solve", "pack": "animals"}}, "left"},
		"hangman mark":     {scenario{game: "hangman", options: game.Values{"mode": "solve", "pack": "animals"}}, "enter wait 2"},
		"hangman secret":   {scenario{game: "hangman", options: game.Values{"mode": "friend"}}, "o w l"},
		"hangman greek":    {scenario{game: "hangman", setup: `{"word": "θάλασσα"}`}, "α β"},
		"bingo name":       {scenario{game: "bingo", nameless: true}, "B o"},
		"bingo start":      {scenario{game: "bingo"}, ""},
		"bingo":            {scenario{game: "bingo", setup: bingoWith(4)}, "r r r r wait"},
		"bingo no prize":   {scenario{game: "bingo"}, "q wait"},
		"bingo wand":       {scenario{game: "bingo", setup: bingoWith(1)}, "r q wait"},
		"bingo dragon":     {scenario{game: "bingo", setup: bingoWith(6)}, strings.Repeat("r ", 6) + "q wait"},
		"bingo castle":     {scenario{game: "bingo", setup: bingoWith(11)}, strings.Repeat("r ", 11) + "q wait"},
		"party options":    {scenario{}, "down down down enter left left"},
		"party 75":         {scenario{game: "party"}, strings.Repeat("space ", 28)},
		"party 90":         {scenario{game: "party", options: game.Values{"kind": "90", "title": "Village hall"}}, "n " + strings.Repeat("space ", 28)},
		"party faery":      {scenario{game: "party", options: game.Values{"kind": "faery"}}, strings.Repeat("space ", 9)},
		"party words":      {scenario{game: "party", options: game.Values{"kind": "words", "pack": "animals"}}, strings.Repeat("space ", 9)},
		"party check":      {scenario{game: "party"}, strings.Repeat("space ", 28) + "c 7 enter"},
		"uno start":        {scenario{game: "uno", setup: sevenCards}, ""},
		"uno":              {scenario{game: "uno", setup: sevenCards}, "enter wait"},
		"uno four":         {scenario{game: "uno", options: game.Values{"players": "me,normal,normal,normal"}}, "wait"},
		"uno lost":         {scenario{game: "uno", setup: `{"hands": [["r1","b2"], ["g3"]], "top": "g7", "first": 1}`}, "wait"},
		"uno sheet":        {scenario{game: "uno", setup: lastCard, options: game.Values{"to": "200", "players": "me,hard,easy"}}, "enter wait"},
		"uno ascii":        {scenario{game: "uno", setup: sevenCards, ascii: true}, ""},
		"uno colour":       {scenario{game: "uno", setup: sevenCards}, "right right right enter"},
		"uno won":          {scenario{game: "uno", setup: lastCard}, "enter wait"},
		"uno crowded":      {scenario{game: "uno", setup: fortyCards(), options: game.Values{"players": tenPlayers}}, ""},
	} {
		t.Run(strings.ReplaceAll(name, " ", "-"), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d := drive(t, c.scenario, 80, 24)
				d.press(c.keys)
				d.wantGolden()
			})
		})
	}
}
