package tui

import (
	"fmt"
	"math"
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/room"
)

const (
	// newsTime is how long news of people stays on show.
	newsTime = 4 * time.Second
	// countdown is how much of a turn is counted down.
	countdown = 15 * time.Second
)

// tableTalk is what a shared table has to say besides its game.
type tableTalk struct {
	news     paint.Text
	newsSeen int       // counts news, so that only the timer of the latest clears it
	counting time.Time // the deadline that a timer is running for
}

// follow shows what has happened at a shared table.
func (p *play) follow() {
	switch change, err := p.round.Follow(); {
	case err != nil:
		p.app.fail(err)
		return
	case change == room.Dealt:
		p.frame, p.guarded, p.due, p.news = front.Frame{}, false, nil, nil
		// The others are not waiting for a page to be read.
		p.app.screens = p.app.screens[:slices.Index(p.app.screens, screen(p))+1]
		p.app.question = nil
		fallthrough
	case change == room.Moved:
		p.app.remark = nil
		p.look(p.round.Focus())
	}
	if news := p.round.News(); len(news) > 0 {
		if slices.ContainsFunc(news, p.round.Place.TimedOut) {
			p.app.question = nil
		}
		p.news = news[len(news)-1].Text
		p.newsSeen++
		this := p.newsSeen
		p.app.after(newsTime, func() {
			if this == p.newsSeen {
				p.news = nil
			}
		})
	}
	p.countDown()
}

// countDown has the screen drawn again at each of the last seconds before a deadline.
func (p *play) countDown() {
	deadline := p.ownDeadline()
	left := deadline.Sub(p.app.visit.Now())
	if left <= 0 || deadline.Equal(p.counting) {
		return
	}
	p.counting = deadline
	p.app.after(max(left-countdown, (left-1)%time.Second+1), func() {
		if deadline.Equal(p.counting) {
			p.counting = time.Time{}
		}
	})
}

// ownDeadline is when the person's turn runs out, or the next game begins.
func (p *play) ownDeadline() time.Time {
	if state := p.round.Place.State; state.Awaited == p.frame.Seat || state.Stage == room.Over {
		return state.Deadline
	}
	return time.Time{}
}

func (p *play) tableStatus() paint.Text {
	state, status := p.round.Place.State, p.round.Scene().Status()
	if state.Stage == room.Closed {
		return paint.Orange.Bold("This table has closed.")
	} else if state.Rematch() != nil {
		status = state.Rematch()
	}
	if left := p.timeLeft(); left != nil {
		status = paint.JoinWith(" ", status, left)
	}
	// News gives way, since a status that grows would cover the game.
	if both := paint.JoinWith(" ", p.news, status); p.news != nil && len(both.Wrap(min(p.app.width, maxWidth)-2)) <= statusHeight {
		return both
	}
	return status
}

// timeLeft counts down the last seconds. At other times it is nil.
func (p *play) timeLeft() paint.Text {
	if p.round.Place == nil {
		return nil
	}
	left, count := p.ownDeadline().Sub(p.app.visit.Now()), "%.0f s left."
	if left <= 0 || left > countdown {
		return nil
	} else if p.round.Over() {
		count = "Next game in %.0f s."
	}
	return paint.Style{Ink: paint.Orange, Bold: true, Whole: true}.Text(fmt.Sprintf(count, math.Ceil(left.Seconds())))
}

func (p *play) mayPlayAgain() bool {
	if p.round.Place == nil {
		return true
	}
	you, member := p.round.Place.State.You()
	return member && !you.Ready
}

// peopleKey opens a page of who is at the table. It is no letter, since a letter may be a guess.
func (p *play) peopleKey() front.Key {
	key := front.Press("people", func() {
		p.app.push(&page{app: p.app, title: p.round.Game.Colour.Bold("Table " + p.round.Place.State.Code), layout: func(width int) []paint.Text {
			place := p.round.Place
			lines := append(paint.Accent.Bold(place.Invitation+" "+place.State.Code).Wrap(width), nil)
			lines = slices.Insert(lines, 0, paint.Plain("Others can come with:"))
			for _, person := range place.State.Roll() {
				lines = append(lines, person.Wrap(width)...)
			}
			return lines
		}})
	}, "ctrl+t")
	key.Minor = true
	return key
}

// leaveTable keeps the person's seat, even in the lobby, since Esc is easily pressed.
func (p *play) leaveTable() {
	a := p.app
	a.visit.LeaveTable(false)
	a.screens = a.screens[:1]
	a.refresh()
	a.menu.chosen = togetherTitle
	if table := a.menu.table; table != nil && table.Code == p.round.Place.State.Code {
		a.menu.chosen, a.remark = backTitle, paint.Plain("Your seat is kept. To give it up, see "+togetherTitle+".")
	}
}
