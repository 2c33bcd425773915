package tui

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"parlour/internal/front/paint"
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
	p.news = msg.Message{}
	p.look(seat)
	if p.app.complain(err); errors.Is(err, match.ErrMovedOn) && p.Over() {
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
func (p *play) Print() {
	printout, id := p.Status.Printout, p.Status.ID
	p.app.ask(msg.New("Write the cards to which file?"), printout.FileName(id), func(typed string) error {
		path, _ := filepath.Abs(textfile.TypedPath(typed)) // On failure it is "", which cannot be written.
		page, err := printout.HTML(id, p.app.theme.Language)
		if err == nil {
			err = textfile.Create(path, page)
		}
		if err == nil {
			p.Remark(msg.New("To print the cards, open this in a browser: {path}").Str("path", prose.Clean(path)).In(msg.Good))
		}
		return err
	})
}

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
