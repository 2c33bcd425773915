package ui

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/prose"
)

func fields(options front.Options) []front.Field {
	c, _ := ConfigOf(options) // The options in force have been checked.
	return slices.Concat(seatFields(options, c.Players), ruleFields(options, c.Rules))
}

func seatFields(options front.Options, players []string) []front.Field {
	withPlayers := func(players []string) front.Options { return options.With("players", strings.Join(players, ",")) }
	fields := []front.Field{{
		Label: "Players", Value: strconv.Itoa(len(players)), Help: "How many sit at the table, from 2 to 10.",
		Step: func(by int) front.Options {
			const sizes = uno.MaxSeats - uno.MinSeats + 1
			count := (len(players)-uno.MinSeats+by+sizes)%sizes + uno.MinSeats
			return withPlayers(slices.Concat(players, slices.Repeat([]string{defaultOpponent}, count))[:count])
		},
	}}
	for seat, kind := range players {
		value, help := "a person", "Somebody at this keyboard."
		if level, ok := bot.Find(kind); ok {
			value, help = kind, level.About
		}
		fields = append(fields, front.Field{
			Label: "  Player " + strconv.Itoa(seat+1), Value: value, Help: help,
			Step: func(by int) front.Options {
				changed := slices.Clone(players)
				changed[seat] = front.Cycle(playerKinds(), kind, by)
				return withPlayers(changed)
			},
		})
	}
	return fields
}

func ruleFields(options front.Options, rules uno.Rules) []front.Field {
	length := "one hand"
	if rules.Target > 0 {
		length = "to " + options["to"]
	}
	preset, _ := presetOf(options)
	name := strings.ToLower(options["rules"])
	fields := []front.Field{
		{
			Label: "Game", Value: length, Help: "A match goes on, hand after hand, until somebody has that many points.",
			Step: func(by int) front.Options {
				return options.With("to", front.Cycle([]string{"", "100", "200", "300", "500", "1000"}, options["to"], by))
			},
		},
		{
			Label: "Rules", Value: name, Help: "Parlour's own, or those in the box. This also resets the switches below.",
			Step: func(by int) front.Options {
				return options.With("rules", front.Cycle([]string{"parlour", "official"}, name, by)).With("with", "").With("without", "")
			},
		},
	}
	for _, s := range uno.Switches() {
		value := "off"
		if rules.Has(s) {
			value = "on"
		}
		fields = append(fields, front.Field{
			Label: "  " + prose.Capital(s.String()), Value: value, Help: switchRules(s)[0],
			Step: func(int) front.Options {
				on := rules.On ^ s
				return options.With("with", strings.Join(switchNames(on&^preset.On), ",")).With("without", strings.Join(switchNames(preset.On&^on), ","))
			},
		})
	}
	return fields
}
