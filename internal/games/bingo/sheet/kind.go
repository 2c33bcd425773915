package sheet

// A kind is what sets one sort of card apart in print.
type kind struct {
	perPage     int     // cards to a page, by default
	callColumns int     // on the caller's sheet
	largestType float64 // as a share of a square's shorter side
	// Words are printed whole and sized one by one. Balls drop the letter
	// that heads their column, and look best all of one size.
	words bool
}

func kindNamed(name string) (kind, bool) {
	switch name {
	case "faery":
		return kind{perPage: 4, callColumns: 5, largestType: 0.4}, true
	case "75":
		return kind{perPage: 4, callColumns: 5, largestType: 0.58}, true
	case "90":
		return kind{perPage: 6, callColumns: 9, largestType: 0.66}, true
	case "words":
		return kind{perPage: 4, callColumns: 3, largestType: 0.34, words: true}, true
	}
	return kind{}, false
}

// usualPerPage keeps a book to one page, or else shares it evenly between two.
func (k kind) usualPerPage(rounds int) int {
	const mostInComfort = 6
	switch {
	case rounds <= 2:
		return k.perPage
	case rounds <= mostInComfort:
		return mostInComfort
	}
	return (rounds + 1) / 2
}
