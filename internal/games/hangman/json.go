package hangman

import (
	"encoding/json"
	"strings"

	"parlour/internal/game"
)

// JSON implements game.View.
func (v View) JSON(to game.Viewer) ([]byte, error) {
	var guess *string
	if v.Mode == Solve {
		guess = new(letterText(v.Guess))
	}
	var turn, setter *int
	if to.AtTable && v.Race == nil || v.Sides > 0 {
		if turn = new(v.Turn()); v.Mode == Friend {
			setter = new(v.Setter)
		}
	}
	return json.Marshal(struct {
		Mask        string     `json:"mask"`
		Lives       int        `json:"lives"`
		LettersLeft int        `json:"letters_left"`
		Correct     []string   `json:"correct"`
		Wrong       []string   `json:"wrong"`
		WrongWords  []string   `json:"wrong_words"`
		Topic       string     `json:"topic,omitempty"`
		Clue        string     `json:"clue,omitempty"`
		AtMost      bool       `json:"at_most,omitempty"`
		Guess       *string    `json:"guess,omitempty"`
		AsksWord    bool       `json:"asks_word,omitempty"`
		Turn        *int       `json:"turn,omitempty"`
		Setter      *int       `json:"setter,omitempty"`
		Race        *RaceView  `json:"race,omitempty"`
		Round       *RoundView `json:"round,omitempty"`
		Teams       []Team     `json:"teams,omitempty"`
	}{
		v.Mask(), v.LivesLeft, v.LettersLeft, strings.Split(string(v.Correct), ""), strings.Split(string(v.Wrong), ""),
		append([]string{}, v.WrongWords...), v.Topic, v.Clue, v.AtMost, guess, v.AsksForWord(), turn, setter, v.Race, v.Round, v.Teams(to),
	})
}

// Result implements game.View.
func (v View) Result() ([]byte, error) {
	if v.Race != nil {
		return json.Marshal(struct {
			Won bool `json:"won"`
			*RaceView
		}{v.Race.Winner, v.Race})
	}
	var share string
	if v.Daily != "" {
		share = v.ShareLine(v.Daily, v.LivesLeft).String()
	}
	return json.Marshal(struct {
		Won   bool   `json:"won"`
		Word  string `json:"word"`
		Share string `json:"share,omitempty"`
	}{v.Won, v.Word, share})
}

// JSON implements game.Event.
func (e Event) JSON(to game.Viewer) ([]byte, error) {
	facts := struct {
		Seat   *int   `json:"seat,omitempty"`
		Count  *int   `json:"count,omitempty"`
		Letter string `json:"letter,omitempty"`
		Word   string `json:"word,omitempty"`
		Clue   string `json:"clue,omitempty"`
		Topic  string `json:"topic,omitempty"`
		Unsure bool   `json:"unsure,omitempty"`
		Date   string `json:"date,omitempty"`
	}{Letter: letterText(e.Letter), Unsure: e.Unsure}
	if len(to.Seats) > 1 || to.AtTable {
		facts.Seat = new(e.Seat)
	}
	if e.Count != 0 || e.Kind == Shared || e.Kind == Answered {
		facts.Count = new(e.Count)
	}
	switch e.Kind {
	case Started:
		facts.Topic = e.Text
	case Clue:
		facts.Clue = e.Text
	case Shared:
		facts.Date = e.Text
	default:
		facts.Word = e.Text
	}
	return game.Facts(facts)
}

func letterText(letter rune) string {
	if letter == noLetter {
		return ""
	}
	return string(letter)
}
