package paint

// Stencil is a Sketch all in one style, which may have paper. Shapes in the Default colour are holes.
func (c *Canvas) Stencil(art Art, width float64, style Style) {
	layers := art.raster(width, c.Width(), 2*c.Height())
	pixel := func(x, half int) byte {
		if layer := layers[half*c.Width()+x]; layer > 0 && art[layer-1].ink != Default {
			return '#'
		}
		return ' '
	}
	style.Bold = false // Some terminals would brighten it.
	for y := range c.Height() {
		for x := range c.Width() {
			c.Put(x, y, style.Text(halfBlocks[[2]byte{pixel(x, 2*y), pixel(x, 2*y+1)}]))
		}
	}
}
