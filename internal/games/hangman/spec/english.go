package spec

import (
	"slices"
	"strings"

	"parlour/internal/wordlist"
	"parlour/internal/wordlist/dictionary"
)

// How likely a word is to be thought of, beside the rarest.
const (
	pluralWeight    = 10   // of an everyday word
	everydayWeight  = 100  // or any word of a pack
	pictureWeight   = 300  // an everyday word that is in a pack too, and so names something
	favouriteWeight = 3000 // one of the few that come to mind first
)

// favourites is model-written. Only short words need to be here, since a long one is found whatever its weight.
const favourites = `cat dog cow pig fox fish bird frog duck bear lion horse puppy kitty bunny mum mom dad mummy mommy daddy baby
	boy girl sun moon star tree car bus ball book hat cake milk pizza apple house love happy red blue pink`

// englishWeights favours what people think of: familiar things, and seldom an inflected form.
func englishWeights() map[string]int32 {
	byLevel := [...]int32{dictionary.Uncommon: 4, dictionary.Common: 12, dictionary.Commonest: 24}
	weights := map[string]int32{}
	for _, word := range dictionary.English() {
		if weights[word] = byLevel[dictionary.Familiarity(word)]; isInflected(word) {
			weights[word] /= byLevel[dictionary.Uncommon]
		}
	}
	everyday := dictionary.Everyday()
	for _, word := range everyday {
		if weights[word] = everydayWeight; weights[word+"s"] > 0 {
			weights[word+"s"] = max(weights[word+"s"], pluralWeight)
		}
	}
	for _, pack := range wordlist.Themes(wordlist.English) {
		for word := range pack.List().Words {
			word = strings.ToLower(word)
			weights[word] = everydayWeight
			if _, found := slices.BinarySearch(everyday, word); found {
				weights[word] = pictureWeight
			}
		}
	}
	for word := range strings.FieldsSeq(favourites) {
		weights[word] = favouriteWeight
	}
	return weights
}

// isInflected reports whether a word is another of the dictionary's with -s, -ed or -ing.
func isInflected(word string) bool {
	listed := func(word string) bool { return dictionary.Familiarity(word) != dictionary.Unlisted }
	if stem, found := strings.CutSuffix(word, "s"); found && listed(stem) {
		return true
	}
	for _, ending := range []string{"es", "ed", "ing"} {
		if stem, found := strings.CutSuffix(word, ending); found && len(stem) > 1 {
			rest, last := stem[:len(stem)-1], stem[len(stem)-1:]
			return listed(stem) || listed(stem+"e") || last == "i" && listed(rest+"y") || strings.HasSuffix(rest, last) && listed(rest)
		}
	}
	return false
}
