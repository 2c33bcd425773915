// Holdout writes the three word lists that the guesser's figures are measured on.
//
// It reads a dictionary on standard input and keeps the words of four or more
// letters from a to z, as all.txt. A tenth of their stems go to unknown.txt, with
// every word that has them, so that "walked" cannot give away "walking"; the rest
// go to known.txt. An argument from 0 to 9 chooses which tenth.
package main

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/kljensen/snowball/english"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: holdout TENTH FOLDER < DICTIONARY")
	}
	tenth, err := strconv.ParseUint(os.Args[1], 10, 64)
	if err != nil {
		log.Fatal(err)
	}
	playable, lists := regexp.MustCompile(`^[a-z]{4,}$`), map[string][]byte{}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		if word := lines.Text(); playable.MatchString(word) {
			name, hash := "known", sha256.Sum256([]byte(english.Stem(word, true)))
			if binary.BigEndian.Uint64(hash[:])%10 == tenth {
				name = "unknown"
			}
			lists["all"], lists[name] = append(lists["all"], word+"\n"...), append(lists[name], word+"\n"...)
		}
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
	for name, list := range lists {
		if err := os.WriteFile(filepath.Join(os.Args[2], name+".txt"), list, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
