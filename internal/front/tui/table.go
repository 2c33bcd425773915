package tui

import (
	"fmt"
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
	// countdown is how much of a person's turn is counted down in words.
	countdown = 15 * time.Second
)

func (p *play) hear(notices []match.Notice) {
	for _, notice := range notices {
		if notice.Type == match.Warned && !p.Table.Saved {
			p.app.notice = msg.Join(p.app.notice, notice.Text) // This must not give way, or go unread.
			continue
		}
		if notice.Type == match.TimedOut && *notice.Seat == p.Seat && p.app.top() == screen(p) {
			p.app.question = nil
		}
		if notice.Type != match.Hurry && notice.Type != table.Pause { // The status tells of these.
			p.news, p.newsEnds = front.Told(notice, !p.app.canvas.ASCII()), p.app.redrawAfter(newsTime)
		}
	}
}

// nextTick is the wait until the time left next needs drawing, if it will.
func (p *play) nextTick() <-chan time.Time {
	if p.Table == nil || p.Table.TimeLeft() == 0 {
		return nil
	}
	return time.After((p.Table.TimeLeft()-1)%time.Second + 1)
}

// timeLeft counts down the last seconds of the person's turn, or before the next game. At other times it says nothing.
func (p *play) timeLeft() msg.Message {
	t, count := p.Table, msg.New("{seconds} s left.")
	if t == nil || t.TimeLeft() == 0 || t.TimeLeft() > countdown || t.Awaited != p.Seat && !p.Over() {
		return msg.Message{}
	} else if p.Over() {
		count = msg.New("Next game in {seconds} s.")
	}
	return count.Int("seconds", t.SecondsLeft()).In(msg.Orange | msg.Bold | msg.Whole)
}

// clock is the time left, whoever's it is.
func (p *play) clock() msg.Message {
	if p.Table.TimeLeft() == 0 {
		return msg.Message{}
	}
	seconds := p.Table.SecondsLeft()
	return msg.Raw(fmt.Sprintf("%d:%02d", seconds/60, seconds%60)).In(msg.Bold)
}

// score has as many people in it as fit a width.
func (p *play) score(width int) paint.Text {
	const mostNames = 8
	for most := mostNames; most > 0; most-- {
		if score := p.Say(p.Table.Score(most)); score.Width() <= width {
			return score
		}
	}
	return nil
}

// drawAtTable puts a bar under the scene for the score and the clock, if the scene can spare the row. If not, the status has them.
func (p *play) drawAtTable(c *paint.Canvas) {
	scene := c.Rows(0, c.Height()-1)
	if p.hasBar = p.View != nil && scene.Height() >= ui.MinSceneHeight && ui.Roomy(scene) == ui.Roomy(c); !p.hasBar {
		p.scene.Draw(c)
		return
	}
	p.scene.Draw(scene)
	bar, clock := c.Region(1, scene.Height(), c.Width()-2, 1), c.Say(p.clock())
	left := c.Say(p.Table.YourName())
	if left.Width() > 0 {
		left = paint.Join(left, paint.Plain(" "))
	}
	left = paint.Join(left, p.score(bar.Width()-left.Width()-len("  10:00")))
	if left.Width() == 0 {
		left = c.Say(p.tableTitle().In(msg.Dim))
	}
	bar.Put(0, 0, left)
	bar.Right(0, clock)
}

// reminder is for a page that covers a table while that is waiting for the person.
func (p *play) reminder() paint.Text {
	if t := p.Table; t == nil || p.app.top() == screen(p) || t.Awaited != p.Seat || !p.Plays() || t.Paused {
		return nil
	}
	return p.Say(msg.Join(msg.New("Your turn!"), p.clock()).In(msg.Orange | msg.Bold))
}

func (p *play) tableTitle() msg.Message { return msg.New("Table {code}").Str("code", p.Table.Code) }

