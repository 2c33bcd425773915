// Package sticks is a whole game, small enough to copy when adding one. Two
// players take one to three sticks in turn, and whoever takes the last wins.
package sticks

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// Heap is the game's state. Nothing is hidden, so it is every seat's view too.
type Heap struct {
	Sticks int `json:"sticks"`
	Turn   int `json:"turn"` // once the game is over, the winner's
}

// Took is the only event.
type Took struct {
	Seat  int `json:"seat"`
	Count int `json:"count"`
}

func (Took) Type() string                       { return "take" }
func (e Took) JSON(game.Viewer) ([]byte, error) { return json.Marshal(e) }

func (h Heap) Over() bool                           { return h.Sticks == 0 }
func (h Heap) JSON(game.Viewer) ([]byte, error)     { return json.Marshal(h) }
func (h Heap) Result() ([]byte, error)              { return json.Marshal(map[string]int{"winner": h.Turn}) }
func (h Heap) Standing(game.Viewer) ([]byte, error) { return json.Marshal(h.Sticks) }
func (h Heap) Outcome(to game.Viewer) game.Outcome  { return game.Outcome{Won: h.Turn == to.Seat} }

func (Heap) Opening() []Took            { return nil }
func (h Heap) View(int) Heap            { return h }
func (Heap) Witness(_ int, e Took) Took { return e }

func (h Heap) Actors() []int {
	if h.Over() {
		return nil
	}
	return []int{h.Turn}
}

func (h Heap) Legal(seat int) []string {
	if seat != h.Turn {
		return nil
	}
	return []string{"1", "2", "3"}[:min(3, h.Sticks)]
}

func (h *Heap) Apply(m game.Move) (game.Move, []Took, error) {
	m.Text = strings.TrimSpace(m.Text)
	switch {
	case h.Over():
		return m, nil, game.ErrOver
	case m.Seat != h.Turn:
		return m, nil, game.ErrNotYourTurn
	case !slices.Contains(h.Legal(m.Seat), m.Text):
		return m, nil, msg.New("Take from 1 to {most}.").Int("most", min(3, h.Sticks))
	}
	count, _ := strconv.Atoi(m.Text) // It is legal.
	if h.Sticks -= count; !h.Over() {
		h.Turn = 1 - h.Turn
	}
	return game.Move{Seat: m.Seat, Text: m.Text}, []Took{{m.Seat, count}}, nil
}

// bot leaves a multiple of four whenever it can.
type bot struct{}

func (bot) Move(h Heap, _ []Took) string { return strconv.Itoa(max(1, h.Sticks%4)) }
