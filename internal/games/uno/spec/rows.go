package spec

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// isSet is false while the options are only being declared, which needs no rows.
func (c *Config) isSet() bool { return c.preset != "" }

// suited lists the numbers of seats that some rules can be played by.
func suited(rules uno.Rules) (sizes []int) {
	for n := uno.MinSeats; n <= uno.MaxSeats; n++ {
		if rules.Suit(n) {
			sizes = append(sizes, n)
		}
	}
	return sizes
}

// resize returns the changes that give the game a number of seats.
func (c *Config) resize(seats int) game.Values {
	if c.atTable {
		return game.Values{"seats": strconv.Itoa(seats)}
	}
	return c.reseat(slices.Concat(c.Players, slices.Repeat([]string{defaultOpponent}, uno.MaxSeats))[:seats])
}

// switchTo returns the changes that leave just some switches on, and add any seats that those need. They store how the switches differ from the set of rules.
func (c *Config) switchTo(on uno.Switch) game.Values {
	preset := c.presetRules().On
	changes := game.Values{"with": strings.Join(switchNames(on&^preset), ","), "without": strings.Join(switchNames(preset&^on), ",")}
	if on&uno.PlayOn != 0 {
		changes["to"] = ""
	}
	if sizes := suited(uno.Rules{On: on}); !slices.Contains(sizes, c.size()) {
		next, _ := slices.BinarySearch(sizes, c.size())
		return changes.With(c.resize(sizes[next]))
	}
	return changes
}

// lengthChanges turns off play-on for a match.
func (c *Config) lengthChanges(target string) game.Values {
	if rules := c.InForce(); target != "" && rules.Has(uno.PlayOn) {
		return c.switchTo(rules.On &^ uno.PlayOn)
	}
	return nil
}

// Turning a switch off also turns off any that needs it, and turning one on any that it does not go with.
var (
	neededBy = map[uno.Switch]uno.Switch{uno.Stacking: uno.MixedStacking}
	clashes  = map[uno.Switch]uno.Switch{uno.Partners: uno.PlayOn, uno.PlayOn: uno.Partners}
)

// playerRows spreads the list of players over a row for their number and one for each.
func (c *Config) playerRows() []game.Row {
	if !c.isSet() {
		return nil
	}
	number := game.Row{
		Label: msg.New("Players"), Value: msg.Number(len(c.Players)), Help: msg.New("How many sit at the table, from 2 to 10."),
		Picked: slices.Index(suited(c.InForce()), len(c.Players)),
	}
	for _, n := range suited(c.InForce()) {
		number.Picks = append(number.Picks, game.Pick{Label: msg.Number(n), Changes: c.resize(n)})
	}
	rows := []game.Row{number}
	for seat, kind := range c.Players {
		row, changed := game.Row{Label: msg.New("Player {number}").Int("number", seat+1), Indented: true}, slices.Clone(c.Players)
		if c.InForce().Has(uno.Partners) {
			row.Label = msg.New("Player {number}, team {team}").Int("number", seat+1).Int("team", seat%(len(c.Players)/2)+1)
		}
		choices := playerChoices()
		if name, ok := game.OutsiderName(kind); ok {
			choices = append(choices, game.Choice{Value: kind, Label: msg.Raw(name), Help: msg.New("A program of your own, for this run only.")})
		}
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

// switchRows gives each switch a row.
func (c *Config) switchRows() []game.Row {
	if !c.isSet() {
		return nil
	}
	rules := c.InForce()
	var rows []game.Row
	for _, s := range uno.Switches() {
		about := text.Switch(s)
		row := game.Row{
			Label: about.Title, Help: about.Points[0], Indented: true,
			Picks: []game.Pick{
				{Label: msg.New("off"), Changes: c.switchTo(rules.On &^ (s | neededBy[s]))},
				{Label: msg.New("on"), Changes: c.switchTo(rules.On&^clashes[s] | s)},
			},
		}
		if rules.Has(s) {
			row.Picked = 1
		}
		row.Value = row.Picks[row.Picked].Label
		rows = append(rows, row)
	}
	return rows
}
