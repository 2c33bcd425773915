package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"parlour/internal/bulk"
	"parlour/internal/front/line"
	"parlour/internal/front/paint"
)

func simCommand(h *host) *cobra.Command {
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

// simFlags are those of every simulation.
type simFlags struct {
	reportFlags
	jobs int
}

func (f *simFlags) register(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.jobs, "jobs", 0, "play `N` games at once (default: one for each core)")
	registerSeed(cmd)
	f.reportFlags.register(cmd)
	cmd.Flags().SortFlags = false
}

// simulate plays some games and returns the workers that played them, and the seconds taken.
func simulate[W bulk.Worker](cmd *cobra.Command, h *host, f *simFlags, games int, newWorker func() W) ([]W, float64, error) {
	if games < 1 {
		return nil, 0, usageError(cmd, "--games must be at least 1")
	}
	if !cmd.Flags().Changed("jobs") {
		f.jobs = runtime.GOMAXPROCS(0)
	} else if f.jobs < 1 || f.jobs > mostJobs {
		return nil, 0, usageError(cmd, fmt.Sprintf("--jobs takes a number from 1 to %d", mostJobs))
	}
	seed, err := seedOf(cmd)
	if err != nil {
		return nil, 0, err
	}
	console, err := f.unsavedConsole(cmd, h)
	if err != nil {
		return nil, 0, err
	}
	run := &bulk.Run{Games: games, Seed: rand.Uint64()}
	if seed != nil {
		run.Seed = *seed
	}
	workers := make([]W, min(f.jobs, games))
	for i := range workers {
		workers[i] = newWorker()
	}
	if h.outputTTY && console.Art && !f.json {
		defer showProgress(cmd.Context(), h, console, run)()
	}
	began := time.Now()
	err = bulk.Play(cmd.Context(), run, workers)
	return workers, time.Since(began).Seconds(), err
}

// showProgress redraws a bar until the function that it returns is called.
func showProgress(ctx context.Context, h *host, console *line.Console, run *bulk.Run) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	wiped := make(chan struct{})
	go func() {
		defer close(wiped)
		tick := time.NewTicker(100 * time.Millisecond)
		defer tick.Stop()
		var bar paint.Text
		for {
			select {
			case <-tick.C:
				count := paint.Plain(fmt.Sprintf(" %d of %d", run.Done(), run.Games))
				bar = paint.Join(paint.Bar(run.Done(), run.Games, max(1, min(40, h.columns-24)), paint.Accent), count)
				_, _ = fmt.Fprint(h.output, "\r", console.Theme.Render(bar)) // The result's own write reports a failure.
			case <-ctx.Done():
				_, _ = fmt.Fprint(h.output, "\r", paint.Plain("").Pad(bar.Width()), "\r")
				return
			}
		}
	}()
	return func() {
		cancel()
		<-wiped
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
