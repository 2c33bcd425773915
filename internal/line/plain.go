package line

import (
	"context"
	"errors"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/paint"
	"parlour/internal/prose"
)

const farewell = "Thank you for playing."

// Play deals a game and plays it in plain lines, again and again, until the player leaves.
func (c *Console) Play(ctx context.Context, visit *front.Visit, g *front.Game) error {
	return c.finish(c.play(ctx, visit, g))
}

func (c *Console) play(ctx context.Context, visit *front.Visit, g *front.Game) error {
	if g.Greets && c.Interactive && visit.Settings.Name == "" {
		if err := c.askName(ctx, visit); err != nil {
			return err
		}
	}
	round, err := visit.Deal(g)
	if err != nil {
		return err
	}
	inked := *c
	inked.Theme.Ink = g.Ink
	s := session{visit: visit, input: c.input, encoder: &plainEncoder{Console: &inked}, round: round}
	return s.run(ctx)
}

func (c *Console) askName(ctx context.Context, visit *front.Visit) error {
	for {
		if err := c.prompt(paint.Plain("What is your name?")); err != nil {
			return err
		}
		typed, err := c.input.next(ctx)
		if err != nil && !errors.Is(err, errTooLong) {
			return err
		}
		if err == nil {
			visit.Settings.Name, err = front.CleanName(typed)
		}
		if err == nil {
			return nil
		}
		c.say(paint.Bad.Text(prose.Sentence(err)))
	}
}

type plainEncoder struct {
	*Console
	// pending is a move whose last word has been asked for.
	pending  *game.IncompleteError
	lastSeat int // whose eyes were last shown
}

func (e *plainEncoder) decode(line string, round *front.Round) (request, error) {
	word := strings.ToLower(prose.Clean(line))
	if pending := e.pending; pending != nil {
		e.pending = nil
		if slices.Contains(pending.Answers, word) {
			return request{Move: pending.Start + " " + word}, nil
		}
	}
	if round.Over() {
		// In a pipe, a lone y or n is more likely a guess that came too late.
		if word == "yes" || word == "y" && e.Interactive {
			line = "again"
		} else if word == "no" || word == "n" && e.Interactive {
			line = "leave"
		}
	}
	return request{Move: line}, nil
}

func (e *plainEncoder) encode(round *front.Round, r reply) error {
	switch r.outcome {
	case left:
		e.say(paint.Plain(farewell))
		return e.flush()
	case refused:
		if incomplete, ok := errors.AsType[*game.IncompleteError](r.refusal); ok {
			e.pending = incomplete
			return e.prompt(paint.Default.Bold(incomplete.Question))
		}
		e.say(paint.Bad.Text(r.refusal.Error()))
	case helped:
		e.print(nil)
		e.printHelp(round.Game, round.Options)
		e.print(nil)
	case opened:
		e.printBanner(round.Game)
		e.lastSeat = -1
	case moved:
		e.print(nil)
		if r.seat != round.Focus() {
			// Tell the mover what only they may see before the keyboard changes hands.
			e.tell(round.Look(r.seat).Reports)
			e.print(nil)
		}
	}
	return e.show(round, r.outcome)
}

func (e *plainEncoder) printBanner(g *front.Game) {
	e.print(nil)
	if e.Art {
		e.print(g.Banner()...)
	} else {
		e.print(g.Colour.Bold(g.Title))
	}
	e.print(paint.Dim.Text("Type help for the rules, or leave to stop."), nil)
}

func (e *plainEncoder) tell(reports []front.Report) {
	for _, report := range reports {
		e.say(report.Text)
	}
}

// show brings the player up to date and asks for the next line.
func (e *plainEncoder) show(round *front.Round, after outcome) error {
	frame := round.Look(round.Focus())
	e.tell(round.Notices())
	if frame.People() > 1 && len(frame.Reports) > 0 && frame.Seat != e.lastSeat {
		e.say(paint.Accent.Bold("For " + frame.Name(frame.Seat) + ":"))
	}
	e.lastSeat = frame.Seat
	e.tell(frame.Reports)
	if after != refused && after != helped {
		e.print(frame.Position.Lines(front.Layout{Width: e.width(), Art: e.Art, AfterMove: after == moved})...)
	}
	if frame.Over {
		return e.prompt(paint.Default.Bold("Play again? Type again or leave:"))
	}
	return e.prompt(frame.Position.Prompt())
}
