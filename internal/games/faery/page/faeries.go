package page

import (
	_ "embed" // For the art.

	"parlour/internal/games/faery"
)

// Faeries is an SVG element with a symbol for each of the seven. They are square, and need no CSS.
//
//go:embed faeries.svg
var Faeries string

// Symbol is the id of a faery's picture in Faeries.
func Symbol(f faery.Faery) string {
	return [faery.Faeries]string{"faery-faer", "faery-yani", "faery-bezo", "faery-dasy", "faery-lena", "faery-qige", "faery-ezen"}[f]
}
