// Package bulk plays many games at once, for simulations.
package bulk

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
)

// A Worker plays games one after another, and keeps its own count of how they went.
type Worker interface {
	// Play plays the game with an index, taking all its luck from the seed. An error ends the run.
	Play(ctx context.Context, index int, seed uint64) error
}

// A Run is a number of games to share among workers.
type Run struct {
	Games int
	Seed  uint64

	next, done atomic.Int64
}

// Done counts the games finished so far. It may be called while Play runs.
func (r *Run) Done() int { return int(r.done.Load()) }

// Play gives each worker a goroutine. A game's seed depends on its index alone,
// so the workers' counts add up to the same however many they are.
func Play[W Worker](outer context.Context, r *Run, workers []W) error {
	// Batches keep quick games from queueing at the counter, and slow ones still share out evenly.
	batch := max(1, min(256, r.Games/(500*len(workers))))
	ctx, stop := context.WithCancelCause(outer)
	defer stop(nil)
	var all sync.WaitGroup
	for _, worker := range workers {
		all.Go(func() {
			for ctx.Err() == nil {
				end := int(r.next.Add(int64(batch)))
				first := end - batch
				if end = min(end, r.Games); first >= end {
					return
				}
				for index := first; index < end && ctx.Err() == nil; index++ {
					if err := worker.Play(ctx, index, r.seedOf(index)); err != nil {
						stop(err)
					}
				}
				r.done.Add(int64(end - first))
			}
		})
	}
	all.Wait()
	return cmp.Or(outer.Err(), context.Cause(ctx))
}

func (r *Run) seedOf(index int) uint64 {
	var mixer rand.PCG
	mixer.Seed(r.Seed, uint64(index))
	mixer.Seed(mixer.Uint64(), mixer.Uint64())
	return mixer.Uint64()
}

// Interval is the Wilson 95% interval for the rate behind some wins.
func Interval(wins, games int) (low, high float64) {
	return wilson(float64(wins)/float64(games), float64(games))
}

// PairedInterval is Interval for games that share deals, and so are not independent. Squares sums the square of each deal's wins.
func PairedInterval(wins, squares, games, deals int) (low, high float64) {
	rate := float64(wins) / float64(games)
	// One is added, since a few deals may be all alike by chance.
	variance := (1 + float64(squares) - float64(wins)*float64(wins)/float64(deals)) / float64(games) / float64(games)
	return wilson(rate, max(float64(deals), rate*(1-rate)/variance)) // so many independent games would tell as much
}

func wilson(rate, n float64) (low, high float64) {
	const z = 1.959964
	centre := rate + z*z/(2*n)
	margin := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return max(0, (centre-margin)/(1+z*z/n)), min(1, (centre+margin)/(1+z*z/n))
}
