package tui

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
)

// preview is the screen where a list is looked at and put right. The options take it up only when it is accepted.
type preview struct {
	options *options
	form    *form
	draft   *match.Dealer
	*game.Preview
	corrected bool
}

func (o *options) previewRow(p *game.Preview) row {
	return row{
		label: msg.New("Preview"), value: p.Summary, indented: true, help: msg.New("See how the list was read, and put it right."),
		press: func() { o.showPreview(o.draft) },
	}
}

// tryFile previews a file, unless no choice could make a list of it.
func (o *options) tryFile(changes game.Values) error {
	draft, err := o.series.Preview(o.draft.Values.With(changes))
	if err != nil {
		return err
	}
	o.showPreview(draft)
	return nil
}

func (o *options) showPreview(draft *match.Dealer) {
	p := &preview{options: o, draft: draft, Preview: draft.Config.Options().Preview()}
	rows := draft.Config.Options().Form(draft.Values, true)
	file := rows[slices.IndexFunc(rows, func(r game.Row) bool { return r.Preview != nil })]
	p.form = &form{app: o.app, title: file.Value.In(msg.Accent | msg.Bold), rows: p.rows, lead: p.draw}
	p.form.leave = func() {
		if p.corrected {
			o.app.remark = msg.New("Your corrections were not kept. To keep them, choose Use this list.")
		}
	}
	o.app.push(p.form)
}

func (p *preview) rows() []row {
	rows := []row{{label: msg.New("Use this list"), help: msg.New("Any corrections are remembered for this file."), press: p.accept}}
	for _, option := range p.Rows {
		rows = append(rows, stepRow(option, p.change))
	}
	if len(p.Remarks) > 0 {
		rows = append(rows, row{label: msg.New("Read the notes"), help: msg.New("What was skipped, and what was guessed."), press: p.showRemarks})
	}
	return rows
}

func (p *preview) change(changes game.Values) {
	draft, err := p.options.series.Try(p.draft.Values.With(changes))
	if draft == nil {
		p.options.app.Complain(err)
		return
	}
	_, chosen := p.form.current()
	p.draft, p.Preview, p.corrected = draft, draft.Config.Options().Preview(), true
	// Rows come and go, and the pointer stays with its own.
	p.form.chosen = max(0, slices.IndexFunc(p.rows(), func(r row) bool { return r.label.String() == chosen.label.String() }))
}

func (p *preview) accept() {
	o := p.options
	if p.Refused {
		o.app.Complain(p.Summary)
		return
	} else if p.corrected {
		o.series.RememberReadings(o.app.ctx, p.draft.Values)
	}
	o.draft, o.refusal = p.draft, nil
	o.app.backTo(o.form)
}

func (p *preview) showRemarks() {
	p.options.app.showPage(heading("Notes on the list"), func(layout ui.Layout) []paint.Text {
		return ui.SectionLines([]game.Section{{Title: p.Summary, Points: p.Remarks}}, layout)
	})
}

// draw always takes the same space, so that the rows below stay under the mouse.
func (p *preview) draw(c *paint.Canvas) *paint.Canvas {
	height := c.Height()/2 - 1
	var lines []paint.Text
	if p.Refused {
		lines = c.Say(p.Summary.In(msg.Bad)).Wrap(c.Width())
	} else {
		lines = p.lines(c, height)
	}
	for y, line := range lines[:min(len(lines), height)] {
		c.Put(0, y, line.Fit(c.Width()))
	}
	c.Put(0, height, paint.Rule(c.Width()))
	return c.Rows(height+1, c.Height()-height-1)
}

// lines has the entries with their clues in line, the summary, and a line of each remark.
func (p *preview) lines(c *paint.Canvas, height int) (lines []paint.Text) {
	entries := p.Entries[:min(len(p.Entries), height-1-min(len(p.Remarks), height/3))]
	for _, entry := range entries {
		lines = append(lines, paint.Default.Bold(entry.Word))
	}
	width := min(paint.Width(lines), c.Width()/2)
	for i, entry := range entries {
		if entry.Clue != "" {
			lines[i] = paint.Join(lines[i].Fit(width).Pad(width), paint.Dim.Text(" - "+entry.Clue))
		}
	}
	lines = append(lines, c.Say(p.Summary.In(msg.Accent)))
	for _, remark := range p.Remarks {
		lines = append(lines, c.Say(remark.In(msg.Orange)))
	}
	return lines
}
