package paint

import (
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

func rowsOf(c *Canvas) string { return strings.ReplaceAll(ansi.Strip(c.Render(0, 0)), "\n", "|") }

func TestAPosterWrapsAndThenFallsBackToOrdinaryText(t *testing.T) {
	for _, c := range []struct {
		text          string
		width, height int
		want          string
	}{
		{"it", 7, 3, "▀█▀ ▀█▀| █   █ |▀▀▀  ▀ "},
		{"i t", 3, 7, "▀█▀| █ |▀▀▀|   |▀█▀| █ | ▀ "},
		{"i\u00a0t", 3, 7, "   |   |   |i\u00a0t|   |   |   "},
		{"it", 6, 3, "      |  it  |      "},
		{"яд", 8, 3, "        |   яд   |        "},
	} {
		canvas := NewCanvas(c.width, c.height, Theme{})
		if canvas.Poster(c.text, Style{}); rowsOf(canvas) != c.want {
			t.Errorf("%q is %q, want %q", c.text, rowsOf(canvas), c.want)
		}
	}
}

func TestLargeTypeKeepsItsAccentsAndItsRoom(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		for height := 1; height < 24; height++ {
			seen := map[string]string{}
			for _, text := range []string{"ca", "çá", "ça", "cá"} {
				c := NewCanvas(60, height, Theme{ASCII: ascii})
				c.Tile(text, c.TypeFor(c.Width(), c.Height(), "çá"), Style{})
				got := rowsOf(c)
				if other, same := seen[got]; same || c.Clipped() || ascii && text == "ca" && strings.ContainsFunc(got, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Errorf("%q in %d rows is clipped, beyond ASCII or like %q: %q", text, height, other, got)
				}
				seen[got] = text
			}
		}
	}
}

func TestArtKeepsItsDetailsOnEveryTerminal(t *testing.T) {
	art := Layers(Red.Box(0, 0, 100, 100), Yellow.Box(0, 0, 25, 50), Night.Box(50, 50, 75, 100), Yellow.Box(75, 0, 100, 25))
	for theme, want := range map[Theme]string{
		{Profile: colorprofile.TrueColor}:          "███▀|████",
		{Profile: colorprofile.ASCII}:              "█▒▒█|▒▒ ▒",
		{Profile: colorprofile.ASCII, ASCII: true}: " ## |## #",
	} {
		c := NewCanvas(4, 2, theme)
		if c.Sketch(art, 100); rowsOf(c) != want {
			t.Errorf("with %v it is %q, want %q", theme, rowsOf(c), want)
		}
	}
}
