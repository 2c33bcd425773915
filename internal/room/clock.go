package room

import (
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/store"
	"parlour/internal/table"
)

const (
	// BriefTurn is the most that a table waits for somebody who seems to have gone.
	BriefTurn = 5 * time.Second
	// RematchWait is the most that those who are ready wait for the rest.
	RematchWait = 30 * time.Second

	nobody      = game.Onlooker
	timeoutNews = "timeout"
)

// A clock is what a room needs to know when something falls due.
type clock struct {
	ticking                       bool
	lastSeen, lastMove, turnBegan time.Time
	// decision is a computer's move that is waiting out its pause.
	decision *table.Decision
	// covering is the seat whose turn the computer is finishing, and missed counts each seat's turns missed in a row.
	covering int
	missed   map[int]int
	// ready holds the keys of those who want another game.
	ready      map[string]bool
	firstReady time.Time
}

func (r *room) resetClock() {
	now := time.Now()
	r.clock = clock{ticking: r.ticking, lastSeen: now, lastMove: now, turnBegan: now, covering: nobody, missed: map[int]int{}, ready: map[string]bool{}}
}

func (r *room) startClock() {
	if !r.ticking {
		r.ticking = true
		r.house.running.Go(r.run)
	}
}

// run does each thing as it falls due, until the table closes. It takes the lock, but never thinks with it.
func (r *room) run() {
	defer func() {
		if cause := recover(); cause != nil {
			r.locked(func() { panic(cause) })
		}
	}()
	for {
		var think func() table.Decision
		var due time.Time
		if r.try(func() error {
			if due = r.advance(time.Now()); !r.closed {
				think = r.thinker()
			}
			return nil
		}) != nil {
			return
		}
		if think != nil {
			decision := think()
			r.locked(func() { r.decision = &decision })
			continue
		}
		select {
		case <-r.stirred:
		case <-time.After(time.Until(due)):
		}
	}
}

// attended reports whether anybody is here for play to go on for. Without them, the game waits.
func (r *room) attended() bool {
	return slices.ContainsFunc(r.present(), func(m store.Member) bool { return m.Seat != game.Onlooker || !r.playing() })
}

func (r *room) awaited() int {
	if !r.playing() {
		return nobody
	}
	return r.round.Awaited()
}

// thinker returns the computer's thinking, if it has any to do.
func (r *room) thinker() func() table.Decision {
	switch {
	case !r.playing() || !r.attended() || r.decision != nil:
	case r.round.ComputerToMove():
		return r.round.Think()
	case r.covering != nobody:
		return r.round.ThinkFor(r.covering)
	}
	return nil
}

// advance does what has fallen due, and returns when to look again.
func (r *room) advance(now time.Time) time.Time {
	due, do := r.next(now)
	if now.Before(due) {
		return due
	}
	do()
	return now
}

// next is the next thing to happen by itself.
func (r *room) next(now time.Time) (due time.Time, do func()) {
	switch {
	case !r.attended() && len(r.present()) == 0:
		return r.lastSeen.Add(Abandoned), r.close
	case !r.attended():
	case !r.playing() && len(r.ready) > 0 && r.allReady():
		return now, r.rematch
	case !r.playing() && len(r.ready) > 0:
		return r.firstReady.Add(RematchWait), r.rematch
	case r.decision != nil && r.decision.Declines():
		return now, r.carry // A pause would show that the player had a choice.
	case r.decision != nil && r.kind.Seating.Reflexes && r.round.PersonMayMove() && r.covering == nobody:
		return r.lastMove.Add(2 * r.timing.Delay), r.carry
	case r.decision != nil:
		return r.lastMove.Add(r.timing.Delay), r.carry
	case !r.deadline().IsZero():
		return r.deadline(), r.timeOut
	}
	return now.Add(Abandoned), func() {}
}

// deadline is when the computer will move for the person whom play is waiting for, if there is one.
func (r *room) deadline() time.Time {
	seat := r.awaited()
	if seat == nobody || !r.record.Seats[seat].IsPerson() || r.covering == seat || !r.attended() {
		return time.Time{}
	}
	i := slices.IndexFunc(r.Members, func(m store.Member) bool { return m.Seat == seat })
	if i < 0 || r.missed[seat] > 1 || r.missed[seat] > 0 && !r.isHere(r.Members[i]) {
		return r.turnBegan.Add(min(BriefTurn, r.timing.Turn))
	}
	return r.turnBegan.Add(r.timing.Turn)
}

func (r *room) timeOut() {
	seat := r.awaited()
	name := r.record.Seats[seat].Name
	r.covering = seat
	r.missed[seat]++
	r.announce(nil, front.Report{Type: timeoutNews, Seat: &seat, Name: name, Text: paint.Orange.Text("Time is up, so the computer moves for " + name + ".")})
}

func (r *room) carry() {
	decision, awaited, before := *r.decision, r.awaited(), r.round.Moves()
	r.decision = nil
	if err := r.round.Carry(decision); err != nil {
		panic(err)
	}
	if log := r.round.Log(); len(log) > before {
		r.moved(awaited, log[before].Seat)
		r.changed(nil)
	}
}

func (r *room) rematch() {
	if err := r.deal(); err != nil {
		clear(r.ready)
		r.announce(nil, notice(err.Error()))
	}
}
