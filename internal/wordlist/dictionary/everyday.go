package dictionary

import (
	_ "embed"
	"strings"
)

// The list is model-written. It is chosen word by word, since no block list foresees every second meaning.
//
//go:embed everyday.txt
var everyday string

// Everyday returns words that a child of ten knows and that are fit for a projector, in sorted order.
// Each has three to nine letters from a to z, and few are inflected. Some, such as "grandma", are not in English.
func Everyday() []string { return strings.Fields(everyday) }
