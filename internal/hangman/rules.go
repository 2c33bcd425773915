package hangman

import "fmt"

// The range of lives that a game may start with.
const (
	MinLives     = 1
	DefaultLives = 6
	MaxLives     = 12
)

// A Mode says who knows the word.
type Mode string

// The modes.
const (
	Guess  Mode = "guess"  // the computer
	Friend Mode = "friend" // another person
	Solve  Mode = "solve"  // the player, while the computer guesses
	Evil   Mode = "evil"   // nobody: the computer dodges
)

// Rules are the rules in force.
type Rules struct {
	Mode    Mode
	Lives   int
	Accents Accents
}

func (r Rules) check() error {
	if r.Lives < MinLives || r.Lives > MaxLives {
		return fmt.Errorf("a game has %d to %d lives, not %d", MinLives, MaxLives, r.Lives)
	}
	return nil
}
