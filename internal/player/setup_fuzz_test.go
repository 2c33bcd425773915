package player_test

import (
	"slices"
	"testing"
)

// A party takes no setup file: FuzzImport reads its setups.
func FuzzSetup(f *testing.F) {
	variants := slices.Concat(bingoVariants[:1], unoVariants, hangmanVariants)
	for which, setup := range []string{
		`{"board": {"B": ["Faer", "Faer", "Yani"], "I": []}, "balls": ["B Faer", "O Ezen"]}`,
		`{"hands": [["r5", "wild+4"], ["b2"]], "top": "r3", "draw": ["g1", "g2"], "first": 0, "short": true}`,
		`{"hands": [["r7", "r0"], [], ["b+2"]], "draw": ["wild+4", "wild", "grev"], "discard": ["y1"], "first": 2}`,
		`{"hands": [["rskip"], ["g1"], ["b1"]], "top": "wild", "colour": "g", "short": true}`,
		`{"word": "Delfín", "clue": "It leaps beside boats", "topic": "Animals", "daily": "2024-02-29"}`,
		`{"guesser": 1, "word": "sea-otter 2", "alphabet": "ж"}`,
		`{"word": "Größe λόγος 日本", "alphabet": "ñ", "topic": "\u001b[2J"}`,
		`{"alphabet": "aя"}`,
		`{"alphabet": "éß"}`,
		`{"word": "otter"}`,
	} {
		f.Add(uint8(which), setup, uint8(0), "")
		f.Add(uint8(which), setup, uint8(1), `["r1"]`)
	}
	prepared := prepareVariants(f, variants)
	f.Fuzz(func(t *testing.T, which uint8, text string, place uint8, value string) {
		p := prepared[int(which)%len(prepared)]
		m, err := p.deal(t, []byte(withValue(text, place, value)), 1)
		if err != nil {
			checkPrintable(t, err.Error())
			return
		}
		checkShown(t, m)
		playOn(t, m, 20)
		checkShown(t, m)
		checkReplays(t, m)
	})
}
