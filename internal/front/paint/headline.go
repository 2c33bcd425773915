package paint

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// HeadlineHeight is the height of a Headline, and AccentedHeight that of one with accents over it.
const (
	HeadlineHeight = 5
	AccentedHeight = 7
)

// The sizes of type, as the columns that a pixel takes. It takes as many half rows, which makes it square.
const (
	smallType  = 1
	largeType  = 2
	doubleType = 4
)

// Headline spells a few capitals large, each in the next of the inks.
func Headline(text string, inks ...Colour) []Text {
	letters, _ := spell(text)
	return letters.draw(largeType, inks)
}

// SmallHeadline is a Headline of half the size, which ASCII cannot draw.
func SmallHeadline(text string, inks ...Colour) []Text {
	letters, _ := spell(text)
	return letters.draw(smallType, inks)
}

// Largest spells text in the largest type that fits. It returns nil if none
// does, or if the font lacks one of its characters.
func Largest(text string, width, height int, ascii bool, ink Colour) []Text {
	letters, whole := spell(text)
	if text == "" || !whole {
		return nil
	}
	for _, size := range []int{doubleType, largeType, smallType} {
		if _, rows := letters.rows(size); rows <= height && letters.width(size) <= width && (size != smallType || !ascii) {
			return letters.draw(size, []Colour{ink})
		}
	}
	return nil
}

// A letter is a character of the font, with its accents.
type letter struct {
	glyph       [HeadlineHeight]string
	over, under accent
	breaks      bool // it is a space at which a line may end
}

type lettering []letter

// spell leaves out what the font lacks, and reports whether that is nothing.
func spell(text string) (letters lettering, whole bool) {
	whole = true
	for _, r := range norm.NFD.String(text) {
		last := len(letters) - 1
		if glyph, known := headlineFont[cmp.Or(lookAlikes[r], r)]; known {
			letters = append(letters, letter{glyph: glyph, breaks: r == ' '})
		} else if over, known := accentsOver[r]; known && last >= 0 && letters[last].over == (accent{}) {
			letters[last].over = over
		} else if under, known := accentsUnder[r]; known && last >= 0 && letters[last].under == (accent{}) {
			letters[last].under = under
		} else {
			whole = false
		}
	}
	return letters, whole
}

func (l letter) width() int { return max(len(l.glyph[0]), len(l.over[0]), len(l.under[0])) }

func letterGap(size int) int { return max(2, size) }

// accentPixel is how many half rows one takes.
func accentPixel(size int) int { return max(1, size/2) }

func (letters lettering) width(size int) int {
	width := -letterGap(size)
	for _, l := range letters {
		width += l.width()*size + letterGap(size)
	}
	return width
}

// rows returns the half rows over the letters, and the rows in all.
func (letters lettering) rows(size int) (top, rows int) {
	if slices.ContainsFunc(letters, func(l letter) bool { return l.over != accent{} }) {
		if top = 3 * accentPixel(size); size == largeType {
			top++ // so that its letters keep to whole rows
		}
	}
	halves := top + HeadlineHeight*size
	if slices.ContainsFunc(letters, func(l letter) bool { return l.under != accent{} }) {
		halves += 2 * accentPixel(size)
	}
	return top, (halves + 1) / 2
}

// pixels is the row of them that crosses a half row, counted from the top of the letter itself.
func (l letter) pixels(half, size int) string {
	switch fine, below := accentPixel(size), half-HeadlineHeight*size; {
	case half >= -3*fine && half < -fine:
		return l.centre(l.over[(half+3*fine)/fine])
	case half >= 0 && below < 0:
		return l.centre(l.glyph[half/size])
	case below >= 0 && below < 2*fine:
		return l.centre(l.under[below/fine])
	}
	return l.centre("")
}

// centre pads a row of pixels to the letter's width. One that has a middle pixel is stretched there, if it would sit askew.
func (l letter) centre(row string) string {
	if middle := len(row) / 2; len(row)%2 == 1 && l.width()%2 == 0 && len(row) != len(l.glyph[0]) {
		row = row[:middle+1] + row[middle:]
	}
	spare := l.width() - len(row)
	return strings.Repeat(" ", (spare+1)/2) + row + strings.Repeat(" ", spare/2)
}

var halfBlocks = map[[2]byte]string{{' ', ' '}: " ", {'#', ' '}: "▀", {' ', '#'}: "▄", {'#', '#'}: "█"}

// cells is the row of them that begins at a half row. A smooth letter has slopes in place of steps.
func (l letter) cells(half, size int, smooth bool) string {
	var line strings.Builder
	upper, lower := l.pixels(half, size), l.pixels(half+1, size)
	for x := range l.width() * size {
		cell := [2]byte{upper[x/size], lower[x/size]}
		for i := range cell {
			if smooth && l.slopes(x, half+i, size) {
				cell[i] = '#'
			}
		}
		line.WriteString(halfBlocks[cell])
	}
	return line.String()
}

// slopes reports whether a point lies in the notch between two pixels that touch only at their corners.
func (l letter) slopes(x, half, size int) bool {
	if half < 0 || l.width() != len(l.glyph[0]) {
		return false
	}
	inked := func(x, y int) bool {
		return y >= 0 && y < HeadlineHeight && x >= 0 && x < l.width() && l.glyph[y][x] == '#'
	}
	column, row := x/size, half/size
	for dx, across := range [...]int{x % size, size - 1 - x%size} {
		for dy, down := range [...]int{half % size, size - 1 - half%size} {
			if beside, over := column+2*dx-1, row+2*dy-1; across+down < size-1 && inked(beside, row) && inked(column, over) && !inked(beside, over) {
				return true
			}
		}
	}
	return false
}

func (letters lettering) draw(size int, inks []Colour) []Text {
	top, rows := letters.rows(size)
	lines, next := make([]Text, rows), 0
	for i, l := range letters {
		for row := range lines {
			line := l.cells(2*row-top, size, false)
			if i < len(letters)-1 {
				line += strings.Repeat(" ", letterGap(size))
			}
			lines[row] = append(lines[row], inks[next%len(inks)].Text(line)...)
		}
		if l.glyph != headlineFont[' '] {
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
