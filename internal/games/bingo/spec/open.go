package spec

import (
	"cmp"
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
	rules, people := c.rules(), 1
	if c.atTable {
		people = len(setup.Cards)
	}
	if len(start.People) != people {
		return game.Opened{}, msg.New("its cards do not agree with its seats")
	}
	state, err := bingo.New(setup, rules, start.Random)
	if err != nil {
		return game.Opened{}, err
	}
	opened := game.Opened{
		State: game.Widen(state), Seats: game.People(start.People...), Friendly: true, Guests: true, News: state.News, Report: state.Report,
	}
	if c.atTable {
		opened.Seats = append(opened.Seats, game.Seat{Name: callerName, Kind: "caller"})
		opened.Agents = map[int]game.Agent{state.Caller(): caller{}}
		return opened, nil
	}
	opened.Aside = state.IsAside
	opened.Previous = func(id string) json.RawMessage {
		paper := state.Paper()
		paper.Printed = cmp.Or(paper.Printed, id)
		previous, _ := json.Marshal(paper) // Text cannot fail.
		return previous
	}
	if len(setup.Cards) > 0 {
		opened.Printout = func() game.Printout {
			return Printout{setup: state.Paper(), perPage: c.perPage, skip: state.View(state.Caller()).Skip}
		}
	}
	return opened, nil
}

// caller is the computer's agent. The rules only ever leave it one move.
type caller struct{}

func (caller) Move(_ context.Context, frame game.Frame) (string, error) { return frame.Legal[0], nil }
