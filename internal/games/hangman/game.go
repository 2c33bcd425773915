// Package hangman holds the rules of Hangman.
//
// A secret word or phrase is shown as blanks, and the player guesses one letter
// at a time. A hit reveals every place where the letter stands; a miss costs a
// life. The game is won when nothing is hidden and lost when no life is left.
// The player may also see the clue, once and for nothing; pay a life to have a
// letter revealed; or stake a life on the whole secret.
//
// In a Game a person guesses: at the computer's secret, a friend's, or one that
// the computer keeps changing. In a Puzzle the computer guesses.
package hangman

import (
	"errors"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Game is a game in which a person guesses.
type Game struct {
	rules      Rules
	setup      Setup
	secret     []place // nil until a friend has set it
	guesser    int     // the seat whose guess is next
	lives      int
	correct    []rune
	wrong      []rune
	wrongWords []string
	clueShown  bool
	solved     bool  // by guessing the whole secret
	points     []int // each team's, in the round so far
	dodger     Dodger
	given      []string // the chance outcomes that came with the move being made
}

// New starts a game. Only the Evil mode needs a dodger.
func New(setup Setup, rules Rules, dodger Dodger) (*Game, error) {
	setup, err := setup.Resolve(rules)
	if err != nil {
		return nil, err
	}
	g := &Game{rules: rules, setup: setup, secret: rules.Accents.spell(setup.Word), guesser: setup.Guesser, lives: rules.Lives, dodger: dodger}
	if r := setup.Round; r != nil {
		g.points = slices.Clone(r.Points)
	}
	g.clueShown = g.opensWithClue()
	return g, rules.check()
}

// Opening implements game.State.
func (g *Game) Opening() []Event {
	if g.secret == nil {
		return []Event{{Kind: Invited, Seat: g.turn()}}
	}
	events := []Event{g.started()}
	if r := g.setup.Round; r != nil {
		events = []Event{r.opening(), g.started()}
	}
	if g.opensWithClue() {
		events = append(events, Event{Kind: Clue, Text: g.setup.Clue})
	}
	return events
}

func (g *Game) opensWithClue() bool {
	return g.setup.Clue != "" && (g.rules.Clues || g.setup.Round != nil && g.setup.Round.Practice)
}

func (g *Game) started() Event {
	return Event{Kind: Started, Seat: g.setup.Guesser, Count: len(g.secret) - g.places(noLetter), Text: g.setup.Topic}
}

func (g *Game) turn() int {
	if g.secret == nil {
		return g.setter()
	}
	return g.guesser
}

// setter is the seat of the friend who sets the word, or NoSetter.
func (g *Game) setter() int {
	if g.rules.Mode != Friend {
		return NoSetter
	}
	return (g.setup.Guesser + g.rules.Seats() - 1) % g.rules.Seats()
}

func (g *Game) passTheTurn() {
	if g.guesser = (g.guesser + 1) % g.rules.Seats(); g.guesser == g.setter() {
		g.guesser = g.setup.Guesser
	}
}

// Actors implements game.State.
func (g *Game) Actors() []int {
	if g.over() {
		return nil
	}
	return []int{g.turn()}
}

// Legal implements game.State.
func (g *Game) Legal(seat int) []string {
	if g.over() || g.secret == nil || seat != g.turn() {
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
	switch {
	case g.over():
		return m, nil, game.ErrOver
	case m.Seat != g.turn():
		return m, nil, game.ErrNotYourTurn
	case g.secret == nil:
		return g.setSecret(m)
	}
	g.given = m.Chance
	blanks := g.blanks()
	text, event, err := g.perform(m.Text)
	if err != nil {
		return m, nil, err
	}
	made, events := game.Move{Seat: m.Seat, Text: text}, append([]Event{event}, g.score(event, blanks)...)
	if g.rules.Mode == Evil {
		made.Chance = []string{g.setup.Word}
	}
	if g.over() {
		events = append(events, ending(g.won(), g.setup.Word))
	} else if event.Kind != Clue {
		g.passTheTurn()
	}
	if g.over() && g.setup.Daily != "" {
		events = append(events, Event{Kind: Shared, Text: g.setup.Daily, Count: g.lives})
	}
	if g.over() && g.roundView().Finished() {
		events = append(events, Event{Kind: Summed})
	}
	for i := range events {
		events[i].Seat = m.Seat
	}
	return made, events, nil
}

// setSecret takes a friend's word. Its refusals never repeat what was typed.
func (g *Game) setSecret(m game.Move) (game.Move, []Event, error) {
	verb, word := prose.FirstWord(m.Text)
	if verb != "secret" {
		return m, nil, msg.New("First set the word, as in: secret otter.")
	}
	if err := CheckSecret(word); errors.Is(err, ErrNoLetter) {
		return m, nil, msg.New("That secret has no letter to guess.")
	} else if err != nil {
		return m, nil, msg.New("That secret is longer than {most} characters.").Int("most", MaxSecretLength)
	}
	g.setup.Word, g.secret = word, g.rules.Accents.spell(word)
	g.setup.Alphabet = g.rules.Accents.AlphabetOf(slices.Values([]string{word}))
	return game.Move{Seat: m.Seat, Text: verb + " " + word}, []Event{g.started()}, nil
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
		rest = prose.Clean(strings.ToLower(rest)) // Some accents compose only with a small letter.
		event, err := g.guessSecret(rest)
		return word + " " + rest, event, err
	}
	letter, err := g.rules.Accents.parseLetter(line)
	if err != nil {
		return "", Event{}, err
	}
	event, err := g.guessLetter(letter)
	return string(letter), event, err
}

func (g *Game) guessLetter(letter rune) (Event, error) {
	if err := g.rules.Accents.checkScript(string(letter), g.setup.Alphabet); err != nil {
		return Event{}, err
	}
	if g.tried(letter) {
		return Event{}, g.alreadyTried(Capital(letter))
	}
	g.dodge(letter, "")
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
		return Event{}, msg.New("Follow guess with the whole answer, in at most {most} characters, as in: guess otter.").Int("most", MaxSecretLength)
	}
	if err := g.rules.Accents.checkScript(attempt, g.setup.Alphabet); err != nil {
		return Event{}, err
	}
	if slices.Contains(g.wrongWords, attempt) {
		return Event{}, g.alreadyTried(prose.Quote(attempt))
	}
	g.dodge(noLetter, attempt)
	if accents := g.rules.Accents; accents.readsAs(accents.spell(attempt), g.secret) {
		g.solved = true
		return Event{Kind: RightGuess, Text: attempt}, nil
	}
	g.wrongWords = append(g.wrongWords, attempt)
	g.lives--
	return Event{Kind: WrongGuess, Text: g.shown(attempt)}, nil
}

