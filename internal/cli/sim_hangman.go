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
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// hangmanResult is what sim hangman prints.
type hangmanResult struct {
	Games    int        `json:"games"`
	Wins     int        `json:"wins"`
	Seconds  float64    `json:"seconds"`
	Interval [2]float64 `json:"interval"`
	Misses   float64    `json:"misses"`
	GuessMS  float64    `json:"guess_ms"`
}

func simHangmanCommand(h *host) *cobra.Command {
	var s hangmanSimulation
	options := slices.Concat(game.Options{
		{Name: "words", Type: game.String(&s.known.Path), Usage: "let the computer know the words in `FILE` (default: the built-in dictionary)"},
		{Name: "pack", Type: game.String(&s.pack), Usage: "let the computer know the pack called `NAME` besides its dictionary"},
		{Name: "test", Type: game.String(&s.test), Usage: "take the secrets from `FILE` (default: the known words)"},
	}, s.Options().Pick("lives", "accents"), s.known.Options("", false)[1:])
	return h.simCommand(&cobra.Command{
		Use: "hangman", Short: "Measure how well the computer guesses", Example: "  parlour sim hangman --words known.txt --test secrets.txt",
	}, options, s.run)
}

// hangmanSimulation is the options of sim hangman.
type hangmanSimulation struct {
	spec.Config
	known listflags.File
	pack  string
	test  string
}

func (s *hangmanSimulation) run(c *call) error {
	own, pack, tested, err := s.lists(c.input)
	if err != nil {
		return err
	}
	rules := s.InForce()
	guesser, secrets := spec.GuesserOf(own, pack, rules.Accents), slices.Collect(tested.Words)
	tables, seconds, err := simulate(c, len(secrets), 1, func() *sim.Table { return &sim.Table{Guesser: guesser, Rules: rules, Secrets: secrets} })
	if err != nil {
		return err
	}
	count := sim.Total(tables)
	low, high := bulk.Interval(count.Wins, len(secrets))
	r := hangmanResult{
		Games: len(secrets), Wins: count.Wins, Seconds: seconds, Interval: [2]float64{low, high},
		Misses: float64(count.Misses) / float64(len(secrets)), GuessMS: 1000 * count.Thinking.Seconds() / float64(max(1, count.Guesses)),
	}
	return report(c, r, func(console *line.Console) error {
		return console.PrintLines(append(rateLines([]string{"Guessed"}, []int{r.Wins}, r.Games, console.Art), paint.Plain(fmt.Sprintf(
			"%s in %.2f seconds, with %.2f misses a game and %.3f ms a guess.", prose.Count(r.Games, "secret", "secrets"), r.Seconds, r.Misses, r.GuessMS)))...)
	})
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
		pack, err = listflags.Pack(wordlist.Packs(), s.pack)
	}
	if tested = cmp.Or(own, pack); err == nil && s.test != "" {
		tested, err = (&listflags.File{Path: s.test, ReadOptions: s.known.ReadOptions}).Read(input)
	} else if err == nil && tested == nil {
		tested = spec.English()
	}
	return own, pack, tested, err
}
