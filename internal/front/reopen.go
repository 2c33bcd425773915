package front

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"parlour/internal/prose"
	"parlour/internal/store"
)

// Find returns the game with a name, which may be one that is played at a shared table.
func Find(games []*Game, name string) (*Game, error) {
	for _, g := range games {
		if g.Name == name {
			return g, nil
		} else if g.AtTable != nil && g.AtTable.Name == name {
			return g.AtTable, nil
		}
	}
	return nil, fmt.Errorf("this release has no game called %s", prose.Quote(name))
}

// Reopen plays a saved game's moves through the rules, which check every one.
// The luck still to come is drawn from random.
func (g *Game) Reopen(saved *store.Game, random *rand.Rand, pool Pool) (*Round, error) {
	options, err := g.Complete(saved.Options)
	if err != nil {
		return nil, err
	}
	start := Start{Options: options, Setup: saved.Setup, Random: random, Pool: pool}
	if g.Seating != nil {
		start.People = make([]string, People(saved.Seats)) // Restore names them.
	}
	round, err := g.Open(start)
	if err != nil {
		return nil, errors.New(err.Error()) // An old option is nobody's wrong usage today.
	}
	return round, round.Restore(saved.Seats, saved.Moves)
}

// Progress is how the round stands for one seat, as the store keeps it.
func (r *Round) Progress(seat int, now time.Time) store.Progress {
	position := r.Peek(seat)
	progress := store.Progress{Updated: now, Summary: position.Summary(), Over: r.Over()}
	if progress.Over {
		progress.Outcome = position.Outcome()
	}
	return progress
}

// FreshLuck returns a random stream that nobody can foresee.
func FreshLuck() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
