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

// A heap is the game.State. Nothing is hidden, so it is every seat's game.View too.
type heap struct {
	Sticks int `json:"sticks"`
	Turn   int `json:"turn"` // once the game is over, the winner's
}

// took is the only game.Event.
type took struct {
	Seat  int `json:"seat"`
	Count int `json:"count"`
}

func (took) Type() string                       { return "take" }
func (e took) JSON(game.Viewer) ([]byte, error) { return json.Marshal(e) }

func (h heap) Over() bool                           { return h.Sticks == 0 }
func (h heap) JSON(game.Viewer) ([]byte, error)     { return json.Marshal(h) }
func (h heap) Result() ([]byte, error)              { return json.Marshal(map[string]int{"winner": h.Turn}) }
func (h heap) Standing(game.Viewer) ([]byte, error) { return json.Marshal(h.Sticks) }
func (h heap) Outcome(to game.Viewer) game.Outcome  { return game.Outcome{Won: h.Turn == to.Seat} }

func (heap) Opening() []took            { return nil }
func (h heap) View(int) heap            { return h }
func (heap) Witness(_ int, e took) took { return e }

func (h heap) Actors() []int {
	if h.Over() {
		return nil
	}
	return []int{h.Turn}
}

func (h heap) Legal(seat int) []string {
	if seat != h.Turn {
		return nil
	}
	return []string{"1", "2", "3"}[:min(3, h.Sticks)]
}

func (h *heap) Apply(m game.Move) (game.Move, []took, error) {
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
	return game.Move{Seat: m.Seat, Text: m.Text}, []took{{m.Seat, count}}, nil
}

// bot leaves a multiple of four whenever it can.
type bot struct{}

func (bot) Move(h heap, _ []took) string { return strconv.Itoa(max(1, h.Sticks%4)) }
