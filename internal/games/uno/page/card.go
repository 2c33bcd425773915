package page

import (
	"cmp"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/games/uno"
)

// faces are made once, since a page has dozens. Each is a ground with a rank over it.
var faces = func() (faces [uno.WildDrawFour + 1]templ.Component) {
	for card := range uno.AllCards.All {
		ground, rank := cmp.Or(card.Colour().String(), "ground"), card.String()
		if !card.IsWild() {
			rank = card.Rank().String()
		}
		faces[card] = templ.Raw(`<svg class="card"><use href="#uno-` + ground + `"/><use href="#uno-` + rank + `"/></svg>`)
	}
	return faces
}()

// face draws a card. Whatever holds it must name it.
func face(card uno.Card) templ.Component { return faces[card] }

// suit draws the shape that goes with a colour.
func suit(colour uno.Colour) templ.Component { return markup.Use("uno-suit-" + colour.String()) }
