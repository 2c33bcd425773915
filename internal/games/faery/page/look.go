// Package page shows Faery Bingo in a browser.
package page

import "parlour/internal/front/markup"

// Look is how Faery Bingo appears in a browser.
func Look() markup.Look { return markup.Look{Name: "faery"} }
