package spec

import (
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// isSet is false while the options are only being declared, which needs no rows.
func (c *Config) isSet() bool { return c.preset != "" }

// playerRows spreads the list of players over a row for their number and one for each.
func (c *Config) playerRows() []game.Row {
	if !c.isSet() {
		return nil
	}
	number := game.Row{
		Label: msg.New("Players"), Value: msg.Number(len(c.Players)), Help: msg.New("How many sit at the table, from 2 to 10."),
		Picked: len(c.Players) - uno.MinSeats,
	}
	full := slices.Concat(c.Players, slices.Repeat([]string{defaultOpponent}, uno.MaxSeats))
	for n := uno.MinSeats; n <= uno.MaxSeats; n++ {
		number.Picks = append(number.Picks, game.Pick{Label: msg.Number(n), Changes: c.reseat(full[:n])})
	}
	rows, choices := []game.Row{number}, playerChoices()
	for seat, kind := range c.Players {
		row, changed := game.Row{Label: msg.New("Player {number}").Int("number", seat+1), Indented: true}, slices.Clone(c.Players)
		for i, choice := range choices {
			changed[seat] = choice.Value
			row.Picks = append(row.Picks, game.Pick{Label: choice.Label, Changes: c.reseat(changed)})
			if choice.Value == kind {
				row.Value, row.Help, row.Picked = choice.Label, choice.Help, i
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// switchRows gives each switch a row, and stores how they differ from the set of rules.
func (c *Config) switchRows() []game.Row {
	if !c.isSet() {
		return nil
	}
	preset, rules := c.presetRules(), c.InForce()
	pick := func(label msg.Message, on uno.Switch) game.Pick {
		with, without := switchNames(on&^preset.On), switchNames(preset.On&^on)
		return game.Pick{Label: label, Changes: game.Values{"with": strings.Join(with, ","), "without": strings.Join(without, ",")}}
	}
	var rows []game.Row
	for _, s := range uno.Switches() {
		about := text.Switch(s)
		row := game.Row{
			Label: about.Title, Help: about.Points[0], Indented: true,
			Picks: []game.Pick{pick(msg.New("off"), rules.On&^s), pick(msg.New("on"), rules.On|s)},
		}
		if rules.Has(s) {
			row.Picked = 1
		}
		row.Value = row.Picks[row.Picked].Label
		rows = append(rows, row)
	}
	return rows
}
