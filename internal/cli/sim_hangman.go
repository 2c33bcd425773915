package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"parlour/internal/bulk"
	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/hangman/sim"
	"parlour/internal/games/hangman/spec"
	"parlour/internal/match"
	"parlour/internal/outside"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// hangmanResult is what sim hangman prints. Its figures are the bot's, if there is one.
type hangmanResult struct {
	guesserResult
	// Computer and Difference, which is the bot's lead over it, are given with --paired.
	Computer   *guesserResult `json:"computer,omitempty"`
	Difference *bulk.Verdict  `json:"difference,omitempty"`
}

type guesserResult struct {
	Games    int        `json:"games"`
	Wins     int        `json:"wins"`
	Seconds  float64    `json:"seconds"` // of the whole run
	Interval [2]float64 `json:"interval"`
	Misses   float64    `json:"misses"`
	GuessMS  float64    `json:"guess_ms"`
}

func resultOf(count sim.Count, games int, seconds float64) guesserResult {
	low, high := bulk.Interval(count.Wins, games)
	return guesserResult{
		Games: games, Wins: count.Wins, Seconds: seconds, Interval: [2]float64{low, high},
		Misses: float64(count.Misses) / float64(games), GuessMS: 1000 * count.Thinking.Seconds() / float64(max(1, count.Guesses)),
	}
}

func (r hangmanResult) lines(bots []string, art bool) []paint.Text {
	lines := rateLines(r.Games, art, rate{"Guessed", r.Wins, r.Interval})
	if r.Computer != nil {
		lines = rateLines(r.Games, art, rate{bots[0], r.Wins, r.Interval}, rate{"The computer", r.Computer.Wins, r.Computer.Interval})
		lines = append(lines, verdictLine(bots[0], "the computer", *r.Difference))
	}
	return append(lines, paint.Plain(fmt.Sprintf("%s in %.2f seconds, with %.2f misses a game and %.3f ms a guess.",
		prose.Count(r.Games, "secret", "secrets"), r.Seconds, r.Misses, r.GuessMS)))
}

func simHangmanCommand(h *host) *cobra.Command {
	var s hangmanSimulation
	options := slices.Concat(game.Options{
		{Name: "words", Type: game.String(&s.known.Path), Usage: "let the computer know the words in `FILE` (default: the built-in dictionary)"},
		{Name: "pack", Type: game.String(&s.pack), Usage: "let the computer know the pack called `NAME` besides its dictionary"},
		{Name: "test", Type: game.String(&s.test), Usage: "take the secrets from `FILE` (default: the known words)"},
		{Name: "paired", Type: game.Switch(&s.paired), Needs: "bot", Usage: "have the computer guess each of the bot's secrets too, and compare them"},
	}, s.Options().Pick("lives", "accents"), s.known.Options("", false)[1:])
	return h.simCommand(&cobra.Command{
		Use: "hangman", Short: "Measure how well the computer guesses",
		Example: `  parlour sim hangman --words known.txt --test secrets.txt
  parlour sim hangman --bot "hal=python3 hal.py" --test secrets.txt --paired`,
	}, options, bots, s.run)
}

// hangmanSimulation is the options of sim hangman.
type hangmanSimulation struct {
	spec.Config
	known  listflags.File
	pack   string
	test   string
	paired bool
}

func (s *hangmanSimulation) run(c *call) error {
	if len(c.bots.Bots) > 1 {
		return c.misuse("only one --bot can guess at a time")
	}
	kind, err := c.Specs.Find("hangman")
	if err != nil {
		return err
	}
	own, pack, tested, err := s.lists(c.input)
	if err != nil {
		return err
	}
	rules := s.InForce()
	rules.Accents = rules.Accents.In(cmp.Or(own, pack, tested).SpeltIn(""))
	guesser, secrets := spec.GuesserOf(own, pack, rules.Accents), slices.Collect(tested.Words)
	tables, seconds, err := simulate(c, len(secrets), 1, func(roster *outside.Roster) *sim.Table {
		table := &sim.Table{Guesser: guesser, Rules: rules, Secrets: secrets}
		for _, bot := range c.bots.Bots {
			seats := []game.Seat{{Name: bot.Name, Kind: bot.Kind}}
			table.Outside = &sim.Outside{Referee: match.Referee(kind), Seat: seats[0], Paired: s.paired, Agent: func() game.Agent { return roster.Agent(kind, seats, 0) }}
		}
		return table
	})
	if err != nil {
		return err
	}
	score := sim.Total(tables)
	computer := resultOf(score.Computer, len(secrets), seconds)
	r := hangmanResult{guesserResult: computer}
	if c.has("bot") {
		r.guesserResult = resultOf(score.Bot, r.Games, seconds)
	}
	if s.paired {
		r.Computer, r.Difference = &computer, new(score.Lead.Judge(r.Games, 1))
	}
	return report(c, r, func(console *line.Console) error { return console.PrintLines(r.lines(c.botNames(), console.Art)...) })
}

// lists returns nil for one that has not been asked for, but always some to test.
func (s *hangmanSimulation) lists(input io.Reader) (own, pack, tested *wordlist.List, err error) {
	switch {
	case s.known.Path == "-" && s.test == "-":
		err = misuse("only one of --words and --test can be standard input")
	case s.known.Path != "" && s.pack != "":
		err = misuse("choose one of --words and --pack")
	case s.known.Path != "":
		own, err = s.known.Read(input)
	case s.pack != "":
		pack, err = listflags.Pack(wordlist.Offered(), s.pack)
	}
	if tested = cmp.Or(own, pack); err == nil && s.test != "" {
		tested, err = (&listflags.File{Path: s.test, ReadOptions: s.known.ReadOptions}).Read(input)
	} else if err == nil && tested == nil {
		tested = wordlist.Dictionary()
	}
	return own, pack, tested, err
}
