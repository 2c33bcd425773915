package tui

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// Say implements ui.Controls.
func (p *play) Say(m msg.Message) paint.Text { return p.app.say(m) }

// Play implements ui.Controls.
func (p *play) Play(move string) {
	err, seat := p.game.Play(p.app.ctx, p.Seat, move, match.Anytime), p.Seat
	if p.Status.SameView {
		seat = player.Focus
	}
	p.newsEnds = time.Time{}
	p.look(seat)
	p.app.Complain(err)
	if errors.Is(err, match.ErrMovedOn) && p.Over() {
		p.Remark(msg.Join(msg.New("This game was finished in another window.").In(msg.Orange), msg.Raw(p.status().String())))
	}
}

// Ask implements ui.Controls.
func (p *play) Ask(question msg.Message, answer func(string)) {
	p.app.ask(question, "", func(text string) error {
		if strings.TrimSpace(text) != "" {
			answer(text)
		}
		return nil
	})
}

// AskUnseen implements ui.Controls.
func (p *play) AskUnseen(question msg.Message, answer func(string)) {
	p.Ask(question, answer)
	p.app.question.unseen = true
}

// Print implements ui.Controls.
func (p *play) Print(first int) {
	printout, id := p.game.Match.Printout().From(first), p.Status.ID
	label := id
	if first > 1 { // The earlier cards may have taken the usual name.
		label += "-from-" + strconv.Itoa(first)
	}
	p.app.ask(msg.New("Write the cards to which file?"), printout.FileName(label), func(typed string) error {
		path, _ := filepath.Abs(textfile.TypedPath(typed)) // On failure it is "", which cannot be written.
		page, err := printout.HTML(id, p.app.player.Language())
		if err == nil {
			err = textfile.Create(path, page)
		}
		if err == nil {
			p.Remark(msg.New("To print the cards, open this in a browser: {path}").Str("path", prose.Clean(path)).In(msg.Good))
		}
		return err
	})
}

// Results implements ui.Controls.
func (p *play) Results() { p.app.showResults(p.game.Match.Report()) }

// Remark implements ui.Controls.
func (p *play) Remark(m msg.Message) { p.app.remark = m }

// After implements ui.Controls. What a scene has asked for goes with the scene.
func (p *play) After(delay time.Duration, do func()) {
	deal := p.Deal
	p.app.after(delay, func() {
		if deal == p.Deal {
			p.due = append(p.due, do)
		}
	})
}

// Pause implements ui.Controls.
func (p *play) Pause() time.Duration { return p.app.player.Settings.Pause() }

// Animates implements ui.Controls. Over SSH the frames would cost ten times as much as the moves.
func (p *play) Animates() bool { return p.Pause() > 0 && p.app.player.Remote == nil }

// consult asks the coach on another goroutine, one question at a time. An answer about a position that has gone is dropped.
func (p *play) consult(topic game.Topic, then func([]game.Advice)) {
	if p.consulting {
		return
	}
	p.consulting = true
	asked, seat, position := *p.game, p.Seat, p.position
	p.app.aside(func() func() {
		advice, err := asked.Advise(p.app.ctx, seat, topic)
		return func() {
			p.consulting = false
			switch {
			case position != p.position || p.app.top() != screen(p):
			case err != nil:
				p.app.Complain(err)
			default:
				then(advice)
			}
		}
	})
}

// Hint implements ui.Controls.
func (p *play) Hint(then func(move string)) {
	p.consult(game.Hint, func(advice []game.Advice) {
		said := advice[0].Text
		for _, shorter := range advice[0].Shorter {
			if !p.app.fitsStatus(p.Say(said)) { // It would cover the hand.
				said = shorter
			}
		}
		p.Remark(said)
		then(advice[0].Move)
	})
}

// Review implements ui.Controls.
func (p *play) Review() {
	p.Remark(msg.New("Looking back over the hand...").In(msg.Dim))
	p.consult(game.Review, func(advice []game.Advice) {
		p.Remark(msg.Message{})
		p.app.showPage(heading("Where you could have done better"), func(layout ui.Layout) []paint.Text {
			var lines []paint.Text
			for _, one := range advice {
				lines = append(append(lines, layout.Wrap(one.Text)...), nil)
			}
			if advice[0].Move == "" {
				return lines
			}
			return append(lines, layout.Wrap(msg.New("The chances are estimates, judged only on what you could see.").In(msg.Dim))...)
		})
	})
}
