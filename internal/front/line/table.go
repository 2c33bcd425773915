package line

import (
	"context"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/table"
)

// tableUsages explains what can be typed only at a table.
var tableUsages = slices.Concat([]game.Usage{
	usage("form::wait", "wait until something happens"),
	usage("form::bell on|off", "ring when your turn comes, or not"),
	usage("form::start", "host: start the game"),
}, table.Usages)

// atTable acts on a line that is for a table rather than for its game, and reports whether it was one.
func (s session) atTable(ctx context.Context, line string, now player.Update) (r reply, known bool) {
	r = reply{outcome: ordered, seat: player.Focus}
	order, isOrder := table.ReadOrder(line)
	switch command := strings.ToLower(prose.Clean(line)); {
	case isOrder:
		r.refusal = s.give(order)
	case order.Verb == "bell":
		r.notice, r.refusal = s.setBell(ctx, strings.ToLower(order.Of))
	case command == "results":
		report, err := s.game.Table.Report()
		if r.report = &report; err != nil {
			r.refusal = msg.Sentence(err)
		}
	case command == "wait":
		r.outcome, r.refusal = waited, s.game.Table.Wait(ctx)
	case command == "again" && (now.Over() || now.View == nil && now.Deal > 0):
		r.outcome, r.refusal = woken, s.game.Again(ctx, game.Again)
	default:
		return r, false
	}
	return r, true
}

func (s session) give(order table.Order) (err error) {
	if order.Verb == table.Next {
		if err := s.game.Table.CheckHost(); err != nil {
			return err
		}
		if order.Game, order.Options, err = s.ReadNext(s.game.Kind, order.Of); err != nil {
			return msg.Sentence(err)
		}
		order.Options = order.Game.Options().Amending(s.game.Table.OptionsOf(order.Game), order.Options)
	}
	if err := s.game.Table.Do(order); err != nil {
		return msg.Sentence(err)
	}
	return nil
}

func (s session) setBell(ctx context.Context, choice string) (match.Notice, error) {
	switch choice {
	case "on":
		s.player.Settings.Set(ctx, player.Bell, "true")
		return match.Notice{Type: "bell", Text: msg.New("The bell is on.")}, nil
	case "off":
		s.player.Settings.Set(ctx, player.Bell, "false")
		return match.Notice{Type: "bell", Text: msg.New("The bell is off.")}, nil
	}
	return match.Notice{}, msg.New("Type bell on, or bell off.")
}
