// Generate writes the English dictionary from SCOWL's word lists.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	spellings = []string{"english", "british", "american"}
	// Stopping at level 20 would leave only 11,000 words, and the levels
	// above 35 add ones that few children know.
	levels = []string{"10", "20", "35"}
	// This leaves out names, possessives and words with accents.
	playable = regexp.MustCompile(`^[a-z]{3,}$`)
)

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "`folder` of SCOWL's word lists")
	out := flag.String("out", "english.txt", "`file` to write")
	flag.Parse()
	if err := generate(*scowl, *out, blockedROT13); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func generate(scowl, out, blockListText string) error {
	blocked, err := parseBlockList(blockListText)
	if err != nil {
		return err
	}
	levelOf, err := readPlayable(scowl)
	if err != nil {
		return err
	}
	var text []byte
	for _, word := range slices.DeleteFunc(slices.Sorted(maps.Keys(levelOf)), blocked.blocks) {
		text = fmt.Appendln(text, word, levelOf[word])
	}
	return os.WriteFile(out, text, 0o644)
}

// readPlayable returns SCOWL's playable words, each with the first level that has it in any spelling.
func readPlayable(scowl string) (map[string]string, error) {
	levelOf := map[string]string{}
	for _, level := range levels {
		for _, spelling := range spellings {
			text, err := os.ReadFile(filepath.Join(scowl, spelling+"-words."+level))
			if err != nil {
				return nil, fmt.Errorf("reading SCOWL (Debian's scowl package): %w", err)
			}
			for word := range strings.FieldsSeq(string(text)) {
				if playable.MatchString(word) {
					levelOf[word] = cmp.Or(levelOf[word], level)
				}
			}
		}
	}
	return levelOf, nil
}
