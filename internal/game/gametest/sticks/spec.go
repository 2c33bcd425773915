package sticks

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// Spec describes the game.
func Spec() *game.Spec {
	blurb := msg.New("Take the last stick")
	return &game.Spec{
		Home:      &game.Listing{Name: "sticks", Command: "sticks", Title: msg.New("Sticks"), Blurb: blurb, Examples: "  parlour sticks", Ranked: true},
		Table:     &game.Listing{Name: "sticks-table", Command: "sticks", Title: msg.New("Sticks table"), Blurb: blurb, Examples: "  parlour open sticks"},
		NewConfig: func(atTable bool) game.Config { return &config{atTable: atTable} },
		Text:      game.NewText(tell, prompt, summary),
		Analyse:   game.Totals.Analysis,
	}
}

type config struct {
	atTable bool
	sticks  int
	turn    time.Duration
}

func (c *config) Options() game.Options {
	options := game.Options{{Name: "sticks", Default: "21", Type: game.Number(&c.sticks, 1, 30), Usage: "begin with `N` sticks", Label: msg.New("Sticks")}}
	if c.atTable {
		return append(options, game.Timer(&c.turn))
	}
	return options
}

func (*config) Check() error                  { return nil }
func (*config) Prepare() (msg.Message, error) { return msg.Message{}, nil }
func (*config) Rules() []game.Section {
	return []game.Section{{Title: msg.New("How to play"), Points: []msg.Message{rule}}}
}
func (*config) Moves() []game.Usage {
	return []game.Usage{{Form: msg.Raw("2"), Does: msg.New("take that many")}}
}

func (c *config) Seating() game.Seating {
	return game.Seating{Least: 1, Most: 2, About: rule, Turn: c.turn, Delay: time.Second}
}

// Deal decides all the luck, which here is only who begins.
func (c *config) Deal(draw game.Draw) (json.RawMessage, error) {
	if draw.Setup != nil {
		return draw.Setup, nil
	}
	return json.Marshal(heap{Sticks: c.sticks, Turn: draw.Random.IntN(2)})
}

func (*config) Open(_ context.Context, start game.Start) (game.Opened, error) {
	h, err := game.ReadSetup[heap](start.Setup)
	if h.Sticks < 1 || h.Sticks > 30 || h.Turn < 0 || h.Turn > 1 {
		err = cmp.Or(err, error(msg.New(`it needs from 1 to 30 "sticks", and a "turn" of 0 or 1`)))
	}
	computer := game.AgentOf(bot{}, nil)
	return game.Opened{
		State: game.Widen(&h), Seats: append(game.People(start.People...), game.Seat{Name: "Robin", Kind: "bot"})[:2],
		Agents: map[int]game.Agent{1: computer}, StandIn: func(int) game.Agent { return computer },
	}, err
}
