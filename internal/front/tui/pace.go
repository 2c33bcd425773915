package tui

import (
	"context"
	"errors"
	"slices"

	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// carryOn does what has fallen due, and returns the match if its computer players may go on, or other windows are to be followed.
func (p *play) carryOn() *match.Match {
	for len(p.due) > 0 && (!p.held() || p.Table != nil) { // Nothing holds up a table.
		do := p.due[0]
		p.due = p.due[1:]
		do()
	}
	if !p.Status.Busy && !p.Status.Shared || p.held() {
		return nil
	}
	p.game.Match.SetPace(p.app.player.Settings.Pace())
	return p.game.Match
}

// held reports whether the screen is showing something other than the game as it goes on.
func (p *play) held() bool { return p.handOver || p.scene.Holding() }

// A step is a match's Step that is under way.
type step struct {
	match *match.Match
	stop  context.CancelFunc
}

// keepStepping has a match take one step at a time, each shown before the next begins. Given nil, it holds play up.
func (a *App) keepStepping(m *match.Match) {
	if a.step != nil && a.step.match != m {
		a.step.stop()
		a.step = nil
	}
	if a.step != nil || m == nil {
		return
	}
	ctx, stop := context.WithCancel(a.ctx)
	this := &step{m, stop}
	a.step = this
	a.aside(func() func() {
		defer stop()
		err := m.Step(ctx)
		return func() {
			if err != nil && !errors.Is(err, context.Canceled) {
				a.stop(err)
			}
			if a.step == this { // Its game is still on show.
				a.step = nil
				a.playing().follow() // A computer player that lets a chance go by changes nothing but the status.
			}
		}
	})
}

func (p *play) changePace(by int) {
	settings, paces := &p.app.player.Settings, player.Pace.Values()
	settings.Set(p.app.ctx, player.Pace, paces[max(0, min(slices.Index(paces, settings.Get(player.Pace).Value)+by, len(paces)-1))])
	p.Remark(msg.New("Pace: {pace}.").With("pace", settings.Get(player.Pace).Label))
}
