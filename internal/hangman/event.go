package hangman

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds.
const (
	Started    EventKind = "start"       // Count letters; Text is the topic, if any
	Hit        EventKind = "hit"         // Letter stands in Count places
	Miss       EventKind = "miss"        // Letter
	Revealed   EventKind = "reveal"      // Letter stands in Count places
	Clue       EventKind = "clue"        // Text is the clue
	RightGuess EventKind = "right_guess" // Text is the attempt
	WrongGuess EventKind = "wrong_guess" // Text is the attempt
	Won        EventKind = "won"         // Text is the secret
	Lost       EventKind = "lost"        // Text is the secret
)

// An Event is something that happened in a game of Hangman.
type Event struct {
	Kind   EventKind
	Letter rune
	Count  int
	Text   string
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }
