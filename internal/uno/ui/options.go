package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/prose"
	"parlour/internal/table"
	"parlour/internal/uno"
	"parlour/internal/uno/bot"
)

const defaultOpponent = "normal"

func flags() []front.Flag {
	return []front.Flag{
		{
			Name: "players", Default: table.Person + "," + defaultOpponent,
			Usage: "seat this `LIST` of 2 to 10, each " + prose.List(playerKinds(), "or"),
		},
		{Name: "rules", Default: "parlour", Usage: "play by this `SET` of rules: parlour"},
	}
}

// config is the options, understood.
type config struct {
	players []string
}

func playerKinds() []string {
	kinds := []string{table.Person}
	for _, level := range bot.Levels() {
		kinds = append(kinds, level.Name)
	}
	return kinds
}

func splitList(list string) []string {
	return strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' })
}

func configOf(options front.Options) (config, error) {
	c := config{players: splitList(options["players"])}
	for _, kind := range c.players {
		if !slices.Contains(playerKinds(), kind) {
			return c, front.UsageError(fmt.Sprintf("--players takes %s, not %s", prose.List(playerKinds(), "or"), prose.Quote(kind)))
		}
	}
	if n := len(c.players); n < uno.MinSeats || n > uno.MaxSeats {
		return c, front.UsageError(fmt.Sprintf("--players needs %d to %d players, such as me,normal, not %d", uno.MinSeats, uno.MaxSeats, n))
	}
	if !strings.EqualFold(options["rules"], "parlour") {
		return c, front.UsageError("--rules takes parlour, not " + prose.Quote(options["rules"]))
	}
	return c, nil
}

func fields(options front.Options) []front.Field {
	c, _ := configOf(options) // The options in force have been checked.
	withPlayers := func(players []string) front.Options { return options.With("players", strings.Join(players, ",")) }

	fields := []front.Field{{
		Label: "Players", Value: strconv.Itoa(len(c.players)), Help: "How many sit at the table, from 2 to 10.",
		Step: func(by int) front.Options {
			const sizes = uno.MaxSeats - uno.MinSeats + 1
			count := (len(c.players)-uno.MinSeats+by+sizes)%sizes + uno.MinSeats
			return withPlayers(slices.Concat(c.players, slices.Repeat([]string{defaultOpponent}, count))[:count])
		},
	}}
	for seat, kind := range c.players {
		value, help := "a person", "Somebody at this keyboard."
		if level, ok := bot.Find(kind); ok {
			value, help = "computer, "+kind, level.About
		}
		fields = append(fields, front.Field{
			Label: "Player " + strconv.Itoa(seat+1), Value: value, Help: help,
			Step: func(by int) front.Options {
				players := slices.Clone(c.players)
				players[seat] = front.Cycle(playerKinds(), kind, by)
				return withPlayers(players)
			},
		})
	}
	return fields
}
