package tui

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/table"
	"parlour/internal/textfile"
	"parlour/internal/visit"
)

// Play implements front.Controls.
func (p *play) Play(move string) {
	err := p.round.Play(table.Request{Seat: p.frame.Seat, Move: move, At: table.Anytime})
	if err != nil {
		p.app.complain(err)
	}
	if p.round.Place != nil {
		p.news = nil
		return // The move is shown when the table is next followed.
	}
	if err == nil || errors.Is(err, visit.ErrMovedOn) {
		seat := p.frame.Seat
		if p.round.SameView {
			seat = p.round.Focus()
		}
		p.look(seat)
	}
	if err != nil && p.frame.Over {
		p.Say(paint.Join(paint.Orange.Text("This game was finished in another window. "), p.status()))
	}
}

// Ask implements front.Controls.
func (p *play) Ask(question string, answer func(string)) {
	p.app.ask(question, "", func(text string) error {
		if strings.TrimSpace(text) != "" {
			answer(text)
		}
		return nil
	})
}

// AskUnseen implements front.Controls.
func (p *play) AskUnseen(question string, answer func(string)) {
	p.Ask(question, answer)
	p.app.question.unseen = true
}

// Print implements front.Controls.
func (p *play) Print() {
	p.app.ask("Write the cards to which file?", "bingo-"+cmp.Or(p.round.ID(), "cards")+".html", func(typed string) error {
		path, _ := filepath.Abs(textfile.TypedPath(typed)) // On failure it is "", which cannot be written.
		page, err := p.round.Printout.HTML(p.round.ID())
		if err == nil {
			err = textfile.Create(path, page)
		}
		if err == nil {
			p.Say(paint.Good.Text("To print the cards, open this in a browser: " + prose.Clean(path)))
		}
		return err
	})
}

// Say implements front.Controls.
func (p *play) Say(remark paint.Text) { p.app.remark = remark }

// After implements front.Controls.
func (p *play) After(delay time.Duration, do func()) {
	p.app.after(delay, func() { p.due = append(p.due, do) })
}

// Pause implements front.Controls.
func (p *play) Pause() time.Duration { return p.app.visit.Pause() }

// Animates implements front.Controls. Over SSH the frames would cost ten times as much as the moves.
func (p *play) Animates() bool { return p.Pause() > 0 && !p.app.visit.IsRemote() }