// shown hides a wrong guess at a table unless it is much the shape of the secret, since it would be a way to chat.
func (g *Game) shown(attempt string) string {
	const leeway = 2
	longer := len(g.rules.Accents.spell(attempt)) - len(g.secret)
	if g.rules.Company > 1 && (max(longer, -longer) > leeway || strings.Count(attempt, " ") > strings.Count(g.setup.Word, " ")) {
		return "***"
	}
	return attempt
}

func (g *Game) alreadyTried(guess string) error {
	if g.rules.Company > 0 || g.rules.Sides > 0 {
		return msg.New("{guess} has been tried already.").Str("guess", guess)
	}
	return msg.New("You have already tried {guess}.").Str("guess", guess)
}

// Legal meets these refusals at every move, so they are made once.
var (
	errNoClue    error = msg.New("This one has no clue.")
	errClueShown error = msg.New("You already have the clue.")
	errLastLife  error = msg.New("Revealing a letter costs a life, and this is your last.")
)

func (g *Game) checkHint() error {
	switch {
	case g.setup.Clue == "":
		return errNoClue
	case g.clueShown:
		return errClueShown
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
		return errLastLife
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

func (g *Game) won() bool  { return g.secret != nil && !slices.ContainsFunc(g.secret, g.hides) }
func (g *Game) over() bool { return g.lives == 0 || g.won() }
