package bingo

import (
	"encoding/json"

	"parlour/internal/game"
	"parlour/internal/games/bingo/cards"
)

// A Standing is how a game stands for one seat. It is stored.
type Standing struct {
	Kind      cards.Kind `json:"kind"`
	Title     string     `json:"title,omitempty"`
	Cards     int        `json:"cards"`
	OnScreens bool       `json:"on_screens,omitempty"`
	Pattern   Pattern    `json:"pattern"`
	Calls     int        `json:"calls"`
	Balls     int        `json:"balls"`
	Won       bool       `json:"won,omitempty"`
	Round     int        `json:"round,omitempty"`
	Rounds    int        `json:"rounds,omitempty"`
	game.Reported
	game.Reprinted
}

// Standing implements game.View.
func (v View) Standing(game.Viewer) ([]byte, error) {
	return json.Marshal(Standing{
		Kind: v.Kind, Title: v.Title, Cards: v.Cards, OnScreens: v.OnScreens,
		Pattern: v.Pattern, Calls: len(v.Called), Balls: v.Balls, Won: v.Won(), Round: v.Round, Rounds: v.Rounds,
		Reported: game.Reported{Results: v.HasResults}, Reprinted: game.Reprinted{Printed: v.Printed},
	})
}

// Outcome implements game.View.
func (v View) Outcome(game.Viewer) game.Outcome { return game.Outcome{Won: v.Won()} }
