// Package page shows UNO in a browser.
package page

import "parlour/internal/front/markup"

// Look is how UNO appears in a browser.
func Look() markup.Look { return markup.Look{Name: "uno"} }
