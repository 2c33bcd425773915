package paint

import "strings"

// HeadlineHeight is the height of a Headline.
const HeadlineHeight = 5

// headlineFont holds the letters that the games' headlines use, row by row.
var headlineFont = map[rune][HeadlineHeight]string{
	'A': {" ## ", "#  #", "####", "#  #", "#  #"},
	'I': {"###", " # ", " # ", " # ", "###"},
	'L': {"#  ", "#  ", "#  ", "#  ", "###"},
	'N': {"#  #", "## #", "# ##", "#  #", "#  #"},
	'O': {" ## ", "#  #", "#  #", "#  #", " ## "},
	'P': {"### ", "#  #", "### ", "#   ", "#   "},
	'R': {"### ", "#  #", "### ", "# # ", "#  #"},
	'U': {"#  #", "#  #", "#  #", "#  #", " ## "},
	'W': {"#   #", "#   #", "# # #", "# # #", " # # "},
	'Y': {"# #", "# #", " # ", " # ", " # "},
	'!': {"#", "#", "#", " ", "#"},
	' ': {" ", " ", " ", " ", " "},
}

// Headline spells a few capitals large, each in the next of the inks.
func Headline(text string, inks ...Colour) []Text {
	// A pixel is two columns wide, which makes it square.
	pixels := strings.NewReplacer("#", "██", " ", "  ")
	lines := make([]Text, HeadlineHeight)
	next := 0
	for i, letter := range text {
		for row, glyph := range headlineFont[letter] {
			if i > 0 {
				glyph = " " + glyph
			}
			lines[row] = append(lines[row], inks[next%len(inks)].Text(pixels.Replace(glyph))...)
		}
		if letter != ' ' {
			next++
		}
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
