// Package page shows Faery Bingo in a browser.
package page

import (
	_ "embed" // For the style and the art.

	"parlour/internal/front/markup"
	"parlour/internal/game"
)

var (
	//go:embed style.css
	style string
	//go:embed board.css
	boardStyle string
	//go:embed prizes.css
	prizesStyle string
	//go:embed art.svg
	art string
	//go:embed emblem.svg
	emblem string
)

// Look is how Faery Bingo appears in a browser.
func Look() markup.Look {
	return markup.Look{
		Name: "faery", Style: style + boardStyle + prizesStyle, Art: Faeries + art, Emblem: emblem,
		Settings: []game.Setting{marking}, Draw: markup.DrawOf(draw), Trophies: trophies,
	}
}
