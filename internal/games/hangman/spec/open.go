package spec

import (
	"context"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Open implements game.Config.
func (c *Config) Open(ctx context.Context, start game.Start) (game.Opened, error) {
	setup, err := game.ReadSetup[hangman.Setup](start.Setup)
	if err != nil {
		return game.Opened{}, err
	}
	if c.atTable {
		return c.openTable(setup, start)
	}
	player, known := start.Player(), c.mind
	if known == nil {
		known = c.mindOf(c.listOrDictionary)
	}
	if c.mode() == hangman.Solve {
		return c.openPuzzle(setup, player, game.AgentOf(known, start.Pool))
	}
	state, err := hangman.New(setup, c.InForce(), dodger{ctx, start.Pool, known, start.Random})
	if err != nil {
		return game.Opened{}, err
	}
	opened := game.Opened{State: game.Widen(state), Seats: game.People(player), SameView: true}
	if c.mode() == hangman.Friend {
		opened.Seats, opened.Friendly = game.People(c.friends.Names(friendsAtHome, player)...), true
	}
	return opened, nil
}

func (c *Config) openPuzzle(setup hangman.Setup, player string, guesser game.Agent) (game.Opened, error) {
	state, err := hangman.NewPuzzle(setup, c.InForce())
	if err != nil {
		return game.Opened{}, err
	}
	return game.Opened{
		State: game.Widen(state), Friendly: true, SameView: true,
		Seats:   append(game.People(player), game.Seat{Name: "The computer", Kind: "solver"}),
		Agents:  map[int]game.Agent{hangman.Solver: guesser},
		StandIn: func(int) game.Agent { return game.AgentOf(standIn{}, nil) },
	}, nil
}

func (c *Config) openTable(setup hangman.Setup, start game.Start) (game.Opened, error) {
	rules := c.InForce()
	if rules.Company = len(start.People); rules.Company < c.Seating().Least {
		return game.Opened{}, msg.New("it has too few people")
	}
	state, err := hangman.New(setup, rules, nil)
	if err != nil {
		return game.Opened{}, err
	}
	// Each seat's luck is forked now, so that it does not depend on who goes away first.
	standIns := make([]standIn, rules.Company)
	for seat := range standIns {
		standIns[seat].random = game.Fork(start.Random)
	}
	return game.Opened{
		State: game.Widen(state), Seats: game.People(start.People...), Friendly: true,
		StandIn: func(seat int) game.Agent { return game.AgentOf(standIns[seat], nil) },
	}, nil
}
