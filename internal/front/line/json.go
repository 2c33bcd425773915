package line

import (
	"bytes"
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
	"parlour/internal/strictjson"
	"parlour/internal/table"
)

// PlayJSON plays a game, and any that follow it, by the JSON protocol.
func (c *Console) PlayJSON(ctx context.Context, g *player.Game) error {
	s := session{c, g}
	return ended(s.run(ctx, jsonDialect{s}))
}

// PrintNoGame answers a program that has asked for a game when there is none to deal, with a frame that is over.
func (c *Console) PrintNoGame(kind game.Kind, why msg.Message) error {
	w := frameWriter{in: c.Theme.Language, jsonFrame: jsonFrame{Game: kind.Command, View: noFacts, Legal: []string{}, Over: true}}
	w.addNotice(match.Notice{Type: match.Warned, Text: why})
	return cmp.Or(w.err, WriteJSON(c.output, w.jsonFrame), c.flush())
}

// jsonFrame is the one object written for each line read.
type jsonFrame struct {
	Game   string            `json:"game"`
	ID     string            `json:"id,omitempty"`
	Moves  int               `json:"moves"`
	Seat   int               `json:"seat"`
	Events []json.RawMessage `json:"events"`
	View   json.RawMessage   `json:"view"`
	Legal  []string          `json:"legal"`
	Over   bool              `json:"over"`
	Result json.RawMessage   `json:"result,omitempty"`
	Error  string            `json:"error,omitempty"`
	Table  *table.State      `json:"table,omitempty"`
}

type jsonDialect struct{ session }

func (d jsonDialect) read(ctx context.Context) (string, error) { return d.input.next(ctx) }

func (jsonDialect) decode(line string, _ bool) (request, error) {
	if !strings.HasPrefix(strings.TrimSpace(line), "{") {
		return request{Move: line}, nil
	}
	req, err := strictjson.Decode[request]([]byte(line))
	if err != nil {
		return req, msg.New("That line cannot be read: {cause}").Because(err).Stop()
	}
	if req.Move == "" {
		return req, msg.New(`That line has no "move".`)
	}
	return req, nil
}

func (d jsonDialect) write(ctx context.Context, r reply) error {
	if err := d.runComputers(ctx, func() error { return nil }); err != nil {
		return err
	}
	if r.outcome == moved {
		r.seat = player.Focus
	}
	u := d.game.Look(r.seat)
	w := frameWriter{in: d.Theme.Language, jsonFrame: jsonFrame{
		Game: d.game.Kind.Command, ID: u.Status.ID, Moves: u.Moves, Seat: u.Seat, Events: []json.RawMessage{},
		View: noFacts, Legal: append([]string{}, u.Legal...), Over: u.Over(), Table: u.Table,
	}}
	if u.View != nil {
		w.View = w.keep(u.View.JSON(u.Viewer))
	}
	if u.Over() {
		w.Result = w.keep(u.View.Result())
	}
	for _, notice := range append(d.player.Notices(), u.Notices...) {
		w.addNotice(notice)
	}
	for _, event := range u.Events {
		w.add(event.Type(), w.keep(event.JSON(u.Viewer)), d.game.Kind.Text.Tell(event, u.Frame))
	}
	switch r.outcome {
	case advised:
		for _, advice := range r.advice {
			w.add(string(r.topic), advice.Facts, advice.Text)
		}
	case refused:
		w.Error = w.in.String(msg.Of(r.refusal))
	case helped:
		w.add("help", noFacts, msg.Join(msg.Each(usages(d.game.Kind, d.game.Config), func(u game.Usage) msg.Message {
			return msg.New("{form}: {does}.").With("form", u.Form).With("does", u.Does)
		})...))
	case ordered:
		if r.notice.Type != "" {
			w.addNotice(r.notice)
		} else if r.report != nil {
			w.add("results", r.report.JSON, front.ResultsTitle)
		}
	case left:
		w.addNotice(match.Notice{Type: "leave", Seat: &u.Seat, Text: farewell})
	}
	if w.err != nil {
		return w.err
	}
	return cmp.Or(WriteJSON(d.output, w.jsonFrame), d.flush())
}

var noFacts = json.RawMessage("{}")

// A frameWriter fills a frame in, and keeps the first error that it meets.
type frameWriter struct {
	jsonFrame
	in  *msg.Language
	err error
}

func (w *frameWriter) keep(data []byte, err error) []byte {
	w.err = cmp.Or(w.err, err)
	return data
}

func (w *frameWriter) addNotice(n match.Notice) { w.add(n.Type, w.keep(json.Marshal(n)), n.Text) }

// add puts an event's type before the fields of its own object, and its text after them.
func (w *frameWriter) add(kind string, facts json.RawMessage, text msg.Message) {
	var event bytes.Buffer
	fmt.Fprintf(&event, `{"type":%q,`, kind)
	if len(facts) > len(noFacts) {
		fmt.Fprintf(&event, "%s,", facts[1:len(facts)-1])
	}
	fmt.Fprintf(&event, `"text":%s}`, w.keep(game.Facts(w.in.String(text))))
	w.Events = append(w.Events, event.Bytes())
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
