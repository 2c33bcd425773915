package game

// A Refusal tells a player, in whole sentences, why a move was not made.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusals that every game shares.
const (
	ErrOver        Refusal = "The game is over."
	ErrNotYourTurn Refusal = "It is not your turn."
)

// IncompleteError refuses a move that lacks only its last word. A front end
// that can hold a conversation asks Question and adds the answer to Start.
type IncompleteError struct {
	Refusal
	Start    string
	Question string
	Answers  []string // that complete the move
}
