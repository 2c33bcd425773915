// Ceiling finds how many of a list's words the best possible guesser would
// find, by trying every plan. It reads the list, one word a line, from standard
// input, and takes the words of 4 to 32 letters from a to z.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"

	"parlour/internal/games/hangman"
)

const shortest = 4

func main() {
	byLength := map[int][]string{}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		if text := lines.Text(); len(text) >= shortest && strings.Trim(text, hangman.Latin) == "" {
			byLength[len(text)] = append(byLength[len(text)], text)
		}
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
	words, wins := 0, 0
	for length := range longest + 1 {
		if texts := byLength[length]; texts != nil {
			won := mostWins(texts, hangman.DefaultLives)
			fmt.Printf("%2d letters: %5d of %5d\n", length, won, len(texts))
			words, wins = words+len(texts), wins+won
		}
	}
	fmt.Printf("At most %d of %d can be found.\n", wins, words)
}
