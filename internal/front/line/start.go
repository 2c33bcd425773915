package line

import (
	"context"
	"errors"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/visit"
)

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
