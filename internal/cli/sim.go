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
	"parlour/internal/outside"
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
func (h *host) simCommand(cmd *cobra.Command, options game.Options, takes shared, run func(*call) error) *cobra.Command {
	cmd.Flags().Int("jobs", 0, "play `N` games at once (default: one for each core)")
	return h.command(cmd, options, look|seed|object|takes, func(c *call) error {
		if err := options.Set(c.given); err != nil {
			return err
		}
		return run(c)
	})
}

// simulate plays some deals, with so many games to each. Each worker has the bots to itself.
// It returns the workers that played them, and the seconds taken.
func simulate[W bulk.Worker](c *call, deals, each int, newWorker func(*outside.Roster) W) ([]W, float64, error) {
	jobs, _ := c.cmd.Flags().GetInt("jobs") // simCommand has made it.
	switch {
	case deals < 1:
		return nil, 0, c.misuse("--games must be at least 1")
	case !c.has("jobs"):
		jobs = runtime.GOMAXPROCS(0)
	case jobs < 1 || jobs > mostJobs:
		return nil, 0, c.misuse(fmt.Sprintf("--jobs takes a number from 1 to %d", mostJobs))
	}
	run := &bulk.Run{Games: deals, Seed: *cmp.Or(c.seed, new(rand.Uint64()))}
	workers := make([]W, min(jobs, deals))
	if c.has("bot") {
		// A job and its bot take turns. Spare threads would spin at each, which doubles the cost of a game.
		runtime.GOMAXPROCS(min(len(workers), runtime.GOMAXPROCS(0)))
	}
	rosters := make([]*outside.Roster, len(workers))
	defer func() {
		var closing sync.WaitGroup
		for _, roster := range rosters {
			closing.Go(roster.Close)
		}
		closing.Wait()
	}()
	for i := range workers {
		var err error
		if rosters[i], err = outside.Start(c.bots); err != nil {
			return nil, 0, err
		}
		workers[i] = newWorker(rosters[i])
	}
	if c.outputTTY && c.art() && !c.json {
		var bar sync.WaitGroup
		done := make(chan struct{})
		bar.Go(func() { c.showProgress(run, each, done) })
		defer bar.Wait()
		defer close(done)
	}
	began := time.Now()
	err := bulk.Play(c.ctx, run, workers)
	return workers, time.Since(began).Seconds(), err
}

// showProgress redraws a bar until done, and then wipes it.
func (c *call) showProgress(run *bulk.Run, each int, done <-chan struct{}) {
	var bar paint.Text
	theme, tick := c.console().Theme, time.Tick(100*time.Millisecond)
	for {
		select {
		case <-tick:
			count := paint.Plain(fmt.Sprintf(" %d of %d", each*run.Done(), each*run.Games))
			bar = paint.Join(paint.Bar(run.Done(), run.Games, max(1, min(40, c.columns-24)), paint.Accent), count)
			_, _ = fmt.Fprint(c.output, "\r", theme.Render(bar)) // The result's own write reports a failure.
		case <-done:
			_, _ = fmt.Fprint(c.output, "\r", paint.Plain("").Pad(bar.Width()), "\r")
			return
		}
	}
}

// A rate is somebody's wins, with their 95% interval.
type rate struct {
	label    string
	wins     int
	interval [2]float64
}

func rateLines(games int, art bool, rates ...rate) (lines []paint.Text) {
	width := 15
	for _, r := range rates {
		width = max(width, paint.Plain(r.label).Width())
	}
	for _, r := range rates {
		share := fmt.Sprintf("%.1f%%", 100*float64(r.wins)/float64(games))
		rest := fmt.Sprintf(" (%.1f to %.1f), %d won", 100*r.interval[0], 100*r.interval[1], r.wins)
		line := paint.Plain(r.label + ": " + share + rest + ".")
		if art {
			line = paint.Format("{} {} {}{}", paint.Plain(r.label).Pad(width), paint.Bar(r.wins, games, 24, paint.Accent), paint.Default.Bold(share), paint.Dim.Text(rest))
		}
		lines = append(lines, line)
	}
	return lines
}

// verdictLine says how far one player is ahead of another, and whether luck could explain that.
func verdictLine(one, other string, v bulk.Verdict) paint.Text {
	judgement := "which may be luck"
	if v.Real {
		judgement = "a real difference"
	}
	return paint.Plain(fmt.Sprintf("%s against %s: %+.1f points (%+.1f to %+.1f), %s.", one, other, 100*v.Lead, 100*v.Interval[0], 100*v.Interval[1], judgement))
}
