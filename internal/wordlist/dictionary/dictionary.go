// Package dictionary holds the built-in English word list: the common words
// of SCOWL (see NOTICE), less those unfit to show a child.
package dictionary

import (
	_ "embed"
	"strings"
)

//go:generate go run parlour/tools/dictionary -out english.txt

//go:embed english.txt
var english string

// English returns the words in sorted order, each of three or more letters
// from a to z. Every call splits the list afresh, so a run that needs no
// dictionary pays nothing, and the caller may change the slice.
func English() []string {
	return strings.Fields(english)
}
