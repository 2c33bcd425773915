package web

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"parlour/internal/game"
	"parlour/internal/table"
)

// A nextGame is chosen on the table's own page, since a host who went to another would soon be away, and no longer in charge.
type nextGame struct {
	kind   game.Kind
	config game.Config
	values game.Values
	// changes counts those that have been tried, and refusals those that failed, after which the page must put its fields back.
	changes, refusals int
}

func (n nextGame) rows() []game.Row {
	return slices.DeleteFunc(n.config.Options().Form(n.values, false), func(row game.Row) bool { return len(row.Picks) == 0 })
}

func (n *nextGame) set(kind game.Kind, values game.Values) error {
	config, err := kind.Configure(values)
	if n.changes++; err != nil {
		n.refusals++
		return err
	}
	n.kind, n.config, n.values = kind, config, values
	return nil
}

const orderField, gameField = "order", "kind"

func orderValue(o table.Order) string { return strings.TrimSpace(o.Verb + " " + o.Of) }

// obeyAtTable gives an order, or changes the choice of the next game.
func (s *sitting) obeyAtTable(request url.Values) error {
	if order, ok := table.ReadOrder(request.Get(orderField)); ok {
		if order.To = request.Get("to"); s.Table.MayChoose() {
			order.Game, order.Options = s.choice.kind, s.choice.values
		}
		return s.game.Table.Do(order)
	}
	for _, kind := range s.player.Specs.AtTables() {
		if kind.Command == request.Get(gameField) {
			return s.choice.set(kind, s.game.Table.OptionsOf(kind))
		}
	}
	for _, row := range s.choice.rows() {
		if changes := picked(request, row, row.Picked); changes != nil {
			return s.choice.set(s.choice.kind, s.choice.values.With(changes))
		}
	}
	return nil
}

func (s *sitting) gameChoices() (choices []choice) {
	for _, kind := range s.player.Specs.AtTables() {
		choices = append(choices, choice{kind.Command, kind.Title, kind == s.choice.kind})
	}
	return choices
}

// mostInScore is as many as fit across the screen.
func (s *sitting) mostInScore() int {
	if s.big {
		return 6
	} else if s.Table.FriendlyNames { // They are long.
		return 2
	}
	return 4
}

// reactionsFaded is when to draw the page without those on show, for a browser that does not animate them away.
func (s *sitting) reactionsFaded() <-chan time.Time {
	if s.Table == nil || len(s.Table.Reacted) == 0 {
		return nil
	}
	return time.After(table.ReactionLife)
}
