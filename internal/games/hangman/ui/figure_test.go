package ui

import (
	"fmt"
	"strings"
	"testing"

	"parlour/internal/games/hangman"
)

func TestEveryMissChangesThePictureAndTheLastCompletesIt(t *testing.T) {
	after := func(misses, lives int) hangman.View {
		return hangman.View{Rules: hangman.Rules{Lives: lives}, LivesLeft: lives - misses}
	}
	for _, p := range pictures() {
		for name, show := range map[string]func(hangman.View) string{
			"large": func(v hangman.View) string { return fmt.Sprint(p.lines(v, true)) },
			"small": func(v hangman.View) string { return fmt.Sprint(p.lines(v, false)) },
			"words": p.describe,
		} {
			for lives := hangman.MinLives; lives <= hangman.MaxLives; lives++ {
				seen := map[string]bool{}
				for misses := range lives + 1 {
					picture := show(after(misses, lives))
					if seen[picture] || (picture == show(after(1, 1))) != (misses == lives) {
						t.Errorf("%s %s: after %d misses of %d the picture is %s", name, p.name, misses, lives, picture)
					}
					seen[picture] = true
				}
			}
		}
	}
}

func TestEveryCharacterOfADrawingBelongsToAPart(t *testing.T) {
	for _, p := range pictures() {
		for _, d := range []drawing{p.large, p.small} {
			parts := strings.Split(d.parts, "\n")
			for y, row := range strings.Split(d.art, "\n") {
				for x, glyph := range []rune(row) {
					if x >= len(parts[y]) || glyph != ' ' && parts[y][x] == ' ' {
						t.Errorf("%s: %q at row %d, column %d has no part", p.name, glyph, y, x)
					}
				}
			}
		}
	}
}
