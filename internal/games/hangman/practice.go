package hangman

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
)

// Troubles returns the setups of the words that were not found cleanly when a player last guessed at them alone.
// The games come latest first. So do the words, but those that have been practised wait until the others have.
func Troubles(games []game.Past) []Setup {
	var fresh, practised []Setup
	seen := map[string]bool{}
	for _, past := range games {
		var setup Setup
		var standing Standing
		if Mode(cmp.Or(past.Options["mode"], string(Guess))) != Guess || past.Options["teams"] != "" ||
			json.Unmarshal(past.Standing, &standing) != nil || !standing.Over || json.Unmarshal(past.Setup, &setup) != nil {
			continue
		}
		word := strings.ToLower(setup.Word)
		lives, err := strconv.Atoi(past.Options["lives"])
		if err != nil {
			lives = DefaultLives
		}
		switch {
		case seen[word], standing.Clean(lives):
		case setup.Round != nil && setup.Round.Practice:
			practised = append(practised, setup)
		default:
			fresh = append(fresh, setup)
		}
		seen[word] = true
	}
	slices.Reverse(practised)
	return append(fresh, practised...)
}
