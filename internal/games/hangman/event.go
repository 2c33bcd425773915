package hangman

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds.
const (
	Invited    EventKind = "choose"      // Seat is to think of a word
	Asked      EventKind = "ask"         // the computer guesses Letter
	Undone     EventKind = "undo"        // the answer about Letter is taken back
	Shared     EventKind = "share"       // the word of the date in Text ended with Count lives
	Started    EventKind = "start"       // Count letters; Text is the topic, if any
	Hit        EventKind = "hit"         // Letter stands in Count places
	Miss       EventKind = "miss"        // Letter
	Revealed   EventKind = "reveal"      // Letter stands in Count places
	Clue       EventKind = "clue"        // Text is the clue
	RightGuess EventKind = "right_guess" // Text is the attempt
	WrongGuess EventKind = "wrong_guess" // Text is the attempt
	Won        EventKind = "won"         // Text is the secret
	Lost       EventKind = "lost"        // Text is the secret
	Learnt     EventKind = "learn"       // the computer is told the secret, Text, that it has lost to

	NextWord EventKind = "word"   // number Count of a race or a round begins
	Answered EventKind = "answer" // Text was that word, and Count people found it
	RaceOver EventKind = "end"    // after Count words

	Practising EventKind = "practice" // Count words need it, and this is one
	Scored     EventKind = "score"    // the team in Seat has Count more points
	Summed     EventKind = "summary"  // a round has ended, and the view has how
)

// An Event is something that happened in a game of Hangman.
type Event struct {
	Kind   EventKind
	Seat   int // the guesser's, unless the kind says otherwise
	Letter rune
	Count  int
	Text   string
	// Unsure marks a guess by a computer that knows no word that fits.
	Unsure bool
}

func ending(won bool, word string) Event {
	if won {
		return Event{Kind: Won, Text: word}
	}
	return Event{Kind: Lost, Text: word}
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }
