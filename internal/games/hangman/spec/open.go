package spec

import (
	"context"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Open implements game.Config.
func (c *Config) Open(ctx context.Context, start game.Start) (game.Opened, error) {
	if c.racing() {
		return c.openRace(start)
	}
	setup, err := game.ReadSetup[hangman.Setup](start.Setup)
	if err != nil {
		return game.Opened{}, err
	}
	rules := setup.Under(c.InForce())
	if c.atTable {
		return c.openTable(setup, rules, start)
	}
	player, known := start.Player(), c.mind
	if known == nil || rules != c.InForce() {
		known = c.mindOf(rules, c.list)
	}
	if c.mode() == hangman.Solve {
		return openPuzzle(setup, rules, player, game.AgentOf(newGuesser(known, start.Lessons, rules.Accents), start.Pool))
	}
	state, err := hangman.New(setup, rules, dodger{ctx, start.Pool, known, start.Random})
	if err != nil {
		return game.Opened{}, err
	}
	opened := game.Opened{State: game.Widen(state), Seats: game.People(player), SameView: true}
	if c.mode() == hangman.Friend {
		opened.Seats, opened.Friendly = game.People(c.friends.Names(friendsAtHome, player)...), true
	} else if rules.Sides > 0 {
		opened.Seats, opened.Friendly = game.People(c.round.teams...), true
	}
	return opened, nil
}

func openPuzzle(setup hangman.Setup, rules hangman.Rules, player string, guesser game.Agent) (game.Opened, error) {
	state, err := hangman.NewPuzzle(setup, rules)
	if err != nil {
		return game.Opened{}, err
	}
	return game.Opened{
		State: game.Widen(state), Friendly: true, SameView: true, Afterword: state.Afterword,
		Seats:   append(game.People(player), game.Seat{Name: game.ComputerName, Kind: "solver"}),
		Agents:  map[int]game.Agent{hangman.Solver: guesser},
		StandIn: func(int) game.Agent { return game.AgentOf(standIn{}, nil) },
	}, nil
}

func (c *Config) openTable(setup hangman.Setup, rules hangman.Rules, start game.Start) (game.Opened, error) {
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
		standIns[seat] = standIn{game.Fork(start.Random), c.language}
	}
	return game.Opened{
		State: game.Widen(state), Seats: game.People(start.People...), Friendly: true,
		StandIn: func(seat int) game.Agent { return game.AgentOf(standIns[seat], nil) },
	}, nil
}
