package ui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/prose"
	"parlour/internal/table"
)

const (
	// standIn is the level that moves for a person who is away.
	standIn      = "normal"
	computerMove = "each computer player's move"
)

// tableGame is UNO at a shared table.
func tableGame() *front.Game {
	return &front.Game{
		Name:  "uno-table",
		Title: "UNO table",
		Blurb: "2 to 10, with computers in the empty seats",
		Examples: `  parlour open uno
  parlour open uno --seats 6 --computer hard --rules official --to 200`,
		Banner: banner,
		Colour: paint.Cyan,
		Ink:    paint.Cyan,
		Seating: &front.Seating{
			Name: "uno", Least: func(front.Options) int { return 1 }, Most: uno.MaxSeats, LongTurns: true, Reflexes: true,
			About: func(options front.Options) string {
				rules, _ := rulesOf(options) // The options in force have been checked.
				return DescribeRules(rules)
			},
			Computers: func(options front.Options, people int) []string {
				c, _ := tableConfig(options, people) // The options in force have been checked.
				return c.Players[people:]
			},
		},
		Flags: slices.Concat([]front.Flag{
			{Name: "seats", Default: "4", Usage: "make up `N` players with computers, if fewer people come"},
			{Name: "computer", Default: defaultOpponent, Usage: "fill the empty seats at this `LEVEL`: " + prose.List(levelNames(), "or")},
		}, front.PickFlags(flags(), "rules", "with", "without", "to"), []front.Flag{front.TimerFlag(), front.DelayFlag("1", computerMove)}),
		Fields:  tableFields,
		Rules:   rules,
		Moves:   moves,
		Analyse: analyse,
		Prepare: prepareTable,
		Open: func(start front.Start) (*front.Round, error) {
			c, err := tableConfig(start.Options, len(start.People))
			if err != nil {
				return nil, err
			}
			return c.open(start, start.People)
		},
	}
}

func levelNames() []string { return playerKinds()[1:] }

// tableConfig seats some people, and computer players after them.
func tableConfig(options front.Options, people int) (Config, error) {
	seats, err := strconv.Atoi(options["seats"])
	level := strings.ToLower(options["computer"])
	switch {
	case err != nil || seats < uno.MinSeats || max(seats, people) > uno.MaxSeats:
		return Config{}, front.UsageError(fmt.Sprintf("--seats takes a number from %d to %d, not %s", uno.MinSeats, uno.MaxSeats, prose.Quote(options["seats"])))
	case !slices.Contains(levelNames(), level):
		return Config{}, front.NotAChoice("computer", level, levelNames())
	}
	rules, err := rulesOf(options)
	players := slices.Concat(slices.Repeat([]string{table.Person}, people), slices.Repeat([]string{level}, max(0, seats-people)))
	return Config{players, rules}, err
}

func prepareTable(options front.Options) (front.Dealer, error) {
	_, err := tableConfig(options, 0)
	_, timingErr := front.TimingOf(options)
	return front.Dealer{Deal: func(draw front.Draw) (json.RawMessage, error) {
		c, err := tableConfig(options, draw.People)
		if err != nil {
			return nil, err
		}
		return c.deal(draw)
	}}, cmp.Or(err, timingErr)
}

func tableFields(options front.Options) []front.Field {
	rules, _ := rulesOf(options) // The options in force have been checked.
	level, _ := bot.Find(strings.ToLower(options["computer"]))
	return slices.Concat([]front.Field{
		options.Choice("seats", "Seats", "Computers make up this number. Up to 10 people can come in any case.", strings.Fields("2 3 4 5 6 7 8 9 10")...),
		options.Choice("computer", "Computers", level.About, levelNames()...),
		front.TimerField(options),
		front.DelayField(options, computerMove, "0.5", "1", "2", "3"),
	}, ruleFields(options, rules))
}
