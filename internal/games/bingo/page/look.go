// Package page shows bingo in a browser: a player's card, the caller's desk, or the hall's display.
package page

import (
	_ "embed" // For the style and the art.

	"parlour/internal/front/markup"
	"parlour/internal/games/bingo"
	faeries "parlour/internal/games/faery/page"
)

var (
	//go:embed layout.css
	layoutStyle string
	//go:embed calls.css
	callsStyle string
	//go:embed board.css
	boardStyle string
	//go:embed card.css
	cardStyle string
	//go:embed controls.css
	controlsStyle string
	//go:embed dialogs.css
	dialogsStyle string
	//go:embed heading.css
	headingStyle string
	//go:embed players.css
	playersStyle string
	//go:embed art.svg
	art string
	//go:embed emblem.svg
	emblem string
)

// Look is how bingo appears in a browser.
func Look() markup.Look {
	return markup.Look{
		Name: "bingo", Style: layoutStyle + callsStyle + boardStyle + cardStyle + controlsStyle + dialogsStyle + headingStyle + playersStyle,
		Art: faeries.Faeries + art, Emblem: emblem, Draw: markup.DrawOf(draw),
	}
}

func draw(given markup.SceneOf[bingo.View, bingo.Event]) markup.Picture {
	s := &scene{given}
	return markup.Picture{Body: body(s), Status: s.status(), Turn: s.shouldClaim(), Cheer: s.cheers()}
}