func (p *play) tableStatus() paint.Text {
	status := p.scene.Status()
	switch t := p.Table; {
	case t.Stage == table.Closed:
		return p.Say(table.ErrClosed.In(msg.Orange | msg.Bold))
	case t.Paused:
		status = p.Say(t.WhilePaused(msg.New("Press Enter to continue.")))
	case !t.Rematch().IsZero():
		status = p.Say(t.Rematch())
	case !t.Stalled().IsZero():
		status = paint.JoinWith(" ", status, p.Say(t.Stalled()))
	}
	// The rest gives way, since a status that grows would cover the game.
	ifRoom := func(longer ...paint.Text) {
		if all := paint.JoinWith(" ", longer...); p.app.fitsStatus(all) {
			status = all
		}
	}
	if left := p.timeLeft(); !left.IsZero() {
		status = paint.JoinWith(" ", status, p.Say(left))
	} else if clock := p.clock(); !p.hasBar && !clock.IsZero() {
		ifRoom(status, p.Say(clock))
	}
	var news msg.Message
	if time.Now().Before(p.newsEnds) {
		news = p.news
	} else if !p.Table.Saved {
		news = msg.New("Not saved.").In(msg.Orange)
	}
	if said := p.Say(news); !strings.Contains(status.String(), said.String()) {
		ifRoom(said, status)
	}
	if score := p.score(p.app.statusWidth()); !p.hasBar && len(score) > 0 {
		ifRoom(status, score)
	}
	return status
}

func (p *play) mayPlayAgain() bool { return p.Table == nil || p.Table.MayAskAgain() }

// tableKeys are no letters while a game is going on, since a letter may be a guess.
func (p *play) tableKeys() (keys []ui.Key) {
	minor := func(key ui.Key) ui.Key {
		key.Minor = true
		return key
	}
	keys = p.deskKeys()
	if p.Table.MayChoose() && !p.guarded() {
		keys = append(keys, ui.Press(msg.New("change game"), p.chooseNext, "c"))
	}
	if p.Table.YouHost() {
		host := ui.Press(msg.New("controls::host"), p.showControls, "ctrl+o")
		host.Minor = len(p.Legal) > 0 && p.View != nil
		keys = append(keys, host)
	}
	if p.Table.Reactions {
		keys = append(keys, minor(ui.Press(msg.New("react"), p.showReactions, "ctrl+e")))
	}
	return append(keys, minor(ui.Press(msg.New("at a table::people"), p.showPeople, "ctrl+t")))
}

func (p *play) showPeople() {
	p.app.showPage(p.tableTitle().In(p.game.Kind.Colour|msg.Bold), func(layout ui.Layout) []paint.Text {
		t := p.Table
		lines := slices.Concat(layout.Wrap(msg.New("Others can come with:")), front.Invitation(p.app.player, t.Code).Wrap(layout.Width), []paint.Text{nil})
		if t.Link != "" {
			lines = slices.Concat(lines, layout.Wrap(front.ByBrowser), paint.Accent.Bold(t.Link).Wrap(layout.Width), []paint.Text{nil})
		}
		if more := msg.Join(t.Score(table.WholeScore), t.Restrictions(), t.NextTeams()); !more.IsZero() {
			lines = slices.Concat(layout.Wrap(more), []paint.Text{nil}, lines)
		}
		for _, person := range t.Roll() {
			lines = append(lines, layout.Wrap(person)...)
		}
		if !t.Saved {
			return slices.Concat(layout.Wrap(msg.New("This table is not being saved.").In(msg.Orange)), []paint.Text{nil}, lines)
		}
		return lines
	})
}

// sentAway goes back to the menu if the host has removed the person, and reports whether that is so.
func (p *play) sentAway() bool {
	if p.Table == nil || p.Table.SentAway.IsZero() {
		return false
	}
	p.app.backTo(p)
	p.leaveTable()
	p.app.notice = p.Table.SentAway.In(msg.Orange)
	return true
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
