package paint

import "strings"

// HeadlineHeight is the height of a Headline.
const HeadlineHeight = 5

// Headline spells a few capitals large, each in the next of the inks.
func Headline(text string, inks ...Colour) []Text {
	// A pixel is two columns wide, which makes it square.
	pixels := strings.NewReplacer("#", "██", " ", "  ")
	return headline(text, inks, HeadlineHeight, func(glyph [HeadlineHeight]string, row int) string {
		return pixels.Replace(glyph[row] + " ")
	})
}

// SmallHeadline is a Headline of half the size, which ASCII cannot draw.
func SmallHeadline(text string, inks ...Colour) []Text {
	halves := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	return headline(text, inks, (HeadlineHeight+1)/2, func(glyph [HeadlineHeight]string, row int) string {
		var line strings.Builder
		for x, upper := range glyph[2*row] {
			lower := 2*row+1 < HeadlineHeight && glyph[2*row+1][x] == '#'
			line.WriteString(halves[[2]bool{upper == '#', lower}])
		}
		return line.String() + "  "
	})
}

// Largest spells text in the largest type that fits. It returns nil if none
// does, or if the font lacks one of its characters.
func Largest(text string, width, height int, ascii bool, ink Colour) []Text {
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return headlineFont[r][0] == "" }) {
		return nil
	}
	large := Headline(text, ink)
	var double []Text
	for _, line := range large {
		wide := ink.Text(strings.NewReplacer("█", "██", " ", "  ").Replace(line.String()))
		double = append(double, wide, wide)
	}
	sizes := [][]Text{double, large}
	if !ascii {
		sizes = append(sizes, SmallHeadline(text, ink))
	}
	for _, lines := range sizes {
		if Width(lines) <= width && len(lines) <= height {
			return lines
		}
	}
	return nil
}

func headline(text string, inks []Colour, height int, draw func(glyph [HeadlineHeight]string, row int) string) []Text {
	lines, next := make([]Text, height), 0
	for _, letter := range text {
		for row := range lines {
			lines[row] = append(lines[row], inks[next%len(inks)].Text(draw(headlineFont[letter], row))...)
		}
		if letter != ' ' {
			next++
		}
	}
	for row, line := range lines {
		lines[row] = line.Cut(line.Width() - 2) // the gap after the last letter
	}
	return lines
}

// Tiles spells a title small, each letter on a patch of the next of the colours.
func Tiles(text string, colours ...Colour) Text {
	var tiles Text
	for i, letter := range []rune(text) {
		tiles = append(tiles, colours[i%len(colours)].Chip(" "+string(letter)+" ")...)
	}
	return tiles
}
