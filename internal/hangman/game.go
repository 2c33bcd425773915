// Package hangman holds the rules of Hangman.
//
// A secret word or phrase is shown as blanks, and the player guesses one letter
// at a time. A hit reveals every place where the letter stands; a miss costs a
// life. The game is won when nothing is hidden and lost when no life is left.
// The player may also see the clue, once and for nothing; pay a life to have a
// letter revealed; or stake a life on the whole secret.
package hangman

import (
	"fmt"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// The range of lives that a game may start with.
const (
	MinLives     = 1
	DefaultLives = 6
	MaxLives     = 12
)

// player is the only seat.
const player = 0

// Game is a game of Hangman in progress.
type Game struct {
	setup      Setup
	secret     []place
	lives      int
	startLives int
	correct    []rune
	wrong      []rune
	wrongWords []string
	clueShown  bool
	solved     bool // by guessing the whole secret
}

// New starts a game from a setup that Resolve has completed.
func New(setup Setup, lives int) (*Game, error) {
	if lives < MinLives || lives > MaxLives {
		return nil, fmt.Errorf("a game has %d to %d lives, not %d", MinLives, MaxLives, lives)
	}
	setup, err := setup.Resolve()
	if err != nil {
		return nil, err
	}
	return &Game{setup: setup, secret: spell(setup.Word), lives: lives, startLives: lives}, nil
}

// Opening implements game.State.
func (g *Game) Opening() []Event {
	letters := 0
	for _, p := range g.secret {
		if p.letter != noLetter {
			letters++
		}
	}
	return []Event{{Kind: Started, Count: letters, Text: g.setup.Topic}}
}

// Actors implements game.State.
func (g *Game) Actors() []int {
	if g.over() {
		return nil
	}
	return []int{player}
}

// Legal implements game.State.
func (g *Game) Legal(int) []string {
	if g.over() {
		return nil
	}
	var moves []string
	for _, letter := range g.setup.Alphabet {
		if !g.tried(letter) {
			moves = append(moves, string(letter))
		}
	}
	if g.checkHint() == nil {
		moves = append(moves, "hint")
	}
	if g.checkReveal() == nil {
		moves = append(moves, "reveal")
	}
	return moves
}

// Apply implements game.State.
func (g *Game) Apply(m game.Move) (game.Move, []Event, error) {
	if g.over() {
		return m, nil, game.ErrOver
	}
	text, event, err := g.perform(m.Text)
	if err != nil {
		return m, nil, err
	}
	events := []Event{event}
	if g.won() {
		events = append(events, Event{Kind: Won, Text: g.setup.Word})
	} else if g.over() {
		events = append(events, Event{Kind: Lost, Text: g.setup.Word})
	}
	return game.Move{Seat: player, Text: text}, events, nil
}

// perform makes the move that a line asks for and returns its exact form.
func (g *Game) perform(line string) (string, Event, error) {
	switch word, rest := prose.FirstWord(line); {
	case word == "hint" && rest == "":
		event, err := g.hint()
		return word, event, err
	case word == "reveal" && rest == "":
		event, err := g.reveal()
		return word, event, err
	case word == "guess":
		rest = strings.ToLower(rest)
		event, err := g.guessSecret(rest)
		return word + " " + rest, event, err
	}
	letter, err := parseLetter(line)
	if err != nil {
		return "", Event{}, err
	}
	event, err := g.guessLetter(letter)
	return string(letter), event, err
}

func (g *Game) guessLetter(letter rune) (Event, error) {
	if g.tried(letter) {
		return Event{}, game.Refusal("You have already tried " + Capital(letter) + ".")
	}
	if places := g.places(letter); places > 0 {
		g.correct = append(g.correct, letter)
		return Event{Kind: Hit, Letter: letter, Count: places}, nil
	}
	g.wrong = append(g.wrong, letter)
	g.lives--
	return Event{Kind: Miss, Letter: letter}, nil
}

func (g *Game) guessSecret(attempt string) (Event, error) {
	if err := CheckSecret(attempt); err != nil {
		return Event{}, game.Refusal(fmt.Sprintf(
			"Follow guess with the whole answer, in at most %d characters, as in: guess otter.", MaxSecretLength))
	}
	if slices.Contains(g.wrongWords, attempt) {
		return Event{}, game.Refusal("You have already tried " + prose.Quote(attempt) + ".")
	}
	if readsAs(spell(attempt), g.secret) {
		g.solved = true
		return Event{Kind: RightGuess, Text: attempt}, nil
	}
	g.wrongWords = append(g.wrongWords, attempt)
	g.lives--
	return Event{Kind: WrongGuess, Text: attempt}, nil
}

func (g *Game) checkHint() error {
	switch {
	case g.setup.Clue == "":
		return game.Refusal("This one has no clue.")
	case g.clueShown:
		return game.Refusal("You already have the clue.")
	}
	return nil
}

func (g *Game) hint() (Event, error) {
	if err := g.checkHint(); err != nil {
		return Event{}, err
	}
	g.clueShown = true
	return Event{Kind: Clue, Text: g.setup.Clue}, nil
}

func (g *Game) checkReveal() error {
	if g.lives == 1 {
		return game.Refusal("Revealing a letter costs a life, and this is your last.")
	}
	return nil
}

// reveal takes the first hidden letter, so the move needs no luck to replay.
func (g *Game) reveal() (Event, error) {
	if err := g.checkReveal(); err != nil {
		return Event{}, err
	}
	letter := g.hiddenLetters()[0]
	g.correct = append(g.correct, letter)
	g.lives--
	return Event{Kind: Revealed, Letter: letter, Count: g.places(letter)}, nil
}

func (g *Game) tried(letter rune) bool {
	return slices.Contains(g.correct, letter) || slices.Contains(g.wrong, letter)
}

func (g *Game) places(letter rune) int {
	n := 0
	for _, p := range g.secret {
		if p.letter == letter {
			n++
		}
	}
	return n
}

func (g *Game) hides(p place) bool {
	return p.letter != noLetter && !g.solved && !slices.Contains(g.correct, p.letter)
}

// hiddenLetters lists the distinct letters still to find, in reading order.
func (g *Game) hiddenLetters() []rune {
	var letters []rune
	for _, p := range g.secret {
		if g.hides(p) && !slices.Contains(letters, p.letter) {
			letters = append(letters, p.letter)
		}
	}
	return letters
}

func (g *Game) won() bool  { return !slices.ContainsFunc(g.secret, g.hides) }
func (g *Game) over() bool { return g.lives == 0 || g.won() }
