package page

import (
	_ "embed" // For the art.

	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// Faeries is an SVG element with a symbol for each of the seven. They are square, and need no CSS.
//
//go:embed faeries.svg
var Faeries string

// Symbol is the id of a faery's picture in Faeries.
func Symbol(f faery.Faery) string {
	return [faery.Faeries]string{"faery-faer", "faery-yani", "faery-bezo", "faery-dasy", "faery-lena", "faery-qige", "faery-ezen"}[f]
}

// introduction says who a faery is.
func introduction(f faery.Faery) msg.Message {
	return [faery.Faeries]msg.Message{
		faery.Faer: msg.New("<em>{name}</em> is the faery of fire."),
		faery.Yani: msg.New("<em>{name}</em> is the faery of sunshine."),
		faery.Bezo: msg.New("<em>{name}</em> is the faery of bees."),
		faery.Dasy: msg.New("<em>{name}</em> is the faery of daisies."),
		faery.Lena: msg.New("<em>{name}</em> is the faery of leaves."),
		faery.Qige: msg.New("<em>{name}</em> is the faery of rain."),
		faery.Ezen: msg.New("<em>{name}</em> is the faery of night."),
	}[f].Str("name", f.String()).Em(text.FaeryColour(f).Tone() | msg.Bold)
}
