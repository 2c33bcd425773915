package match_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// count is a game in which three seats take turns to say the next number, up to 6. Only the speaker hears it.
type count struct {
	n     int
	rules *rules
}

type (
	view  struct{ n int }
	event struct{ seat, n int }
)

func (v view) Over() bool                           { return v.n == 6 }
func (view) JSON(game.Viewer) ([]byte, error)       { return []byte("{}"), nil }
func (view) Result() ([]byte, error)                { return []byte("{}"), nil }
func (v view) Standing(game.Viewer) ([]byte, error) { return json.Marshal(v.n) }
func (view) Outcome(to game.Viewer) game.Outcome    { return game.Outcome{Won: to.Seat == 1} }
func (event) Type() string                          { return "said" }
func (event) JSON(game.Viewer) ([]byte, error)      { return []byte("{}"), nil }

func (*count) Opening() []event     { return nil }
func (c *count) View(int) view      { return view{c.n} }
func (c *count) Legal(int) []string { return []string{strconv.Itoa(c.n + 1)} }

func (c *count) Actors() []int {
	if c.View(0).Over() {
		return nil
	}
	turn := (c.rules.first + c.n) % 3
	if c.rules.longTurns {
		turn = c.n / 2
	}
	return append([]int{turn}, slices.DeleteFunc(slices.Clone(c.rules.hecklers), func(seat int) bool { return seat == turn })...)
}

func (c *count) Apply(m game.Move) (game.Move, []event, error) {
	switch place := slices.Index(c.Actors(), m.Seat); {
	case place > 0 && m.Text == "boo":
		return game.Move{Seat: m.Seat, Text: m.Text}, nil, nil
	case place != 0 || m.Text != c.Legal(m.Seat)[0]:
		return m, nil, msg.New("No.")
	}
	c.n++
	return game.Move{Seat: m.Seat, Text: m.Text}, []event{{m.Seat, c.n}}, nil
}

func (*count) Witness(seat int, e event) event {
	if seat != e.seat {
		e.n = 0
	}
	return e
}

// rules is the game's Config. It seats two people and then a computer player.
type rules struct {
	game.Config
	first int
	// hecklers may say "boo" out of turn. With longTurns, each seat says two numbers.
	hecklers  []int
	longTurns bool
	// computer is a counter unless it is set. standIn may be nil.
	computer, standIn game.Agent
	coach             game.Coach
	printout          func() game.Printout
	file              string
}

func (r *rules) specs() game.Specs {
	return game.Specs{{Home: &game.Listing{Name: "count"}, Table: &game.Listing{Name: "count-table"}, NewConfig: func(bool) game.Config { return r }}}
}

func (r *rules) Options() game.Options {
	return game.Options{{Name: "to", Default: "6", Type: game.Number(new(int), 6, 6)}, {Name: "file", Type: game.File(&r.file)}}
}

func (*rules) Check() error                  { return nil }
func (*rules) Prepare() (msg.Message, error) { return msg.Message{}, nil }

func (*rules) Deal(draw game.Draw) (json.RawMessage, error) {
	return json.Marshal(draw.Random.Uint32())
}

func (r *rules) Open(_ context.Context, start game.Start) (game.Opened, error) {
	opened := game.Opened{
		State: game.Widen(&count{rules: r}), Seats: append(game.People("Ada", "Bo"), game.Seat{Name: "Robin", Kind: "counter"}),
		Agents: map[int]game.Agent{2: r.computer}, Coach: r.coach, Printout: r.printout,
	}
	if r.computer == nil {
		opened.Agents[2] = game.AgentOf(&counter{}, start.Pool)
	}
	if r.standIn != nil {
		opened.StandIn = func(int) game.Agent { return r.standIn }
	}
	return opened, json.Unmarshal(start.Setup, new(uint32))
}

type counter struct{ heard []event }

func (c *counter) Move(v view, events []event) string {
	c.heard = append(c.heard, events...)
	return fmt.Sprint(v.n + 1)
}

func counts() game.Agent { return game.AgentOf(&counter{}, nil) }

type agent func(context.Context, game.Frame) (string, error)

func (a agent) Move(ctx context.Context, f game.Frame) (string, error) { return a(ctx, f) }

// says is a computer player that always makes the same move.
func says(move string) agent {
	return func(context.Context, game.Frame) (string, error) { return move, nil }
}
