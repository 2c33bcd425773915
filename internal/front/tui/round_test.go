package tui_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"parlour/internal/game"
)

func TestTeamsOnTheScreen(t *testing.T) {
	crowd := strings.Repeat("Owl", 13) + ",Foxes,Badgers,Hedgehogs,赤い狐,Squirrels"
	for name, c := range map[string]struct{ teams, keys string }{
		"turn":  {"Owls,Foxes", "t"},
		"crowd": {crowd, "t x"},
		"won":   {"Owls,Foxes", "s e a o t r wait"},
		"lost":  {crowd, "t b c d f g h wait"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d := drive(t, scenario{game: "hangman", setup: otter, options: game.Values{"teams": c.teams, "count": "1"}}, 80, 24)
				d.press(c.keys)
				d.wantGolden()
			})
		})
	}
}

func TestTeamsGoOnFromTheMenuAndPlayWhatTheyMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := scenario{game: "hangman", setup: otter, data: t.TempDir(), options: game.Values{"teams": "Owls,Foxes", "count": "2", "lives": "1"}}
		d := drive(t, s, 80, 24)
		d.press("t z wait esc")
		d.want("Continue", "Owls 2")
		d.press("up enter wait")
		d.want("enter next word")
		d.press("enter")
		d.want("Word 2 of 2", "Foxes, enter a single letter")
		d.press("enter z z z enter wait")
		d.want("The winner: Owls!", "You found 0 of 2 words.", "Missed: Sea otter, ", "enter missed words")
		d.press("enter s e a o t r wait")
		d.want("Word 1 of 2", "The answer is Sea otter")
	})
}

func TestPracticeIsNotRemembered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const practise = "o up up right down enter"
		d := drive(t, scenario{game: "hangman", setup: otter, data: t.TempDir()}, 80, 24)
		d.press("b c d f g h wait esc " + practise)
		d.want("Practice: 1 to go", "It floats on its back")
		d.press("s e a o t r wait")
		d.want("Practice is done!")
		d.press("esc " + practise)
		d.want("Good news: you have no words to practise.")
		d.press("enter")
		d.want("Letters to find")
	})
}

func TestTurningOnPractisePutsAwayALeftOverPack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{}, 80, 24)
		d.press("o down right")
		d.wantNo("all topics")
		d.click("Practise")
		d.want("Practise ‹ on ›", "all topics")
	})
}
