package sim

import (
	"context"
	"math/rand/v2"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/uno"
)

// Outside is what a table needs if any of its players is another program. Such a
// player needs frames, so its games are run as people's are, which is slower.
type Outside struct {
	Referee game.Referee
	// Seats holds the players, in the order that they were given.
	Seats []game.Seat
	// Agent returns one of them for a game, or nil if it is one of the levels.
	Agent func(player int) game.Agent
}

func (t *Table) playRefereed(ctx context.Context, seed uint64) (winners uno.Seats, err error) {
	random := rand.New(rand.NewPCG(seed, 0))
	setup, err := uno.Setup{}.Resolve(t.rules, len(t.seats), random)
	if err != nil {
		return 0, err
	}
	state, err := uno.New(setup, t.rules, len(t.seats), game.Fork(random))
	if err != nil {
		return 0, err
	}
	opened := game.Opened{State: game.Widen(state), Agents: map[int]game.Agent{}}
	for seat, player := range t.seats {
		luck, agent := random.Uint64(), t.Outside.Agent(player.number)
		if agent == nil {
			agent = game.AgentOf(t.levels[player.number].AtTable(luck), nil)
		}
		opened.Seats, opened.Agents[seat] = append(opened.Seats, t.Outside.Seats[player.number]), agent
	}
	err = t.Outside.Referee(ctx, opened, func(seat int, began time.Time) {
		if player := t.seats[seat]; player.timed {
			t.Counts[player.number].time(began)
		}
	})
	for _, seat := range state.View(game.Onlooker).Winners {
		winners |= 1 << seat
	}
	return winners, err
}
