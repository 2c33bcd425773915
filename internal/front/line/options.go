package line

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"strings"

	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
	"parlour/internal/textfile"
)

// options is the form for a game's. As in full screen, they are only a draft until a game is started with them.
type options struct {
	*Console
	series *player.Series
	draft  *match.Dealer
	// refusal is why the draft's words cannot be played, if they cannot.
	refusal error
	// note is the last that was said, of the draft that is noted.
	note  string
	noted *match.Dealer
	// opening holds the options of a new table that are not its game's.
	opening game.Values
}

// chooseOptions reports whether a game is to be started with them.
func (c *Console) chooseOptions(ctx context.Context, kind game.Kind) (start bool, err error) {
	first, err := c.player.Series(kind).Dealer()
	if err != nil {
		return false, err
	}
	o := &options{Console: c, series: c.player.Series(kind), draft: first}
	start, err = c.fill(ctx, msg.New("{game} options").With("game", kind.Title), func() []item { return o.items(ctx) })
	if !start && err == nil && !maps.Equal(o.draft.Values, first.Values) {
		c.say(msg.New("Your changes were not kept. To keep them, start a game from the options."))
	}
	return start, err
}

// items begins with the button, whose number then stays the same as rows come and go.
func (o *options) items(ctx context.Context) []item {
	o.tellNote()
	items := []item{{label: msg.New("Play"), help: msg.New("Start a game with these options."), open: func() error { return o.start(ctx) }}}
	for _, row := range o.draft.Config.Options().Form(o.draft.Values, o.player.Remote == nil) {
		it := o.rowItem(ctx, row, o.change)
		if row.File {
			it.open = func() error { return o.askForFile(ctx, row) }
		}
		if items = append(items, it); row.Preview != nil {
			items = append(items, item{msg.New("Preview"), row.Preview.Summary, msg.New("See how the list was read, and put it right."),
				func() error { return o.preview(ctx, o.draft) }})
		}
	}
	if o.draft.Kind.AtTable() {
		items[0].label, items[0].help = msg.New("Open the table"), msg.New("You get a code to give your friends.")
		for _, row := range new(table.Opening).Options().Form(o.opening, false) {
			items = append(items, o.rowItem(ctx, row, func(changes game.Values) error {
				o.opening = o.opening.With(changes)
				return nil
			}))
		}
	}
	return append(items, item{label: msg.New("Read the rules"), open: func() error {
		o.print(ui.SectionLines(o.draft.Config.Rules(), o.Layout())...)
		return nil
	}})
}

// tellNote says what the options have to say of a new draft, unless that has been heard.
func (o *options) tellNote() {
	if o.noted == o.draft {
		return
	}
	note := o.draft.Config.Options().Note()
	if note.String() != o.note {
		o.say(note)
	}
	o.noted, o.note = o.draft, note.String()
}

// change takes up even a pack that cannot be played, since another change may mend that.
func (o *options) change(changes game.Values) error {
	changed, err := o.series.Try(o.draft.Values.With(changes))
	if changed != nil {
		o.draft, o.refusal = changed, err
	}
	return err
}

func (o *options) start(ctx context.Context) error {
	if o.refusal != nil {
		return o.refusal
	}
	o.series.Choose(ctx, o.draft)
	return cmp.Or(o.series.Opening.Options().Set(o.opening), errFilled)
}

func (o *options) askForFile(ctx context.Context, row game.Row) error {
	o.say(row.Help.In(msg.Dim))
	typed, err := o.askText(ctx, msg.New("Which file?"))
	if strings.TrimSpace(typed) == "" {
		return err
	}
	path, _ := filepath.Abs(textfile.TypedPath(typed)) // On failure it is "", which is refused below.
	draft, err := o.series.Preview(o.draft.Values.With(o.series.WithReadings(row.Enter(path))))
	if err != nil {
		return err
	}
	return o.preview(ctx, draft)
}

// preview is where a list is heard and put right. The options take it up only when it is accepted.
func (o *options) preview(ctx context.Context, draft *match.Dealer) error {
	corrected := false
	correct := func(changes game.Values) error {
		tried, err := o.series.Try(draft.Values.With(changes))
		if tried == nil {
			return err
		}
		draft, corrected = tried, true
		o.tellPreview(draft.Config.Options().Preview())
		return nil
	}
	accept := func() error {
		if p := draft.Config.Options().Preview(); p.Refused {
			return p.Summary
		} else if corrected {
			o.series.RememberReadings(ctx, draft.Values)
		}
		o.draft, o.refusal = draft, nil
		return errFilled
	}
	o.tellPreview(draft.Config.Options().Preview())
	accepted, err := o.fill(ctx, msg.New("Preview"), func() []item {
		items := []item{{label: msg.New("Use this list"), help: msg.New("Any corrections are remembered for this file."), open: accept}}
		for _, row := range draft.Config.Options().Preview().Rows {
			items = append(items, o.rowItem(ctx, row, correct))
		}
		return items
	})
	if corrected && !accepted && err == nil {
		o.say(msg.New("Your corrections were not kept. To keep them, choose Use this list."))
	}
	return err
}

func (c *Console) tellPreview(p *game.Preview) {
	for _, entry := range p.Entries {
		if entry.Clue == "" {
			c.say(msg.Raw(entry.Word).In(msg.Bold))
		} else {
			c.say(msg.New("{word}: {clue}").With("word", msg.Raw(entry.Word).In(msg.Bold)).Str("clue", entry.Clue))
		}
	}
	c.say(p.Summary.In(msg.Accent))
	for _, remark := range p.Remarks {
		c.say(remark.In(msg.Orange))
	}
}
