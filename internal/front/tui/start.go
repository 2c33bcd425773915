package tui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/visit"
)

// Start begins a new round of a game, first asking for a name if it needs one.
func (a *App) Start(g *front.Game) {
	if !g.Greets || a.visit.Name() != "" || a.askedName {
		a.open(a.visit.Deal(g))
		return
	}
	a.ask(nameQuestion+" (Enter skips this.)", "", func(typed string) error {
		if err := a.visit.Introduce(typed); err != nil {
			return err
		}
		a.askedName = true
		a.open(a.visit.Deal(g))
		return nil
	})
	a.question.backdrop = func(c *paint.Canvas) {
		banner, emblem := g.Banner(), g.Emblem()
		y := c.CentreEach((c.Height()-len(banner)-len(emblem))/2, banner)
		c.CentreBlock(y+1, emblem)
	}
}

// Resume continues a saved game, or with no ID the last one played.
func (a *App) Resume(id string) { a.open(a.visit.Resume(id)) }

func (a *App) open(round *visit.Round, err error) {
	if err != nil {
		a.complain(err)
		return
	}
	a.Play(round)
}

// Play shows a round.
func (a *App) Play(round *visit.Round) {
	p := &play{app: a, round: round, player: a.visit.Name()}
	round.Stage(p)
	p.look(round.Focus())
	p.handOver = p.frame.SharesKeyboard() && !p.frame.Over && !round.SameView
	a.menu.drop(round.ID())
	a.push(p)
}
