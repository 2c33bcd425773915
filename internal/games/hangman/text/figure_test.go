package text

import (
	"fmt"
	"strings"
	"testing"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

var pictureNames = []hangman.Picture{hangman.Gallows, hangman.Snowman, hangman.Flower}

func TestEveryMissChangesThePictureAndTheLastCompletesIt(t *testing.T) {
	for _, drawn := range pictureNames {
		after := func(misses, lives int) hangman.View {
			return hangman.View{Rules: hangman.Rules{Lives: lives, Picture: drawn}, LivesLeft: lives - misses}
		}
		for name, show := range map[string]func(hangman.View) string{
			"large": func(v hangman.View) string { return fmt.Sprint(Figure(v, true)) },
			"small": func(v hangman.View) string { return fmt.Sprint(Figure(v, false)) },
			"art": func(v hangman.View) string {
				c := paint.NewCanvas(24, 12, paint.Theme{})
				c.Sketch(FigureArt(v), ArtWidth)
				return c.Render(0, 0)
			},
			"words": func(v hangman.View) string { return DescribeFigure(v).String() },
		} {
			for lives := hangman.MinLives; lives <= hangman.MaxLives; lives++ {
				seen := map[string]bool{}
				for misses := range lives + 1 {
					picture := show(after(misses, lives))
					if seen[picture] || (picture == show(after(1, 1))) != (misses == lives) {
						t.Errorf("%s %s: after %d misses of %d the picture is %s", name, drawn, misses, lives, picture)
					}
					seen[picture] = true
				}
			}
		}
	}
}

func TestEveryCharacterOfADrawingBelongsToAPart(t *testing.T) {
	for _, name := range pictureNames {
		p := pictureOf(name)
		for _, d := range []drawing{p.large, p.small} {
			parts := strings.Split(d.parts, "\n")
			for y, row := range strings.Split(d.art, "\n") {
				for x, glyph := range []rune(row) {
					if x >= len(parts[y]) || glyph != ' ' && parts[y][x] == ' ' {
						t.Errorf("%s: %q at row %d, column %d has no part", name, glyph, y, x)
					}
				}
			}
		}
	}
}
