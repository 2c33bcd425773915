package tui

import (
	"fmt"
	"math"
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/paint"
	"parlour/internal/room"
)

const (
	// newsTime is how long news of people stays on show.
	newsTime = 4 * time.Second
	// lastSeconds is how much of a turn is counted down.
	lastSeconds = 15 * time.Second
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
	p.app.after(max(left-lastSeconds, (left-1)%time.Second+1), func() {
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
	if left := p.ownDeadline().Sub(p.app.visit.Now()); left > 0 && left <= lastSeconds {
		count := "%.0f s left."
		if state.Stage == room.Over {
			count = "Next game in %.0f s."
		}
		status = paint.JoinWith(" ", status, paint.Style{Ink: paint.Orange, Bold: true, Whole: true}.Text(fmt.Sprintf(count, math.Ceil(left.Seconds()))))
	}
	// News gives way, since a status that grows would cover the game.
	if both := paint.JoinWith(" ", p.news, status); p.news != nil && len(both.Wrap(min(p.app.width, maxWidth)-2)) <= statusHeight {
		return both
	}
	return status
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
			lines := append(paint.Format("Others can come with: {}", paint.Accent.Bold(place.Invitation+" "+place.State.Code)).Wrap(width), nil)
			for _, person := range place.State.Roll() {
				lines = append(lines, person.Wrap(width)...)
			}
			return lines
		}})
	}, "ctrl+t")
	key.Minor = true
	return key
}

func (p *play) leaveTable() {
	a := p.app
	a.visit.LeaveTable(true)
	a.screens = a.screens[:1]
	a.refresh()
	if a.menu.chosen = togetherTitle; !p.round.Over() && p.frame.Seat != game.Onlooker {
		a.menu.chosen = backTitle
		a.remark = paint.Plain("Your seat is kept, and the computer moves for you when your time is up.")
	}
}
