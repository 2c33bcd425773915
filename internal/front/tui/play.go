package tui

import (
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/visit"
)

// endGuard is how long the keyboard must rest before the end screen takes a
// key, so that one meant for the game does not dismiss it.
const endGuard = 600 * time.Millisecond

// play is the screen around a game's scene. It implements front.Controls.
type play struct {
	app    *App
	round  *visit.Round
	player string // whose round it is
	frame  front.Frame

	position int // counts changes of what is on show, to tell what has gone stale
	thinking bool
	decided  bool     // a computer player's move is waiting out its pause
	due      []func() // whose time has come, to be done when the game is on show
	handOver bool     // the keyboard is changing hands, so nothing is shown
	guarded  bool
	guards   int // counts restarts of the guard; only the last one lifts it

	tableTalk
}

func (p *play) leave() {
	if p.round.Place != nil {
		p.leaveTable()
		return
	}
	p.app.menu.left(p)
	p.app.back()
}

func (p *play) ink() paint.Colour { return p.round.Game.Ink }

func (p *play) look(seat int) {
	stopped := p.frame.Over || p.held()
	p.frame, p.decided = p.round.Look(seat), false
	p.position++
	if !stopped && (p.frame.Over || p.held()) {
		p.guard()
	}
}

func (p *play) guard() {
	p.guarded = true
	p.guards++
	this := p.guards
	p.app.after(endGuard, func() { p.guarded = p.guarded && this != p.guards })
}

func (p *play) noticeKey() {
	if p.guarded {
		p.guard()
	}
}

// nextPerson reports whether play is waiting for somebody other than the person on show.
func (p *play) nextPerson() (seat int, waiting bool) {
	seat = p.round.Focus()
	return seat, seat != p.frame.Seat && !p.round.Over() && !p.round.ComputerToMove() && !p.held()
}

func (p *play) keys() []front.Key {
	var keys []front.Key
	next, waiting := p.nextPerson()
	switch {
	case p.guarded:
	case p.frame.Over:
		if p.mayPlayAgain() {
			keys = []front.Key{front.Press("play again", p.again, "enter")}
		}
		if ender, ok := p.round.Scene().(front.Ender); ok {
			keys = append(keys, ender.EndKeys()...)
		}
	case p.handOver:
		keys = []front.Key{front.Press("I am ready", func() { p.handOver = false }, "enter")}
	case waiting:
		keys = []front.Key{front.Press("pass the keyboard", func() {
			p.handOver = true
			p.look(next)
		}, "enter")}
		// There may still be something to do out of turn, which then has the first claim on Enter.
		if len(p.round.Legal(p.frame.Seat)) > 0 {
			keys[0].Presses, keys[0].Label = []string{"space"}, "space"
			keys = append(keys, p.round.Scene().Keys()...)
		}
	default:
		keys = p.round.Scene().Keys()
		if p.round.Game.Paced {
			pace := front.Arrows("-+", "pace", p.changePace, "-", "+")
			pace.Presses = append(pace.Presses, "=") // the same key, without Shift
			keys = append(keys, pace)
		}
	}
	if p.round.Place != nil {
		keys = append(keys, p.peopleKey())
	}
	// A scene with a choice open takes Esc to close it.
	i := slices.IndexFunc(keys, func(key front.Key) bool { return key.Label == "esc" })
	exit := front.Press("menu", p.leave, "esc")
	if i >= 0 {
		exit = keys[i]
		keys = slices.Delete(keys, i, i+1)
	}
	return append(keys, p.app.helpKey(p.round.Game, p.round.Options), exit)
}

func (p *play) changePace(by int) {
	v, paces := p.app.visit, visit.Pace.Choices
	v.Set(visit.Pace, paces[max(0, min(slices.Index(paces, v.Get(visit.Pace))+by, len(paces)-1))])
	p.Say(paint.Plain("Pace: " + v.Get(visit.Pace) + "."))
}

func (p *play) again() {
	if p.round.Place != nil {
		if _, err := p.app.visit.Again(p.round); err != nil {
			p.app.complain(err)
		}
		return
	}
	p.app.back()
	p.app.open(p.app.visit.Again(p.round))
}

func (p *play) status() paint.Text {
	if p.handOver {
		return nil
	} else if p.round.Place != nil {
		return p.tableStatus()
	}
	if next, waiting := p.nextPerson(); waiting {
		if len(p.round.Legal(p.frame.Seat)) > 0 {
			return paint.Format("{} Then press space, and pass the keyboard.", p.round.Scene().Status())
		}
		return paint.Default.Bold(p.frame.Name(next) + " is next: press Enter, then pass the keyboard.")
	}
	return p.round.Scene().Status()
}

func (p *play) draw(c *paint.Canvas) {
	if !p.handOver {
		p.round.Scene().Draw(c)
		return
	}
	name := paint.Accent.Bold(p.frame.Name(p.frame.Seat))
	y := c.CentreEach(c.Height()/2-2, paint.Format("Pass the keyboard to {}.", name).Wrap(c.Width()-2))
	c.Centre(y+1, paint.Dim.Text("Everyone else, look away."))
	c.Centre(y+3, paint.ButtonLabel(" I am ready ", paint.Good, true))
	c.OnClick(0, 0, c.Width(), c.Height(), func() { p.handOver = false })
}
