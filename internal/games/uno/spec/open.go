package spec

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
)

// standIn is the level that moves for a person whose time is up, and for an outside program that is absent or has failed.
const standIn = "normal"

// Deal implements game.Config.
func (c *Config) Deal(draw game.Draw) (json.RawMessage, error) {
	setup, err := game.ReadSetup[uno.Setup](draw.Setup)
	if err != nil {
		return nil, err
	}
	seats := len(c.Players)
	if c.atTable {
		seats = c.Seating().Size(draw.People)
	}
	if setup, err = setup.Resolve(c.InForce(), seats, draw.Random); err != nil {
		return nil, err
	}
	return json.Marshal(setup)
}

// Open implements game.Config. The games that a seed gives depend on the order in which it draws on start.Random.
func (c *Config) Open(_ context.Context, start game.Start) (game.Opened, error) {
	setup, err := game.ReadSetup[uno.Setup](start.Setup)
	if err != nil {
		return game.Opened{}, err
	}
	kinds := c.kinds(start)
	state, err := uno.New(setup, c.InForce(), len(kinds), game.Fork(start.Random))
	if err != nil {
		return game.Opened{}, err
	}
	agents, standInSeeds := map[int]game.Agent{}, map[int]uint64{}
	for seat, kind := range kinds {
		switch {
		case game.IsOutsider(kind):
			agents[seat] = agent(standIn, start.Random.Uint64(), nil)
		case kind != game.Person:
			agents[seat] = agent(kind, start.Random.Uint64(), start.Pool)
		case c.atTable:
			standInSeeds[seat] = start.Random.Uint64()
		}
	}
	coach := coach{seed: start.Random.Uint64()}
	return game.Opened{
		State: game.Widen(state), Seats: c.nameSeats(kinds, start), Agents: agents, Coach: coach,
		Friendly: slices.ContainsFunc(kinds, game.IsOutsider),
		StandIn: func(seat int) game.Agent {
			return agent(standIn, cmp.Or(standInSeeds[seat], ^coach.seed+uint64(seat)), nil)
		},
	}, nil
}

// agent makes a computer player, which waits for the pool only if it searches.
func agent(name string, seed uint64, pool game.Pool) game.Agent {
	level, _ := bot.Find(name)
	if !level.Searches {
		pool = nil
	}
	return game.AgentOf(level.AtTable(seed), pool)
}
