package tui

import (
	"parlour/internal/front"
	"parlour/internal/paint"
)

// Start begins a new round of a game, first asking for a name if it needs one.
func (a *App) Start(g *front.Game) {
	a.menu.point(g)
	if !g.Greets || a.visit.Settings.Name != "" || a.askedName {
		a.deal(g)
		return
	}
	a.ask(nameQuestion+" (Enter skips this.)", "", func(typed string) error {
		if err := a.setName(typed); err != nil {
			return err
		}
		a.askedName = true
		a.deal(g)
		return nil
	})
	a.question.backdrop = func(c *paint.Canvas) {
		banner, emblem := g.Banner(), g.Emblem()
		y := c.CentreEach((c.Height()-len(banner)-len(emblem))/2, banner)
		c.CentreBlock(y+1, emblem)
	}
}

func (a *App) deal(g *front.Game) {
	round, err := a.visit.Deal(g)
	if err != nil {
		a.complain(err)
		return
	}
	p := &play{app: a, round: round}
	p.scene = round.Stage(p)
	p.look(round.Focus())
	p.handOver = p.frame.People() > 1 && !p.frame.Over
	a.push(p)
}
