package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

func roundFlag(number int) string { return "round-" + strconv.Itoa(number) }

// plan lists the evening's rounds, with their names and goals.
func (c *Config) plan() ([]bingo.Round, error) {
	usual, err := readRound(c.style(), "pattern", c.pattern)
	if err != nil {
		return nil, err
	}
	rounds := make([]bingo.Round, c.rounds)
	for i, typed := range c.plans {
		if i >= c.rounds && typed != "" {
			return nil, game.Misuse(msg.New("--{flag} needs --rounds {round} or more").Str("flag", roundFlag(i+1)).Int("round", i+1))
		} else if i >= c.rounds {
			continue
		}
		if rounds[i], err = readRound(c.style(), roundFlag(i+1), typed); err != nil {
			return nil, err
		} else if rounds[i].Goals == nil {
			rounds[i].Goals = slices.Clone(usual.Goals)
		}
	}
	return rounds, nil
}

// oneGoal runs to the next comma, unless that is within quotes or a number such as 1,000.
var oneGoal = regexp.MustCompile(`(?:"[^"]*"|\d,\d|[^,])+`)

// readRound reads a plan such as "Warm-up: line=£5, full=A hamper". Every part of it can be left out.
func readRound(style bingo.Style, flag, typed string) (round bingo.Round, _ error) {
	refuse := func(cause error) (bingo.Round, error) {
		return round, game.Misuse(msg.New("--{flag} is written as in '{example}'. {cause}").
			Str("flag", flag).With("example", msg.Raw(`Name: line=prize, full="one, two"`)).With("cause", msg.Sentence(cause)))
	}
	if name, rest, found := strings.Cut(typed, ":"); found && !strings.Contains(name, "=") {
		round.Name, typed = prose.Clean(name), rest
	}
	for _, goal := range oneGoal.FindAllString(prose.Clean(typed), -1) {
		name, prize, _ := strings.Cut(goal, "=")
		pattern, err := style.ReadPattern(name)
		if err != nil {
			return refuse(err)
		}
		if prize = prose.Clean(prize); strings.HasPrefix(prize, `"`) && strings.HasSuffix(prize, `"`) {
			prize = strings.Trim(prize, `"`)
		}
		round.Goals = append(round.Goals, bingo.Goal{Pattern: pattern, Prize: prize})
	}
	if err := style.CheckPlan(round); err != nil {
		return refuse(err)
	}
	return round, nil
}

// planOptions declares --rounds, and each round's own.
func (c *Config) planOptions() game.Options {
	options := game.Options{{
		Name: "rounds", Default: "1", Type: game.Number(&c.rounds, 1, bingo.MostRounds), Usage: "make books of `N` cards, one for each round, up to 12",
		Label: msg.New("Rounds"), Help: msg.New("Each person gets a book, with a card for every round."),
		Also: func(rounds string) game.Values {
			count, _ := strconv.Atoi(rounds)
			return withoutPlans(count)
		},
	}}
	for i := range c.plans {
		o := game.Option{
			Name: roundFlag(i + 1), Type: game.String(&c.plans[i]), Hidden: i >= c.rounds,
			Label: msg.New("Round {round}").Int("round", i+1), Help: msg.New("Its name, patterns and prizes, as in Warm-up: line=£5, full=A hamper"),
			Question: msg.New("What is the plan for round {round}?").Int("round", i+1),
		}
		if i == 0 { // Help leaves out the rest.
			o.Usage = "give that round (or --round-2, and so on) a `PLAN`, as in \"Warm-up: line=£5, full=A hamper\""
		}
		if c.plans[i] == "" {
			o.Shown = msg.New("no plan")
		}
		options = append(options, o)
	}
	return options
}

// withoutPlans clears those of the rounds after some.
func withoutPlans(kept int) game.Values {
	changes := game.Values{}
	for number := kept + 1; number <= bingo.MostRounds; number++ {
		changes[roundFlag(number)] = ""
	}
	return changes
}
