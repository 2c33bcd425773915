// Screenshots remakes the pictures in docs/screenshots by playing the real
// program in a pseudo-terminal, and then opening the same games in Chromium. Run it from the top of the repository.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A shot is a seeded game, played as far as the screen to be pictured.
type shot struct {
	name, args string
	// terminal is in columns and rows.
	terminal image.Point
	// browser, if there is one, then pictures the same game.
	browser *browser
	// Keys are typed once ready is on the screen, and the picture waits for shown.
	ready, keys, shown string
}

var small, large = image.Pt(80, 24), image.Pt(160, 48)

var shots = []shot{
	{name: "menu", terminal: small, ready: "esc quit"},
	{
		name: "hangman", args: "hangman --pack tales --seed 3", terminal: small, browser: &laptop,
		ready: "Enter a single letter", keys: "eatsondi", shown: "No I in it",
	},
	{
		name: "bingo", args: "bingo --name Ada --pace instant --seed 1", terminal: small, browser: &laptop,
		ready: "Ball 0 of 40", keys: strings.Repeat(" ", 11), shown: "Ball 11 of 40",
	},
	{name: "uno", args: unoForFour, terminal: small, browser: &laptop, ready: "Your turn", keys: "\r", shown: "Your turn"},
	{name: "uno-large", args: unoForFour, terminal: large, browser: &spanishPhone, ready: "Your turn", keys: "\r", shown: "Your turn"},
}

const unoForFour = "uno --players me,normal,normal,normal --pace instant --seed 1"

func main() {
	log.SetFlags(0)
	if err := remake(filepath.Join("docs", "screenshots")); err != nil {
		log.Fatal(err)
	}
}

func remake(folder string) error {
	scratch, err := os.MkdirTemp("", "parlour-screenshots")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // The system clears what is left.

	program := filepath.Join(scratch, "parlour")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	for _, s := range shots {
		// Each has a home of its own, so that no saved game or setting shows.
		screen, err := s.play(program, filepath.Join(scratch, s.name))
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		picture, err := drawScreen(screen)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, s.name+".png"), file.Bytes(), 0o644); err != nil {
			return err
		}
		if s.browser == nil {
			continue
		}
		game, _, _ := strings.Cut(s.args, " ")
		inBrowser, err := s.browser.page(program, filepath.Join(scratch, s.name), game)
		if err != nil {
			return fmt.Errorf("the page of %s: %w", s.name, err)
		}
		if err := os.WriteFile(filepath.Join(folder, s.browser.name+"-"+game+".png"), inBrowser, 0o644); err != nil {
			return err
		}
	}
	return nil
}
