package tui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
)

// consult asks the coach on another goroutine. An answer about a position that has gone is dropped.
func (p *play) consult(topic front.Topic, then func([]front.Report)) {
	advice, position := p.round.Consult(topic, p.frame.Seat), p.position
	p.app.later(0, func() callback {
		reports, err := advice()
		return func() {
			switch {
			case position != p.position || p.app.top() != screen(p):
			case err != nil:
				p.app.complain(err)
			default:
				then(reports)
			}
		}
	})
}

// Hint implements front.Controls.
func (p *play) Hint(then func(front.Report)) {
	p.consult(front.Hint, func(reports []front.Report) {
		p.Say(reports[0].Text)
		then(reports[0])
	})
}

// Review implements front.Controls.
func (p *play) Review() {
	p.Say(paint.Dim.Text("Looking back over the hand..."))
	p.consult(front.Review, func(reports []front.Report) {
		p.Say(nil)
		p.app.push(&page{app: p.app, title: paint.Accent.Bold("Where you could have done better"), layout: func(width int) []paint.Text {
			var lines []paint.Text
			for _, report := range reports {
				lines = append(append(lines, report.Text.Wrap(width)...), nil)
			}
			if reports[0].Chance == nil {
				return lines
			}
			return append(lines, paint.Dim.Text("The chances are estimates, judged only on what you could see.").Wrap(width)...)
		}})
	})
}
