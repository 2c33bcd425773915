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
	"parlour/internal/visit"
)

const farewell = "Thank you for playing."

// Start deals a game and plays it in plain lines, again and again, until the player leaves.
func (c *Console) Start(ctx context.Context, v *visit.Visit, g *front.Game) error {
	if err := c.greet(ctx, v, g); err != nil {
		return c.finish(err)
	}
	round, err := v.Deal(g)
	if err != nil {
		return err
	}
	return c.Play(ctx, v, round)
}

// Play is Start for a round that has been dealt already.
func (c *Console) Play(ctx context.Context, v *visit.Visit, round *visit.Round) error {
	return c.finish(c.play(ctx, v, round))
}

func (c *Console) play(ctx context.Context, v *visit.Visit, round *visit.Round) error {
	inked := *c
	inked.Theme.Ink = round.Game.Ink
	s := session{visit: v, encoder: &plainEncoder{Console: &inked, visit: v}, round: round}
	return s.run(ctx)
}

// greet asks a person for their name, if the game wants one and there is none.
func (c *Console) greet(ctx context.Context, v *visit.Visit, g *front.Game) error {
	for g.Greets && c.Interactive && v.Name() == "" {
		if err := c.prompt(paint.Plain("What is your name?")); err != nil {
			return err
		}
		typed, err := c.input.next(ctx)
		if err != nil && !errors.Is(err, errTooLong) {
			return err
		}
		if err == nil {
			err = v.Introduce(typed)
		}
		if err == nil {
			break
		}
		c.say(paint.Bad.Text(prose.Sentence(err)))
	}
	return nil
}

type plainEncoder struct {
	*Console
	visit *visit.Visit
	// pending is a move whose last word has been asked for.
	pending *game.IncompleteError
	// secretVerb goes before the next line, which is to be typed unseen.
	secretVerb string
	// said holds the reports printed so far: people who share a keyboard need each
	// only once, unless it shows the second of them cards that the first could not see.
	said map[int]front.Report
}

func (e *plainEncoder) read(ctx context.Context) (string, error) {
	if e.secretVerb == "" || e.Unseen == nil {
		return e.input.next(ctx)
	}
	read, restore := e.Unseen()
	defer restore()
	defer e.print(nil) // The line end was not shown either.
	return await(ctx, read)
}

func (e *plainEncoder) decode(line string, round *visit.Round) (request, error) {
	switch word := strings.ToLower(prose.Clean(line)); {
	case e.pending != nil && slices.Contains(e.pending.Answers, word):
		line = e.pending.Start + " " + word
	case e.secretVerb != "" && !isCommand(word) && !strings.HasPrefix(word, e.secretVerb+" "):
		line = e.secretVerb + " " + line
	case !round.Over():
	// In a pipe, a lone y or n is more likely a guess that came too late.
	case word == "yes", word == "y" && e.Interactive:
		line = "again"
	case word == "no", word == "n" && e.Interactive:
		line = "leave"
	}
	return request{Move: line}, nil
}

func (e *plainEncoder) encode(round *visit.Round, r reply) error {
	asked := e.pending
	e.pending = nil
	switch r.outcome {
	case left:
		if !round.Over() && round.Saved() {
			e.say(paint.Plain("Your game is saved. To go on with it, run: parlour resume " + round.ID()))
		}
		e.say(paint.Plain(farewell))
		return e.flush()
	case refused:
		if incomplete, ok := errors.AsType[*game.IncompleteError](r.refusal); ok {
			return e.ask(incomplete)
		} else if errors.Is(r.refusal, visit.ErrMovedOn) {
			r.outcome, e.said = looked, map[int]front.Report{}
		} else if asked != nil {
			e.say(paint.Bad.Text("Answer " + prose.List(asked.Answers, "or") + ", or type another move in full."))
			return e.ask(asked)
		}
		e.say(paint.Bad.Text(r.refusal.Error()))
	case advised:
		e.tell(r.advice)
	case helped:
		e.print(nil)
		e.printHelp(round.Game, round.Options())
		e.print(nil)
	case opened:
		e.printBanner(round.Game)
		e.said = map[int]front.Report{}
	case moved:
		e.print(nil)
		if r.seat != round.Focus() {
			// Tell the mover what only they may see before the keyboard changes hands.
			e.tellOnce(round.Look(r.seat).Reports)
		}
	}
	return e.show(round, r.outcome)
}

func (e *plainEncoder) ask(incomplete *game.IncompleteError) error {
	e.pending = incomplete
	return e.prompt(paint.Default.Bold(incomplete.Question))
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

func (e *plainEncoder) tellOnce(reports []front.Report) {
	for _, report := range reports {
		if before, told := e.said[report.Number]; !told || len(report.Cards) > len(before.Cards) && report.Text.String() != before.Text.String() {
			e.said[report.Number] = report
			e.say(report.Text)
		}
	}
}

// show brings the player up to date and asks for the next line.
func (e *plainEncoder) show(round *visit.Round, after outcome) error {
	frame := round.Look(round.Focus())
	e.tell(e.visit.Notices())
	e.tellOnce(frame.Reports)
	if after == opened || after == moved || after == looked {
		layout := e.Layout()
		layout.AfterMove = after == moved
		e.print(frame.Position.Lines(layout)...)
	}
	if confidant, ok := frame.Position.(front.Confidant); ok {
		e.secretVerb = confidant.SecretVerb()
	}
	if frame.Over {
		return e.prompt(paint.Default.Bold("Play again? Type again or leave:"))
	}
	return e.prompt(frame.Position.Prompt())
}
