package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"parlour/internal/bulk"
	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno/bot"
	"parlour/internal/games/uno/sim"
	"parlour/internal/games/uno/spec"
	"parlour/internal/games/uno/text"
	"parlour/internal/prose"
)

// unoResult is what sim uno prints. Its lists have an entry for each seat.
type unoResult struct {
	Games     int          `json:"games"`
	Wins      []int        `json:"wins"`
	Seconds   float64      `json:"seconds"`
	Players   []string     `json:"players"`
	Intervals [][2]float64 `json:"intervals"`
	// DecisionMS is the mean time for a decision, or 0 for a player that does not search.
	DecisionMS []float64 `json:"decision_ms"`
}

func simUNOCommand(h *host) *cobra.Command {
	var games int
	config := &spec.Config{}
	options := slices.DeleteFunc(config.Options(), func(o game.Option) bool { return o.Name == "names" })
	options[0].Default, options[0].Usage = "normal,random", "seat this `LIST` of 2 to 10 computer players"
	cmd := h.simCommand(&cobra.Command{
		Use: "uno", Short: "Measure UNO's computer players against each other",
		Example: `  parlour sim uno --players hard,random --rules official --games 2000
  parlour sim uno --players normal,easy,easy --with stacking --to 500 --json`,
	}, options, func(c *call) error { return simulateUNO(c, config, games) })
	cmd.Flags().IntVar(&games, "games", 1000, "play `N` games")
	return cmd
}

func simulateUNO(c *call, config *spec.Config, games int) error {
	if err := config.Check(); err != nil {
		return err
	}
	var levels []bot.Level
	for _, name := range config.Players {
		level, ok := bot.Find(name)
		if !ok {
			return c.misuse("only computer players can be simulated, not " + prose.Quote(name))
		}
		levels = append(levels, level)
	}
	tables, seconds, err := simulate(c, games, func() *sim.Table { return sim.NewTable(config.InForce(), levels) })
	if err != nil {
		return err
	}
	result := unoResult{Games: games, Seconds: seconds, Players: config.Players}
	for seat := range levels {
		count := sim.Total(tables, seat)
		low, high := bulk.Interval(count.Wins, games)
		result.Wins, result.Intervals = append(result.Wins, count.Wins), append(result.Intervals, [2]float64{low, high})
		result.DecisionMS = append(result.DecisionMS, 1000*count.Thinking.Seconds()/float64(max(1, count.Decisions)))
	}
	return report(c, result, func(console *line.Console) error { return console.PrintLines(result.lines(config, console.Art)...) })
}

func (r unoResult) lines(config *spec.Config, art bool) []paint.Text {
	lines := []paint.Text{paint.Plain(text.DescribeRules(config.InForce()).String()), paint.Dim.Text("Win rates, with 95% intervals:")}
	for seat, name := range r.Players {
		lines = append(lines, rateLine(fmt.Sprintf("Seat %d, %s", seat, name), r.Wins[seat], r.Games, art))
	}
	lines = append(lines, paint.Plain(fmt.Sprintf("%s in %.2f seconds: %.0f a second.",
		prose.Count(r.Games, "game", "games"), r.Seconds, float64(r.Games)/r.Seconds)))
	for seat, ms := range r.DecisionMS {
		if ms > 0 {
			lines = append(lines, paint.Plain(fmt.Sprintf("Seat %d took %.2f ms a decision.", seat, ms)))
		}
	}
	return lines
}
