package web

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"parlour/internal/game"
)

// correctField begins the name of each field of a preview. Its value is the changes
// that it makes, so that the list need not be read to learn what was on show.
const correctField = "correct:"

func encodeChanges(changes game.Values) string {
	query := url.Values{}
	for name, value := range changes {
		query.Set(name, value)
	}
	return query.Encode()
}

// correctionsOf is choicesOf for a preview's row. The choice on show changes nothing.
func correctionsOf(row game.Row) []choice {
	choices := choicesOf(row)
	for i, pick := range row.Picks {
		c := &choices[len(choices)-len(row.Picks)+i]
		if c.value = ""; !c.chosen {
			c.value = encodeChanges(pick.Changes)
		}
	}
	return choices
}

// isShort reports whether some choices fit side by side on a phone, as a file's own names may not.
func isShort(choices []choice) bool {
	const longest = 4
	return len(choices) <= fewChoices && !slices.ContainsFunc(choices, func(c choice) bool { return len(c.label.String()) > longest })
}

// readCorrections takes what has been chosen in a preview. It can change nothing but how a file is read.
func (d *draft) readCorrections() error {
	changes, options := game.Values{}, d.Kind.Options()
	for _, field := range slices.Sorted(maps.Keys(d.request.Form)) {
		if !strings.HasPrefix(field, correctField) {
			continue
		}
		query, _ := url.ParseQuery(d.value(field)) // What cannot be understood changes nothing.
		for _, option := range options {
			if query.Has(option.Name) && slices.Contains(options.Files(), option.Needs) {
				changes[option.Name] = query.Get(option.Name)
			}
		}
	}
	d.corrected, d.previewed = len(changes) > 0, len(changes) > 0
	return d.change(changes)
}
