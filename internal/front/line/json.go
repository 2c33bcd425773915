package line

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/room"
	"parlour/internal/strictjson"
	"parlour/internal/visit"
)

// PlayJSON plays a round, and any that follow it, by the JSON protocol.
func PlayJSON(ctx context.Context, input io.Reader, output io.Writer, v *visit.Visit, round *visit.Round) error {
	out := json.NewEncoder(output)
	out.SetEscapeHTML(false)
	s := session{visit: v, encoder: jsonEncoder{newReader(input), out, v}, round: round}
	return ended(s.run(ctx))
}

// jsonFrame is the one object written for each line read.
type jsonFrame struct {
	Game   string          `json:"game"`
	ID     string          `json:"id,omitempty"`
	Moves  int             `json:"moves"`
	Seat   int             `json:"seat"`
	Events []front.Report  `json:"events"`
	View   json.RawMessage `json:"view"`
	Legal  []string        `json:"legal"`
	Over   bool            `json:"over"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  string          `json:"error,omitempty"`
	Table  *room.State     `json:"table,omitempty"`
}

type jsonEncoder struct {
	input *reader
	out   *json.Encoder
	visit *visit.Visit
}

func (e jsonEncoder) read(ctx context.Context) (string, error) { return e.input.next(ctx) }

func (jsonEncoder) forget() {}

func (jsonEncoder) decode(line string, _ *visit.Round) (request, error) {
	if !strings.HasPrefix(strings.TrimSpace(line), "{") {
		return request{Move: line}, nil
	}
	req, err := strictjson.Decode[request]([]byte(line))
	if err != nil {
		return req, game.Refusal("That line cannot be read: " + prose.Stop(prose.Clean(err.Error())))
	}
	if req.Move == "" {
		return req, game.Refusal(`That line has no "move".`)
	}
	return req, nil
}

func (e jsonEncoder) encode(round *visit.Round, r reply) error {
	if r.outcome == opened || r.outcome == moved {
		r.seat = round.Focus()
	}
	seen := round.Look(r.seat)
	frame := jsonFrame{
		Game:   round.Game.Name,
		ID:     round.ID(),
		Moves:  round.Moves(),
		Seat:   r.seat,
		Events: append([]front.Report{}, slices.Concat(e.visit.Notices(), round.News(), seen.Reports, r.advice)...),
		Legal:  append([]string{}, seen.Legal...),
		Over:   seen.Over,
	}
	if round.Place != nil {
		frame.Game, frame.Table = round.Game.Seating.Name, &round.Place.State
	}
	switch r.outcome {
	case refused:
		frame.Error = r.refusal.Error()
	case helped:
		frame.Events = append(frame.Events, front.Report{Type: "help", Text: paint.Plain(helpSentences(usages(round.Game, round.Options())))})
	case left:
		frame.Events = append(frame.Events, front.Report{Type: "leave", Seat: &r.seat, Text: paint.Plain(farewell)})
	}

	var err error
	if frame.View, err = seen.Position.MarshalView(); err == nil && seen.Over {
		frame.Result, err = seen.Position.MarshalResult()
	}
	if err == nil {
		err = e.out.Encode(frame)
	}
	if err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

func helpSentences(moves []front.Usage) string {
	var sentences []string
	for _, usage := range moves {
		sentences = append(sentences, usage.Form+": "+usage.Does+".")
	}
	return strings.Join(sentences, " ")
}
