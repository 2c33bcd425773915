package line

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/protocol"
	"parlour/internal/table"
)

// PlayJSON plays a game, and any that follow it, by the JSON protocol.
func (c *Console) PlayJSON(ctx context.Context, g *player.Game) error {
	s := session{c, g}
	return ended(s.run(ctx, jsonDialect{s}))
}

// PrintNoGame answers a program that has asked for a game when there is none to deal, with a frame that is over.
func (c *Console) PrintNoGame(kind game.Kind, why msg.Message) error {
	f := jsonFrame{Frame: protocol.NewFrame(kind, game.Frame{}, c.Theme.Language)}
	f.Over = true
	f.addNotice(match.Notice{Type: match.Warned, Text: why})
	return cmp.Or(f.Err(), WriteJSON(c.output, f), c.flush())
}

// jsonFrame is the one object written for each line read.
type jsonFrame struct {
	*protocol.Frame
	Table *table.State `json:"table,omitempty"`
}

func (f jsonFrame) addNotice(n match.Notice) { f.Add(n.Type, f.Keep(json.Marshal(n)), n.Text) }

type jsonDialect struct{ session }

func (d jsonDialect) read(ctx context.Context) (string, error) { return d.input.next(ctx) }

func (jsonDialect) decode(line string, _ bool) (protocol.Request, error) {
	return protocol.Decode(line)
}

// question needs its mark, so that a program's wrong move is always refused.
func (jsonDialect) question(move string) (game.Question, bool) {
	word, marked := strings.CutPrefix(strings.TrimSpace(move), questionMark)
	question, known := readQuestion(word)
	return question, marked && known
}

func (d jsonDialect) write(ctx context.Context, r reply) error {
	if err := d.runComputers(ctx, func() error { return nil }); err != nil {
		return err
	}
	if r.outcome == moved {
		r.seat = player.Focus
	}
	u := d.game.Look(r.seat)
	f := jsonFrame{protocol.NewFrame(d.game.Kind, u.Frame, d.Theme.Language), u.Table}
	f.ID = u.Status.ID
	for _, notice := range append(d.player.Notices(), u.Notices...) {
		f.addNotice(notice)
	}
	f.Tell(d.game.Kind, u.Frame)
	switch r.outcome {
	case advised:
		for _, advice := range r.advice {
			f.Add(string(r.topic), advice.Facts, advice.Text)
		}
	case answered:
		f.Add("fact", f.Keep(json.Marshal(map[string]game.Question{"question": r.asked})), r.fact)
	case refused:
		f.Error = d.Theme.Language.String(msg.Of(r.refusal))
	case helped:
		f.Add("help", protocol.NoFacts, msg.Join(msg.Each(usages(d.game.Kind, d.game.Config), func(u game.Usage) msg.Message {
			return msg.New("{form}: {does}.").With("form", u.Form).With("does", u.Does)
		})...))
	case ordered:
		if r.notice.Type != "" {
			f.addNotice(r.notice)
		} else if r.report != nil {
			f.Add("results", r.report.JSON, front.ResultsTitle)
		}
	case left:
		f.addNotice(match.Notice{Type: "leave", Seat: &u.Seat, Text: farewell})
	}
	if err := f.Err(); err != nil {
		return err
	}
	return cmp.Or(WriteJSON(d.output, f), d.flush())
}

// WriteJSON writes one value on one line.
func WriteJSON[T any](output io.Writer, value T) error {
	line, err := game.Facts(value)
	if err == nil {
		_, err = output.Write(append(line, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}
