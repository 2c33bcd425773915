package ui

import "parlour/internal/front/paint"

// The least room in which art that scales looks better than the usual art.
const scaledWidth, scaledHeight = 100, 27

// ScaledSize is the Size of a scene whose art scales. It leaves the ends of a terminal that is very wide or very tall.
func ScaledSize(width, height int) (int, int) {
	if width < scaledWidth || height < scaledHeight {
		return UsualSize(width, height)
	}
	return min(width, 5*height), min(height, width/3)
}

// Scaled reports whether a scene's canvas has a ScaledSize beyond the usual, or lacks only what a status bar or a margin takes.
func Scaled(c *paint.Canvas) bool { return c.Width() >= scaledWidth-2 && c.Height() >= scaledHeight-1 }
