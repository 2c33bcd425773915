package paint

import "math"

// Ball fills the canvas with one that has a name on its face, under a letter unless that is "".
func (c *Canvas) Ball(colour Colour, letter, name string) {
	const middle, rim, face = ArtHeight / 2, 49, 44
	c.Sketch(Layers(colour.Disc(middle, middle, rim), Dim.Disc(middle, middle, face)), ArtHeight)
	radius := float64(min(c.Width(), 2*c.Height())) * face / ArtHeight
	// reach is how many rows from the middle something of a width can go, and stay on the face.
	reach := func(width int) int { return int(math.Sqrt(max(0, radius*radius-float64(width*width)/4)) / 2) }

	letters, whole := capitals(name)
	rows := func(t Type) int { return max(1, (HeadlineHeight*int(t)+1)/2) }
	twoDigits, _ := capitals("00") // One digit is set no larger, which leaves room for the letter.
	t := c.TypeThat(func(t Type) bool { return whole && rows(t) <= 2*reach(max(t.width(letters), t.width(twoDigits))) })
	style, top := Style{Paper: Dim, Bold: true}, (c.Height()-rows(t)+1)/2
	if letter != "" {
		top = max(top, min(c.Height()/2+reach(max(t.width(letters), widthOf(name)))-rows(t), c.Height()/2+1))
		width := int(radius * 2 / 3)
		height := max(1, top-1-(c.Height()/2-reach(width)))
		c.Rows(top-1-height, height).Label(letter, c.TypeFor(width, height, letter), style)
	}
	c.Rows(top, rows(t)).Label(name, t, style)
}
