package tui

import (
	"math"
	"slices"
	"strings"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/table"
)

const (
	// newsTime is how long news of people stays on show.
	newsTime = 4 * time.Second
	// countdown is how much of a turn is counted down.
	countdown = 15 * time.Second
)

func (p *play) hear(notices []match.Notice) {
	for _, notice := range notices {
		if notice.Type == match.Warned && !p.Table.Saved {
			p.app.notice = msg.Join(p.app.notice, notice.Text) // This must not give way, or go unread.
			continue
		}
		if notice.Type == match.TimedOut && *notice.Seat == p.Seat {
			p.app.question = nil
		}
		p.news, p.newsEnds = notice.Text, p.app.redrawAfter(newsTime)
	}
}

// nextTick is the wait until the time left next needs drawing, if it will.
func (p *play) nextTick() <-chan time.Time {
	left := p.left()
	if left <= 0 {
		return nil
	}
	return time.After(max(left-countdown, (left-1)%time.Second+1))
}

// left is the time until the person's turn runs out, or the next game begins.
func (p *play) left() time.Duration {
	if p.Table == nil {
		return 0
	}
	return p.Table.TimeLeft(p.Seat)
}

// timeLeft counts down the last seconds. At other times it says nothing.
func (p *play) timeLeft() msg.Message {
	left, count := p.left(), msg.New("{seconds} s left.")
	if left <= 0 || left > countdown {
		return msg.Message{}
	} else if p.Over() {
		count = msg.New("Next game in {seconds} s.")
	}
	return count.Int("seconds", int(math.Ceil(left.Seconds()))).In(msg.Orange | msg.Bold | msg.Whole)
}

func (p *play) tableStatus() paint.Text {
	status := p.scene.Status()
	if p.Table.Stage == table.Closed {
		return p.Say(msg.New("This table has closed.").In(msg.Orange | msg.Bold))
	} else if rematch := p.Table.Rematch(); !rematch.IsZero() {
		status = p.Say(rematch)
	}
	if left := p.timeLeft(); !left.IsZero() {
		status = paint.JoinWith(" ", status, p.Say(left))
	}
	var news msg.Message
	if time.Now().Before(p.newsEnds) {
		news = p.news
	} else if !p.Table.Saved {
		news = msg.New("Not saved.").In(msg.Orange)
	}
	// News gives way, since a status that grows would cover the game, and is left out if the status has it already.
	if said := p.Say(news); !strings.Contains(status.String(), said.String()) {
		if both := paint.JoinWith(" ", said, status); len(both.Wrap(min(p.app.width, maxWidth)-2)) <= statusHeight {
			return both
		}
	}
	return status
}

func (p *play) mayPlayAgain() bool { return p.Table == nil || p.Table.MayAskAgain() }

// peopleKey opens a page of who is at the table. It is no letter, since a letter may be a guess.
func (p *play) peopleKey() ui.Key {
	key := ui.Press(msg.New("people"), func() {
		title := msg.New("Table {code}").Str("code", p.Table.Code).In(p.game.Kind.Colour | msg.Bold)
		p.app.showPage(title, func(layout ui.Layout) []paint.Text {
			lines := slices.Concat(layout.Wrap(msg.New("Others can come with:")), front.Invitation(p.app.player, p.Table.Code).Wrap(layout.Width), []paint.Text{nil})
			if p.Table.Link != "" {
				lines = slices.Concat(lines, layout.Wrap(front.ByBrowser), paint.Accent.Bold(p.Table.Link).Wrap(layout.Width), []paint.Text{nil})
			}
			for _, person := range p.Table.Roll() {
				lines = append(lines, layout.Wrap(person)...)
			}
			if !p.Table.Saved {
				return slices.Concat(layout.Wrap(msg.New("This table is not being saved.").In(msg.Orange)), []paint.Text{nil}, lines)
			}
			return lines
		})
	}, "ctrl+t")
	key.Minor = true
	return key
}

// leaveTable keeps the person's seat, even in the lobby, since Esc is easily pressed.
func (p *play) leaveTable() {
	a := p.app
	a.player.LeaveTable(false)
	a.screens = a.screens[:1]
	a.refresh()
	a.menu.chosen = togetherEntry
	if t, ok := a.player.TableToResume(); ok && t.Code == p.Table.Code {
		a.menu.chosen, a.remark = tableEntry, msg.Join(t.SeatKept(), msg.New("To give it up, see {page}.").With("page", togetherTitle))
	}
}
