package spec

import (
	"context"
	"encoding/json"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// Open implements game.Config.
func (c *Config) Open(_ context.Context, start game.Start) (game.Opened, error) {
	setup, err := game.ReadSetup[bingo.Setup](start.Setup)
	if err != nil {
		return game.Opened{}, err
	}
	rules, people := bingo.Rules{Pattern: bingo.Line}, 1
	if c.atTable {
		rules, people = bingo.Rules{Pattern: bingo.Pattern(c.pattern), ComputerCalls: true, OnScreens: true}, len(setup.Cards)
	}
	if len(start.People) != people {
		return game.Opened{}, msg.New("its cards do not agree with its seats")
	}
	state, err := bingo.New(setup, rules)
	if err != nil {
		return game.Opened{}, err
	}
	opened := game.Opened{State: game.Widen(state), Seats: game.People(start.People...), Friendly: true}
	if rules.ComputerCalls {
		opened.Seats = append(opened.Seats, game.Seat{Name: callerName, Kind: "caller"})
		opened.Agents = map[int]game.Agent{state.Caller(): caller{}}
		opened.Latecomer = func() json.RawMessage { return lateCard(state, setup, start.Random) }
	}
	if !rules.OnScreens && len(setup.Cards) > 0 {
		opened.Printout = Printout{setup, c.perPage}
	}
	return opened, nil
}

// caller is the computer's agent. The rules only ever leave it one move.
type caller struct{}

func (caller) Move(_ context.Context, frame game.Frame) (string, error) { return frame.Legal[0], nil }
