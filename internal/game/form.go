package game

import (
	"cmp"
	"slices"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A Row is one line of an options screen.
type Row struct {
	Label, Value, Help msg.Message
	// Indented is set for a row that belongs to the one above.
	Indented bool
	// Picks are the values to choose among, and Picked is the place of the present one, or -1.
	Picks  []Pick
	Picked int
	// Enter, if set, returns the changes that an answer to Question makes. With File, the answer is a path.
	Enter    func(answer string) Values
	Question msg.Message
	File     bool
	// Answer is the one that would change nothing.
	Answer string
	// Preview is set for a File that has been read.
	Preview *Preview
	// Press, if set, makes the row a button, which makes these changes.
	Press Values
}

// A Pick is one value of a row, with the changes that choosing it makes.
type Pick struct {
	Label   msg.Message
	Changes Values
}

// Step returns the changes that choose the next (1) or the previous (-1) pick, going round at the ends.
func (r Row) Step(by int) Values {
	from := r.Picked
	if from < 0 && by < 0 {
		from = 0
	}
	return r.Picks[(from+by+len(r.Picks))%len(r.Picks)].Changes
}

// Form lays out the options screen, given the values that the options were set from.
// Without files it leaves out all that concerns one.
func (o Options) Form(values Values, files bool) []Row {
	var rows []Row
	for _, option := range o {
		switch {
		case option.Hidden, !files && o.ConcernsFile(option):
		case option.Rows != nil:
			rows = append(rows, option.Rows...)
		case !option.Label.IsZero():
			rows = append(rows, option.row(cmp.Or(values[option.Name], option.Default)))
		}
	}
	return rows
}

func (o Option) row(value string) Row {
	row := Row{Label: o.Label, Value: o.label(Choice{Value: value}), Help: o.Help, Indented: o.Needs != "", Question: o.Question, File: o.Type.File, Answer: value, Preview: o.Preview}
	for _, choice := range o.Type.Choices {
		row.Picks = append(row.Picks, Pick{o.label(choice), o.changes(choice.Value)})
	}
	if row.Picked = slices.IndexFunc(o.Type.Choices, func(c Choice) bool { return strings.EqualFold(c.Value, value) }); row.Picked >= 0 {
		row.Value, row.Help = row.Picks[row.Picked].Label, either(o.Type.Choices[row.Picked].Help, o.Help)
	}
	if !o.Shown.IsZero() && o.Shown.String() != row.Value.String() {
		row.Picked = -1 // What is shown is none of the picks.
	}
	if row.Value = either(o.Shown, row.Value); row.File || !row.Question.IsZero() {
		row.Enter = o.changes
	}
	return row
}

func (o Option) label(choice Choice) msg.Message {
	if o.Type.show != nil {
		return either(choice.Label, o.Type.show(choice.Value))
	}
	return either(choice.Label, msg.Raw(prose.Clean(choice.Value)))
}

func (o Option) changes(value string) Values {
	own := Values{o.Name: value}
	if o.Also == nil {
		return own
	}
	return o.Also(value).With(own)
}

func either(first, otherwise msg.Message) msg.Message {
	if first.IsZero() {
		return otherwise
	}
	return first
}

// Preview returns that of the file which the options have read, if any.
func (o Options) Preview() *Preview {
	for _, option := range o {
		if option.Preview != nil {
			return option.Preview
		}
	}
	return nil
}

// Note returns all that the options have to say beneath their rows.
func (o Options) Note() (notes msg.Message) {
	for _, option := range o {
		if option.Note != nil {
			notes = msg.Join(notes, option.Note())
		}
	}
	return notes
}
