package cli

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"parlour/internal/bulk"
	"parlour/internal/front/paint"
	"parlour/internal/game"
)

func simCommands(h *host) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sim",
		Short:   "Let the computer play many games, and count how they go",
		Example: "  parlour sim uno --players hard,random --games 1000",
		GroupID: toolGroup,
	}
	cmd.AddCommand(simHangmanCommand(h), simBingoCommand(h), simUNOCommand(h))
	return needsGame(cmd)
}

// mostJobs is more than any computer has cores, and keeps a slip of the finger from taking all its memory.
const mostJobs = 1024

// simCommand is command for a simulation.
func (h *host) simCommand(cmd *cobra.Command, options game.Options, run func(*call) error) *cobra.Command {
	cmd.Flags().Int("jobs", 0, "play `N` games at once (default: one for each core)")
	return h.command(cmd, options, look|seed|object, func(c *call) error {
		if err := options.Set(c.given); err != nil {
			return err
		}
		return run(c)
	})
}

// simulate plays some games and returns the workers that played them, and the seconds taken.
func simulate[W bulk.Worker](c *call, games int, newWorker func() W) ([]W, float64, error) {
	jobs, _ := c.cmd.Flags().GetInt("jobs") // simCommand has made it.
	switch {
	case games < 1:
		return nil, 0, c.misuse("--games must be at least 1")
	case !c.has("jobs"):
		jobs = runtime.GOMAXPROCS(0)
	case jobs < 1 || jobs > mostJobs:
		return nil, 0, c.misuse(fmt.Sprintf("--jobs takes a number from 1 to %d", mostJobs))
	}
	run := &bulk.Run{Games: games, Seed: *cmp.Or(c.seed, new(rand.Uint64()))}
	workers := make([]W, min(jobs, games))
	for i := range workers {
		workers[i] = newWorker()
	}
	if c.outputTTY && c.art() && !c.json {
		var bar sync.WaitGroup
		done := make(chan struct{})
		bar.Go(func() { c.showProgress(run, done) })
		defer bar.Wait()
		defer close(done)
	}
	began := time.Now()
	err := bulk.Play(c.ctx, run, workers)
	return workers, time.Since(began).Seconds(), err
}

// showProgress redraws a bar until done, and then wipes it.
func (c *call) showProgress(run *bulk.Run, done <-chan struct{}) {
	var bar paint.Text
	theme, tick := c.console().Theme, time.Tick(100*time.Millisecond)
	for {
		select {
		case <-tick:
			count := paint.Plain(fmt.Sprintf(" %d of %d", run.Done(), run.Games))
			bar = paint.Join(paint.Bar(run.Done(), run.Games, max(1, min(40, c.columns-24)), paint.Accent), count)
			_, _ = fmt.Fprint(c.output, "\r", theme.Render(bar)) // The result's own write reports a failure.
		case <-done:
			_, _ = fmt.Fprint(c.output, "\r", paint.Plain("").Pad(bar.Width()), "\r")
			return
		}
	}
}

// rateLine shows wins with their 95% interval.
func rateLine(label string, wins, games int, art bool) paint.Text {
	low, high := bulk.Interval(wins, games)
	rate := fmt.Sprintf("%.1f%%", 100*float64(wins)/float64(games))
	rest := fmt.Sprintf(" (%.1f to %.1f), %d won", 100*low, 100*high, wins)
	if !art {
		return paint.Plain(label + ": " + rate + rest + ".")
	}
	return paint.Format("{} {} {}{}", paint.Plain(label).Pad(15), paint.Bar(wins, games, 24, paint.Accent), paint.Default.Bold(rate), paint.Dim.Text(rest))
}
