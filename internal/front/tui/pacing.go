package tui

import (
	"time"

	"parlour/internal/front"
	"parlour/internal/table"
)

// fairMoment is the least that a person gets to call, catch or jump in before a computer player acts.
const fairMoment = 2 * time.Second

// carryOn does what has fallen due, and sets a computer player thinking if one may move.
func (p *play) carryOn() {
	for len(p.due) > 0 && (!p.held() || p.round.Place != nil) { // Nothing holds up a shared table.
		do := p.due[0]
		p.due = p.due[1:]
		do()
	}
	if p.thinking || p.decided || p.held() || !p.round.ComputerToMove() {
		return
	}
	p.thinking = true
	think, position := p.round.Think(), p.position
	p.app.later(0, func() callback {
		decision := think()
		return func() {
			if p.thinking = false; position == p.position {
				p.decided = true
				p.After(p.pauseBefore(decision), func() { p.carry(decision, position) })
			}
		}
	})
}

// held reports whether the screen is showing something other than the game as it goes on.
func (p *play) held() bool {
	holder, ok := p.round.Scene().(front.Holder)
	return p.handOver || ok && holder.Holding()
}

func (p *play) pauseBefore(decision table.Decision) time.Duration {
	switch {
	case decision.Declines():
		return 0 // A pause would show that the player had a choice.
	case p.round.PersonMayMove():
		return max(fairMoment, 2*p.Pause())
	case p.round.Moves() == 0:
		return 2 * p.Pause() // time to take in the deal
	}
	return p.Pause()
}

func (p *play) carry(decision table.Decision, position int) {
	if position != p.position {
		return // A person got in first.
	}
	p.decided = false
	if err := p.round.Carry(decision); err != nil {
		p.app.fail(err)
	} else if !decision.Declines() {
		p.app.remark = nil
		p.look(p.frame.Seat)
	}
}
