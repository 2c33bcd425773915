// Package page shows Hangman in a browser.
package page

import "parlour/internal/front/markup"

// Look is how Hangman appears in a browser.
func Look() markup.Look { return markup.Look{Name: "hangman"} }
