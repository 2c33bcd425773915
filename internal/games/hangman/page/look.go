// Package page shows Hangman in a browser.
package page

import (
	_ "embed" // for the style and the art

	"parlour/internal/front/markup"
)

var (
	//go:embed board.css
	boardStyle string
	//go:embed strokes.css
	strokesStyle string
	//go:embed word.css
	wordStyle string
	//go:embed desk.css
	deskStyle string
	//go:embed race.css
	raceStyle string
	//go:embed round.css
	roundStyle string
	//go:embed art.svg
	art string
	//go:embed emblem.svg
	emblem string
)

// Look is how Hangman appears in a browser.
func Look() markup.Look {
	return markup.Look{
		Name: "hangman", Style: boardStyle + strokesStyle + wordStyle + deskStyle + raceStyle + roundStyle,
		Art: art, Emblem: emblem, Draw: markup.DrawOf(draw),
	}
}
