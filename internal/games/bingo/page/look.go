// Package page shows bingo in a browser.
package page

import "parlour/internal/front/markup"

// Look is how bingo appears in a browser.
func Look() markup.Look { return markup.Look{Name: "bingo"} }
