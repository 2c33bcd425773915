package tui

import (
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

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
			switch p.consulting = false; {
			case position != p.position || p.app.top() != screen(p):
			case err != nil:
				p.app.complain(err)
			default:
				then(advice)
			}
		}
	})
}

// Hint implements ui.Controls.
func (p *play) Hint(then func(move string)) {
	p.consult(game.Hint, func(advice []game.Advice) {
		p.Remark(advice[0].Text)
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
