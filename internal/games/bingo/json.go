package bingo

import (
	"encoding/json"
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/bingo/cards"
)

// JSON implements game.Event.
func (e Event) JSON(to game.Viewer) ([]byte, error) {
	facts := struct {
		Seat    *int     `json:"seat,omitempty"`
		Count   *int     `json:"count,omitempty"`
		Ball    string   `json:"ball,omitempty"`
		Clue    string   `json:"clue,omitempty"`
		Pattern Pattern  `json:"pattern,omitempty"`
		Good    *bool    `json:"good,omitempty"`
		Missing []string `json:"missing,omitempty"`
		Winners []int    `json:"winners,omitempty"`
		Late    bool     `json:"late,omitempty"`
		First   int      `json:"first,omitempty"`
		Name    string   `json:"name,omitempty"`
		Prize   string   `json:"prize,omitempty"`
		Move    string   `json:"move,omitempty"`
	}{Ball: e.Ball, Clue: e.Clue, Pattern: e.Pattern, Winners: e.Winners, Late: e.Late, First: e.First}
	switch e.Kind {
	case Claimed:
		if facts.Seat, facts.Good = &e.Seat, &e.Good; e.Seat == to.Seat && e.Check != nil {
			facts.Missing = e.Check.Missing
		}
	case Chosen, Offered:
		facts.Prize = e.Text
	case Switched:
		facts.Move = e.Text
	default:
		facts.Count, facts.Name = &e.Count, e.Text
	}
	return game.Facts(facts)
}

// JSON implements game.View.
func (v View) JSON(game.Viewer) ([]byte, error) {
	if v.OnScreens || v.Own != nil {
		return v.screenJSON()
	}
	return v.paperJSON()
}

// eveningJSON is in every view.
type eveningJSON struct {
	Round     int      `json:"round"`
	Rounds    int      `json:"rounds"`
	RoundName string   `json:"round_name"`
	Prize     string   `json:"prize,omitempty"`
	Unused    []string `json:"unused,omitempty"`
	Withheld  bool     `json:"withheld,omitempty"`
}

func (v View) eveningJSON() eveningJSON {
	return eveningJSON{v.Round, v.Rounds, RoundName(v.Round, v.RoundName).String(), v.Prize, v.Unused, v.Withheld}
}

type checkJSON struct {
	Card    int        `json:"card"`
	Wins    bool       `json:"wins"`
	Missing []string   `json:"missing"`
	Since   int        `json:"since,omitempty"`
	Ball    string     `json:"ball,omitempty"`
	Shared  []int      `json:"shared"`
	Earlier []int      `json:"earlier"`
	Later   []int      `json:"later,omitempty"`
	Rows    cards.Card `json:"rows"`
}

func (v View) paperJSON() ([]byte, error) {
	var check *checkJSON
	if c := v.Check; c != nil {
		check = &checkJSON{c.Number, c.Wins(), orEmpty(c.Missing), c.Since, c.Ball, orEmpty(c.Shared), orEmpty(c.Earlier), c.Later, c.Card}
	}
	return json.Marshal(struct {
		Called  []string   `json:"called"`
		Pattern Pattern    `json:"pattern"`
		Check   *checkJSON `json:"check,omitempty"`
		Kind    cards.Kind `json:"kind"`
		Balls   int        `json:"balls"`
		Cards   int        `json:"cards"`
		Phones  int        `json:"phones"`
		Winning []int      `json:"winning_cards"`
		eveningJSON
	}{orEmpty(v.Called), v.Pattern, check, v.Kind, len(v.Board), v.Cards, v.Screens, orEmpty(v.Winners), v.eveningJSON()})
}

func (v View) screenJSON() ([]byte, error) {
	var own Check
	if v.Own != nil {
		own = *v.Own
	}
	if !slices.Contains(v.Called, "") {
		v.Riddles = nil
	}
	return json.Marshal(struct {
		Called  []string   `json:"called"`
		Pattern Pattern    `json:"pattern"`
		Kind    cards.Kind `json:"kind"`
		Balls   int        `json:"balls"`
		Card    cards.Card `json:"card"`
		Missing []string   `json:"missing"`
		Winners []int      `json:"winners"`
		Number  int        `json:"number,omitempty"`
		Marks   []string   `json:"marks"`
		Riddles []string   `json:"clues,omitempty"`
		eveningJSON
	}{
		orEmpty(v.Called), v.Pattern, v.Kind, len(v.Board), orEmpty(own.Card), orEmpty(own.Missing), v.WinningSeats(),
		own.Number, orEmpty(own.Marks), v.Riddles, v.eveningJSON(),
	})
}

// Result implements game.View.
func (v View) Result() ([]byte, error) {
	if v.OnScreens {
		return json.Marshal(map[string][]int{"winners": v.WinningSeats()})
	}
	return json.Marshal(map[string][]string{"called": orEmpty(v.Called)})
}

// orEmpty keeps a list from being written as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
