package hangman

import (
	"cmp"
	"encoding/json"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// Standing is how a game stands for one viewer. It is stored.
type Standing struct {
	// Word is the secret if the game has shown it, and otherwise its mask. It is "" until there is a secret.
	Word   string `json:"word,omitempty"`
	Lives  int    `json:"lives,omitempty"`
	Misses int    `json:"misses,omitempty"`
	Over   bool   `json:"over,omitempty"`
	Won    bool   `json:"won,omitempty"` // by whoever was guessing
	// Solve is set if the computer guesses, and Setter if the viewer set the word for a table.
	Solve  bool `json:"solve,omitempty"`
	Setter bool `json:"setter,omitempty"`
	// Race counts the words of a race so far.
	Race int `json:"race,omitempty"`
	game.Reported
	// Round is its place in one.
	Round *Place `json:"round,omitempty"`
	// Taught holds a word that the computer has been told after losing to it.
	game.Taught
}

// Standing implements game.View.
func (v View) Standing(to game.Viewer) ([]byte, error) {
	if v.Race != nil {
		return json.Marshal(Standing{Race: v.Race.Word, Over: v.Ended, Reported: game.Reported{Results: !v.Race.alone}})
	}
	var lesson string
	if v.Mode == Solve && !v.Won {
		lesson = v.Word
	}
	return json.Marshal(Standing{
		Word: cmp.Or(v.Word, v.Mask()), Lives: v.LivesLeft, Misses: v.misses(), Over: v.Ended, Won: v.Won,
		Solve: v.Mode == Solve, Setter: to.AtTable && v.Setter == to.Seat, Round: v.place(to),
		Taught: game.Taught{Lesson: lesson},
	})
}

// Outcome implements game.View.
func (v View) Outcome(to game.Viewer) game.Outcome {
	if v.Race != nil {
		return game.Outcome{Won: v.Race.Winner}
	} else if to.AtTable && v.Setter == to.Seat {
		return game.Outcome{Won: !v.Won}
	}
	if !v.Won {
		return game.Outcome{}
	}
	return game.Outcome{Won: true, Tally: game.Tally{MissesTally(v.misses()): 1}}
}

func (v View) misses() int { return len(v.Wrong) + len(v.WrongWords) }

// MissesTally names the count of wins with some misses. It is stored, so it must not change.
func MissesTally(misses int) string { return "wins with misses " + strconv.Itoa(misses) }

// ShareLine tells how the day's game went, and nothing about its word: not even its length.
// Each half is stressed, so that a narrow screen can break the line between them.
func (r Rules) ShareLine(date string, livesLeft int) msg.Message {
	line := msg.New("<em>Parlour Hangman {date}:</em> <em>won, {left}/{lives} lives</em>")
	if livesLeft == 0 {
		line = msg.New("<em>Parlour Hangman {date}:</em> <em>lost, {left}/{lives} lives</em>")
	}
	return line.Str("date", date).Int("left", livesLeft).Int("lives", r.Lives)
}
