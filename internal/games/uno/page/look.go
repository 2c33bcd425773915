// Package page shows UNO in a browser.
package page

import (
	_ "embed" // for the art and the style sheets

	"parlour/internal/front/markup"
)

var (
	//go:embed art.svg
	art string
	//go:embed emblem.svg
	emblem string
	//go:embed scene.css
	sceneStyle string
	//go:embed table.css
	tableStyle string
	//go:embed seat.css
	seatStyle string
	//go:embed hand.css
	handStyle string
	//go:embed results.css
	resultsStyle string
)

// Look is how UNO appears in a browser.
func Look() markup.Look {
	return markup.Look{
		Name: "uno", Art: art, Emblem: emblem, Draw: markup.DrawOf(draw),
		Style: sceneStyle + tableStyle + seatStyle + handStyle + resultsStyle,
	}
}
