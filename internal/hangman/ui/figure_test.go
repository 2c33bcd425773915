package ui

import (
	"fmt"
	"testing"

	"parlour/internal/hangman"
)

func TestEveryMissChangesThePictureAndTheLastCompletesIt(t *testing.T) {
	for name, show := range map[string]func(hangman.View) string{
		"large": func(v hangman.View) string { return fmt.Sprint(largeDrawing().lines(v)) },
		"small": func(v hangman.View) string { return fmt.Sprint(smallDrawing().lines(v)) },
		"words": describeFigure,
	} {
		complete := show(hangman.View{StartLives: hangman.DefaultLives})
		for start := hangman.MinLives; start <= hangman.MaxLives; start++ {
			seen := map[string]bool{}
			for lives := start; lives >= 0; lives-- {
				picture := show(hangman.View{StartLives: start, Lives: lives})
				if seen[picture] || (picture == complete) != (lives == 0) {
					t.Errorf("%s: with %d lives of %d the picture is %s", name, lives, start, picture)
				}
				seen[picture] = true
			}
		}
	}
}
