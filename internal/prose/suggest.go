package prose

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest is the choice that a mistyped word was probably meant to be, or "" if none is near enough.
func Nearest(typed string, choices []string) string {
	const longestSlip = 40
	typed = strings.ToLower(Clean(typed))
	length := utf8.RuneCountInString(typed)
	if length < 2 || length > longestSlip {
		return ""
	}
	// Two letters that change places count as two slips, which is too many only for the shortest words.
	nearest, fewest := "", min(2, length/2)+1
	for _, choice := range choices {
		slips := levenshtein.ComputeDistance(typed, choice)
		if strings.HasPrefix(choice, typed) {
			slips = min(slips, 1)
		}
		if slips < fewest {
			nearest, fewest = choice, slips
		}
	}
	return nearest
}
