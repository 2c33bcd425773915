package spec

import (
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/msg"
)

const defaultOpponent = "normal"

// Options implements game.Config.
func (c *Config) Options() game.Options {
	if c.atTable {
		return append(c.tableOptions(), c.ruleOptions()...)
	}
	return append(game.Options{
		{
			Name: "players", Default: game.Person + "," + defaultOpponent, Type: game.Players(&c.Players, playerChoices()...), StandIn: standIn, Displaces: []string{"names"},
			Usage: "seat this `LIST` of 2 to 10, each {choices}", Rows: c.playerRows(),
		},
		c.company.Option("call the people in --players by this `LIST` of names", c.people() < 2 && len(c.company) == 0),
	}, c.ruleOptions()...)
}

func (c *Config) tableOptions() game.Options {
	var sizes []game.Choice
	for _, n := range suited(c.InForce()) {
		sizes = append(sizes, game.Choice{Value: strconv.Itoa(n)})
	}
	return game.Options{
		{
			Name: "seats", Default: "4", Type: game.Number(&c.seats, uno.MinSeats, uno.MaxSeats, sizes...),
			Usage: "make up `N` players with computers, if fewer people come",
			Label: msg.New("Seats"), Help: msg.New("Computers make up this number. Up to 10 people can come in any case."),
		},
		{
			Name: "computer", Default: defaultOpponent, Type: game.OneOf(&c.computer, levelChoices()...),
			Usage: "fill the empty seats at this `LEVEL`: {choices}", Label: msg.New("Computers"),
		},
		game.Timer(&c.turn),
		{
			Name: "delay", Default: "1", Type: game.Seconds(&c.delay, 0, 30, game.Choices("0.5", "1", "2", "3")...),
			Usage: "wait `SECONDS` before each computer player's move",
			Label: msg.New("Delay"), Help: msg.New("The pause before each computer player's move."),
		},
	}
}

func (c *Config) ruleOptions() game.Options {
	names := switchNames(^uno.Switch(0))
	switches := game.Choices(names...)
	return game.Options{
		{
			Name: "to", Type: game.String(&c.target, lengthChoices()...), Usage: "play a match, hand after hand, to `N` points",
			Label: msg.New("Game"), Shown: lengthLabel(c.target), Help: msg.New("A match goes on, hand after hand, until somebody has that many points."),
			Also: c.lengthChanges,
		},
		{
			Name: "rules", Default: "parlour", Displaces: []string{"with", "without"},
			Type:  game.OneOf(&c.preset, game.Choice{Value: "parlour", Label: msg.New("parlour")}, game.Choice{Value: "official", Label: msg.New("official")}),
			Usage: "start from this `SET` of rules: {choices}",
			Label: msg.New("Rules"), Help: msg.New("Parlour's own, or those in the box. This also resets the switches below."),
			Also: func(string) game.Values { return game.Values{"with": "", "without": ""} },
		},
		{
			Name: "with", Type: game.ListOf(&c.with, switches...), Displaces: []string{"without"},
			Usage: "turn on these `SWITCHES`: " + strings.Join(names, ", "), Rows: c.switchRows(),
		},
		{Name: "without", Type: game.ListOf(&c.without, switches...), Displaces: []string{"with"}, Usage: "turn off these `SWITCHES`"},
	}
}

func levelChoices() []game.Choice {
	var choices []game.Choice
	for _, level := range bot.Levels() {
		choices = append(choices, game.Choice{Value: level.Name, Label: level.Label, Help: level.About})
	}
	return choices
}

func playerChoices() []game.Choice {
	return append([]game.Choice{{Value: game.Person, Label: msg.New("a person"), Help: msg.New("Somebody at this screen.")}}, levelChoices()...)
}

func lengthChoices() []game.Choice {
	choices := game.Choices("", "100", "200", "300", "500", "1000")
	for i := range choices {
		choices[i].Label = lengthLabel(choices[i].Value)
	}
	return choices
}

func lengthLabel(target string) msg.Message {
	if target == "" {
		return msg.New("one hand")
	}
	return msg.New("to {target}").Str("target", target)
}
