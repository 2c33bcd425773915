package hangman

import "parlour/internal/msg"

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

// A Picture names what the misses draw.
type Picture string

// The pictures.
const (
	Gallows Picture = "gallows"
	Snowman Picture = "snowman"
	Flower  Picture = "flower"
)

// Rules are the rules in force.
type Rules struct {
	Mode    Mode
	Lives   int
	Accents Accents
	// Clues shows each clue from the start.
	Clues bool
	// Picture changes nothing in play. It is here so that a view is all that is needed to draw one.
	Picture Picture
	// Company is the number of people at a shared table, where all but the one
	// who sets the word guess in turn and share the lives. Elsewhere it is 0.
	Company int
	// Sides is the number of teams that do the same at one screen, for points.
	Sides int
}

// Seats counts the seats of a game in which people guess.
func (r Rules) Seats() int {
	switch {
	case r.Company > 0:
		return r.Company
	case r.Sides > 0:
		return r.Sides
	case r.Mode == Friend:
		return 2
	}
	return 1
}

func (r Rules) check() error {
	if r.Lives < MinLives || r.Lives > MaxLives {
		return msg.New("a game has {least} to {most} lives, not {lives}").Int("least", MinLives).Int("most", MaxLives).Int("lives", r.Lives)
	}
	return nil
}
