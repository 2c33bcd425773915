package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/prose"
	"parlour/internal/table"
)

const defaultOpponent = "normal"

func flags() []front.Flag {
	return []front.Flag{
		{
			Name: "players", Default: table.Person + "," + defaultOpponent,
			Usage: "seat this `LIST` of 2 to 10, each " + prose.List(playerKinds(), "or"),
		},
		{Name: "rules", Default: "parlour", Displaces: []string{"with", "without"}, Usage: "start from this `SET` of rules: parlour or official"},
		{Name: "with", List: true, Displaces: []string{"without"}, Usage: "turn on these `SWITCHES`: " + strings.Join(switchNames(^uno.Switch(0)), ", ")},
		{Name: "without", List: true, Displaces: []string{"with"}, Usage: "turn off these `SWITCHES`"},
		{Name: "to", Usage: "play a match, hand after hand, to `N` points"},
	}
}

// Config is the options, understood.
type Config struct {
	Players []string
	Rules   uno.Rules
}

func playerKinds() []string {
	kinds := []string{table.Person}
	for _, level := range bot.Levels() {
		kinds = append(kinds, level.Name)
	}
	return kinds
}

func switchNames(switches uno.Switch) []string {
	var names []string
	for _, s := range uno.Switches() {
		if switches&s != 0 {
			names = append(names, s.String())
		}
	}
	return names
}

func splitList(list string) []string {
	return strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ' ' })
}

// ConfigOf understands options, or says what is wrong with them.
func ConfigOf(options front.Options) (Config, error) {
	c := Config{Players: splitList(options["players"])}
	for _, kind := range c.Players {
		if !slices.Contains(playerKinds(), kind) {
			return c, front.NotAChoice("players", kind, playerKinds())
		}
	}
	if n := len(c.Players); n < uno.MinSeats || n > uno.MaxSeats {
		return c, front.UsageError(fmt.Sprintf("--players needs %d to %d players, with commas between, not %d", uno.MinSeats, uno.MaxSeats, n))
	}
	var err error
	c.Rules, err = rulesOf(options)
	return c, err
}

func presetOf(options front.Options) (uno.Rules, error) {
	switch strings.ToLower(options["rules"]) {
	case "parlour":
		return uno.Parlour(), nil
	case "official":
		return uno.Official(), nil
	}
	return uno.Rules{}, front.NotAChoice("rules", options["rules"], []string{"parlour", "official"})
}

func rulesOf(options front.Options) (uno.Rules, error) {
	rules, presetErr := presetOf(options)
	with, withErr := switchesOf(options, "with")
	without, withoutErr := switchesOf(options, "without")
	if err := cmp.Or(presetErr, withErr, withoutErr); err != nil {
		return rules, err
	}
	if both := with & without; both != 0 {
		return rules, front.UsageError(switchNames(both)[0] + " is in both --with and --without; choose one")
	}
	rules.On = rules.On&^without | with
	if text := options["to"]; text != "" {
		target, err := strconv.Atoi(text)
		if err != nil || target < 1 || target > uno.MaxTarget {
			return rules, front.UsageError(fmt.Sprintf("--to takes a number of points from 1 to %d, not %s", uno.MaxTarget, prose.Quote(text)))
		}
		rules.Target = int16(target)
	}
	return rules, nil
}

func switchesOf(options front.Options, flag string) (uno.Switch, error) {
	var switches uno.Switch
	all := switchNames(^uno.Switch(0))
	for _, name := range splitList(options[flag]) {
		i := slices.Index(all, name)
		if i < 0 {
			return 0, front.NotAChoice(flag, name, all)
		}
		switches |= uno.Switches()[i]
	}
	return switches, nil
}
