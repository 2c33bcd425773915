package paint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text Text
		want string
	}{
		{Plain("one two three four"), "[one two three four]"},
		{Format("play {}.", Style{Whole: true}.Text("red 5")), "[play red 5.]"},
		{Plain("unbreakables"), "[unbreakab les]"},
		{Plain("日本語日本語"), "[日本語日 本語]"},
		{Plain("किताब पानी"), "[किताब पानी]"},
		{Plain("किताबकिताब"), "[किताबकिता ब]"},
	} {
		lines := c.text.Wrap(9)
		if got := fmt.Sprint(lines); got != c.want || len(lines) < 2 || Width(lines) > 9 {
			t.Errorf("%q wraps as %q", c.text, lines)
		}
	}
}

func TestTheTerminalDecidesTheEscapeCodes(t *testing.T) {
	for env, want := range map[string]string{
		"TERM=xterm COLORTERM=truecolor": "\x1b[38;2;255;107;107mx\x1b[m",
		"TERM=xterm-256color":            "\x1b[38;5;203mx\x1b[m",
		"TERM=xterm":                     "\x1b[91mx\x1b[m",
		"TERM=xterm COLORFGBG=0;15":      "\x1b[31mx\x1b[m",
		"TERM=xterm NO_COLOR=yes":        "x",
		"TERM=dumb":                      "x",
	} {
		if got := TerminalTheme(strings.Fields(env)).ForLines().Render(Red.Text("x")); got != want {
			t.Errorf("with %s, got %q, want %q", env, got, want)
		}
	}
}

func TestAChipStandsOutWithoutColour(t *testing.T) {
	if got := (Theme{Profile: colorprofile.ASCII}).Render(Red.Chip("x")); got != "\x1b[1;7mx\x1b[m" {
		t.Errorf("got %q, want bold reversed text", got)
	}
}

func TestRegionsClipAndTheTopmostZoneTakesAClick(t *testing.T) {
	c, clicked := NewCanvas(8, 1, Theme{}), ""
	c.OnClick(0, 0, 8, 1, func() { clicked += "under " })
	c.Region(2, 0, 3, 1).Button(0, 0, Plain("abcdef"), func() { clicked += "over " })
	c.Click(4, 0)
	c.Click(5, 0)
	if got := c.Render(0, 0); got != "  abc   " || !c.Clipped() || clicked != "over under " {
		t.Errorf("drew %q, clipped %v, clicked %q", got, c.Clipped(), clicked)
	}
}

func TestDrawingOverHalfOfAWideCharacterBlanksTheOtherHalf(t *testing.T) {
	for x, want := range []string{"x 本語", " x本語", "日x 語", "日 x語"} {
		c := NewCanvas(6, 1, Theme{})
		c.Put(0, 0, Plain("日本語"))
		c.Put(x, 0, Plain("x"))
		if got := c.Render(0, 0); got != want {
			t.Errorf("at %d: got %q, want %q", x, got, want)
		}
	}
}

func TestNoStyleRunsOnIntoAnotherOrPastItsLine(t *testing.T) {
	c := NewCanvas(3, 2, Theme{Profile: colorprofile.ASCII})
	c.Put(0, 0, Join(Red.Chip("a"), Red.Bold("bc")))
	if got, want := c.Render(1, 1), "\n \x1b[1;7ma\x1b[m\x1b[1mbc\x1b[m\n    "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAccentsAreDrawnClearOfTheirLetters(t *testing.T) {
	const want = "[ ▄▀  ▄  ▄     |▄▄▄   ▄▄    ▄▄|█▄   █  █  █  |█▄▄  ▀▄▄▀  ▀▄▄|            ▄█]"
	var rows []string
	for _, line := range SmallHeadline("ÉÖÇ", Red) {
		rows = append(rows, line.String())
	}
	if got := "[" + strings.Join(rows, "|") + "]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLargestKeepsToItsRoomAndItsFont(t *testing.T) {
	for _, c := range []struct {
		text       string
		room, rows int
	}{{"O", 10, 10}, {"O", 9, 5}, {"Ó", 13, 13}, {"Ó", 7, 7}, {"Ó", 6, 4}, {"Ó", 3, 0}, {"Ç", 6, 6}, {"Ế", 20, 0}, {"Ж", 20, 0}, {"\u0301", 20, 0}} {
		if got := len(Largest(c.text, 80, c.room, false, Red)); got != c.rows {
			t.Errorf("%q in %d rows takes %d, want %d", c.text, c.room, got, c.rows)
		}
	}
	for r, glyph := range headlineFont {
		if slices.ContainsFunc(glyph[:], func(row string) bool { return len(row) != len(glyph[0]) }) {
			t.Errorf("the rows of %q differ in length", r)
		}
	}
}
