package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"parlour/internal/bulk"
	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/games/uno/sim"
	"parlour/internal/games/uno/spec"
	"parlour/internal/games/uno/text"
	"parlour/internal/match"
	"parlour/internal/outside"
	"parlour/internal/prose"
)

// unoResult is what sim uno prints. Its lists have an entry for each player.
type unoResult struct {
	Games     int          `json:"games"`
	Wins      []int        `json:"wins"`
	Seconds   float64      `json:"seconds"`
	Players   []string     `json:"players"`
	Intervals [][2]float64 `json:"intervals"`
	// DecisionMS is the mean time for a decision, or 0 for a level that does not search.
	DecisionMS []float64 `json:"decision_ms"`
	Paired     bool      `json:"paired"`
	// Differences compares the first player with each of the others.
	Differences []bulk.Verdict `json:"differences"`
}

func simUNOCommand(h *host) *cobra.Command {
	var games int
	var paired bool
	config := &spec.Config{}
	options := slices.DeleteFunc(config.Options(), func(o game.Option) bool { return o.Name == "names" })
	options[0].Default, options[0].Usage = "normal,random", "seat this `LIST` of 2 to 10 computer players and bots"
	cmd := h.simCommand(&cobra.Command{
		Use: "uno", Short: "Measure UNO's computer players against each other",
		Example: `  parlour sim uno --players hard,random --rules official --games 2000
  parlour sim uno --bot "ada=python3 ada.py" --players ada,normal --paired
  parlour sim uno --players normal,easy,easy --with stacking --to 500 --json`,
	}, options, bots, func(c *call) error { return simulateUNO(c, config, games, paired) })
	offer(cmd, options[0].Name, game.ValuesOf(options[0].Type.Choices[1:])) // The first is a person.
	cmd.Flags().IntVar(&games, "games", 1000, "play `N` games")
	cmd.Flags().BoolVar(&paired, "paired", false, "play each deal from every seat, to cut the luck out of a comparison")
	return cmd
}

func simulateUNO(c *call, config *spec.Config, games int, paired bool) error {
	if err := config.Check(); err != nil {
		return err
	} else if _, err := config.Prepare(); err != nil {
		return err
	}
	var levels []bot.Level
	var names []string
	for _, kind := range config.Players {
		name, isBot := game.OutsiderName(kind)
		level, isLevel := bot.Find(kind)
		if !isLevel && !isBot {
			return c.misuse("only computer players can be simulated, not " + prose.Quote(name))
		}
		levels, names = append(levels, level), append(names, name)
	}
	deals, each := games, 1
	if paired && games > 0 {
		each = len(levels)
		deals = (games-1)/each + 1
	}
	kind, err := c.Specs.Find("uno")
	if err != nil {
		return err
	}
	tables, seconds, err := simulate(c, deals, each, func(roster *outside.Roster) *sim.Table {
		table := sim.NewTable(config.InForce(), levels)
		if table.Paired = paired; c.has("bot") {
			seats := config.Seats()
			table.Outside = &sim.Outside{Referee: match.Referee(kind), Seats: seats, Agent: func(player int) game.Agent { return roster.Agent(kind, seats, player) }}
		}
		return table
	})
	if err != nil {
		return err
	}
	result := unoResult{Games: deals * each, Seconds: seconds, Players: names, Paired: paired}
	for player := range levels {
		count := sim.Total(tables, player)
		low, high := bulk.Interval(count.Wins, result.Games)
		if paired {
			low, high = bulk.PairedInterval(count.Wins, count.Squares, result.Games, deals)
		}
		result.Wins, result.Intervals = append(result.Wins, count.Wins), append(result.Intervals, [2]float64{low, high})
		result.DecisionMS = append(result.DecisionMS, 1000*count.Thinking.Seconds()/float64(max(1, count.Decisions)))
		if player > 0 {
			result.Differences = append(result.Differences, count.Lead.Judge(result.Games, len(levels)-1))
		}
	}
	return report(c, result, func(console *line.Console) error { return console.PrintLines(result.lines(config, console.Art)...) })
}

func (r unoResult) lines(config *spec.Config, art bool) []paint.Text {
	lines := []paint.Text{paint.Plain(text.DescribeRules(config.InForce()).String()), paint.Dim.Text("Win rates, with 95% intervals:")}
	place := "Seat"
	if r.Paired {
		place, lines[1] = "Player", paint.Dim.Text("Win rates over "+prose.Count(r.Games/len(r.Players), "deal", "deals")+" played from every seat, with 95% intervals:")
	}
	var rates []rate
	for i, name := range r.Players {
		rates = append(rates, rate{fmt.Sprintf("%s %d, %s", place, i, name), r.Wins[i], r.Intervals[i]})
	}
	lines = append(lines, rateLines(r.Games, art, rates...)...)
	for i, verdict := range r.Differences {
		if config.InForce().Has(uno.Partners) && 2*(i+1) == len(r.Players) {
			continue // Partners win together.
		}
		lines = append(lines, verdictLine(r.Players[0]+" (0)", fmt.Sprintf("%s (%d)", r.Players[i+1], i+1), verdict))
	}
	lines = append(lines, paint.Plain(fmt.Sprintf("%s in %.2f seconds: %.0f a second.",
		prose.Count(r.Games, "game", "games"), r.Seconds, float64(r.Games)/r.Seconds)))
	for i, ms := range r.DecisionMS {
		if ms > 0 {
			lines = append(lines, paint.Plain(fmt.Sprintf("%s %d took %.2f ms a decision.", place, i, ms)))
		}
	}
	return lines
}
