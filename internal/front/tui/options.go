package tui

import (
	"maps"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
)

// options is the screen for a game's options. They are only a draft until a game is started with them.
type options struct {
	app    *App
	series *player.Series
	draft  *match.Dealer
	// refusal is why the draft's words cannot be played, if they cannot.
	refusal error
	form    *form
	// said is the note on the draft that was last drawn, which is noted.
	said  msg.Message
	noted *match.Dealer
	// opening holds the options of a new table that are not its game's.
	opening game.Values
}

func (a *App) showOptions(kind game.Kind) {
	draft, err := a.player.Series(kind).Dealer()
	if err != nil {
		a.Complain(err)
		return
	}
	o := &options{app: a, series: a.player.Series(kind), draft: draft}
	o.show(o.rowsToStart)
}

func (o *options) show(rows func() []row) {
	a, draft, kind := o.app, o.draft, o.draft.Kind
	o.form = &form{
		app: a, title: msg.New("{game} options").With("game", kind.Title).In(kind.Colour | msg.Bold), rows: rows, note: o.note,
		kind: kind, config: func() game.Config { return o.draft.Config },
		leave: func() {
			if !maps.Equal(o.draft.Values, draft.Values) {
				a.remark = msg.New("Your changes were not kept. To keep them, start a game from the options.")
			}
		},
	}
	a.push(o.form)
}

func (o *options) note() msg.Message {
	if o.noted != o.draft {
		o.noted, o.said = o.draft, o.draft.Config.Options().Note()
	}
	return o.said
}

func (o *options) rows() []row {
	var rows []row
	for _, option := range o.draft.Config.Options().Form(o.draft.Values, o.app.player.Remote == nil) {
		if rows = append(rows, o.row(option)); option.Preview != nil {
			rows = append(rows, o.previewRow(option.Preview))
		}
	}
	return rows
}

func (o *options) rowsToStart() []row {
	rows := o.rows()
	// The menu's way to a table always passes through this form, so its button comes first.
	if o.draft.Kind.AtTable() {
		for _, option := range new(table.Opening).Options().Form(o.opening, false) {
			rows = append(rows, row{label: option.Label, value: option.Value, help: option.Help, step: func(by int) { o.opening = o.opening.With(option.Step(by)) }})
		}
		return slices.Insert(rows, 0, row{label: msg.New("Open the table"), help: msg.New("You get a code to give your friends."), press: o.start})
	}
	return append(rows, row{label: msg.New("Play"), help: msg.New("Start a game with these options."), press: o.start})
}

func (o *options) row(option game.Row) row {
	a := o.app
	r := stepRow(option, func(changes game.Values) { a.Complain(o.change(changes)) })
	if option.File {
		r.press = func() {
			a.pickFile(func(path string) error { return o.tryFile(o.series.WithReadings(option.Enter(path))) })
		}
	} else if option.Enter != nil {
		r.press = func() {
			a.ask(option.Question, option.Answer, func(answer string) error { return o.change(option.Enter(strings.TrimSpace(answer))) })
		}
	}
	return r
}

// stepRow is a row whose picks, or whose button, make their changes at once.
func stepRow(option game.Row, change func(game.Values)) row {
	r := row{label: option.Label, value: option.Value, help: option.Help, indented: option.Indented}
	if len(option.Picks) > 0 {
		r.step = func(by int) { change(option.Step(by)) }
	} else if option.Press != nil {
		r.press = func() { change(option.Press) }
	}
	return r
}

// change takes up even a pack that cannot be played, or there would be no stepping past it.
func (o *options) change(changes game.Values) error {
	changed, err := o.series.Try(o.draft.Values.With(changes))
	if changed != nil {
		o.draft, o.refusal = changed, err
	}
	return err
}

func (o *options) start() {
	if o.refusal != nil {
		o.app.Complain(o.refusal)
		return
	}
	o.series.Choose(o.app.ctx, o.draft)
	o.app.Complain(o.series.Opening.Options().Set(o.opening))
	o.app.back()
	o.app.Start(o.draft.Kind)
}
