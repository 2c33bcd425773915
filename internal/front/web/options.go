package web

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
)

// A draft is a game's options as they stand on its form. Nothing is remembered until a game is started with them.
type draft struct {
	*visit
	series *player.Series
	// Dealer has read no file until the draft is prepared, which is done once, after every change.
	*match.Dealer
	// remembered is what the form began with.
	remembered game.Values
	trouble    msg.Message
	// corrected is set if the form has changed how its list is read.
	corrected bool
	// previewed is set if it has done that, or has brought a list.
	previewed bool
	// beforeList holds the options that such a list has displaced.
	beforeList game.Values
	// opening holds the options of a new table that are not its game's.
	opening game.Values
}

// The beginnings of the names of the form's fields: the options as they stand, and each row's choice or answer.
const valueField, pickField, answerField = "option:", "pick:", "answer:"

func (v *visit) showOptions(kind game.Kind) error {
	series := v.player.Series(kind)
	dealer, err := series.Dealer()
	if err != nil {
		return err
	}
	d := &draft{visit: v, series: series, Dealer: dealer}
	return d.showWith(nil)
}

func (v *visit) changeOptions(kind game.Kind) error {
	series := v.player.Series(kind)
	d := &draft{visit: v, series: series, Dealer: &match.Dealer{Kind: kind}, remembered: series.Values()}
	// What is remembered may no longer pass, and the form then showed the defaults.
	if d.change(d.remembered) != nil {
		if err := d.change(kind.Options().Defaults()); err != nil {
			return err
		}
	}
	v.takeSettings()
	err := d.read()
	if err = cmp.Or(err, d.prepare()); err == nil && v.request.Form.Has("go") {
		if err = d.begin(); err == nil {
			return nil
		}
	}
	return d.showWith(err)
}

func (d *draft) showWith(err error) error {
	for _, notice := range d.player.Notices() {
		d.trouble = msg.Join(d.trouble, notice.Text.WithoutFlags())
	}
	d.trouble = msg.Join(d.trouble, d.complain(err))
	return d.show(d.page())
}

// prepare reads whatever the options name. A list that is refused stays on the form, if it could be put right there.
func (d *draft) prepare() error {
	dealer, err := d.series.Try(d.Values)
	if dealer == nil {
		return err
	}
	d.Dealer = dealer
	switch preview := d.Config.Options().Preview(); {
	case preview == nil:
	case preview.IsHopeless():
		d.dropList()
		return preview.Summary
	case preview.Refused:
		return msg.New("put your list right, or put it away")
	case d.corrected:
		d.series.RememberReadings(d.ctx, d.Values)
	}
	return err
}

// dropList goes back to the options as they were before a list was sent, or else to no list.
func (d *draft) dropList() {
	values := d.beforeList
	for _, row := range d.rows() {
		if row.File && values == nil {
			values = d.Values.With(row.Enter(""))
		}
	}
	// Whatever is wrong with the earlier list, its own preview says.
	if dealer, _ := d.series.Try(values); dealer != nil {
		d.Dealer, d.previewed = dealer, false
	}
}

func (d *draft) begin() error {
	if d.asksName() {
		if _, err := d.takeName(); err != nil {
			return err
		}
	}
	series := d.player.Series(d.Kind) // A name may have made them somebody else.
	if err := series.Opening.Options().Set(d.opening); err != nil {
		return err
	}
	series.Choose(d.ctx, d.Dealer)
	defer series.Spend(d.site.open)
	return d.start(series, d.Kind)
}

func (d *draft) asksName() bool { return d.Kind.AtTable() && d.player.Name() == "" }

func (d *draft) rows() []game.Row { return d.Config.Options().Form(d.Values, true) }

func (d *draft) openingRows() []game.Row {
	if !d.Kind.AtTable() {
		return nil
	}
	return new(table.Opening).Options().Form(d.opening, false)
}

// picked returns the changes that some fields make to a row, if they choose a value other than the one shown.
func picked(fields url.Values, row game.Row, shown int) game.Values {
	if pick, err := strconv.Atoi(fields.Get(pickField + key(row))); err == nil && pick != shown && pick >= 0 && pick < len(row.Picks) {
		return row.Picks[pick].Changes
	}
	return nil
}

// key tells a row from the others on its form, in every language.
func key(row game.Row) string { return row.Label.String() }

// read takes the options as the form had them, and then each change that has been made on it.
func (d *draft) read() error {
	for _, row := range d.openingRows() {
		d.opening = d.opening.With(picked(d.request.Form, row, row.Picked))
	}
	shown := game.Values{}
	for _, option := range d.Kind.Options() {
		if name := valueField + option.Name; d.request.Form.Has(name) && option.Type.File {
			shown[option.Name] = d.fileNamed(d.value(name), d.remembered[option.Name])
		} else if d.request.Form.Has(name) {
			shown[option.Name] = d.value(name)
		}
	}
	if err := d.change(shown); err != nil {
		return err
	}
	first := d.readCorrections()
	rows := d.rows()
	for _, before := range rows {
		// An earlier change may have altered the row, or taken it away.
		if i := slices.IndexFunc(rows, func(row game.Row) bool { return key(row) == key(before) }); i >= 0 {
			earlier := d.Dealer
			if first = cmp.Or(first, d.readRow(before, rows[i])); d.Dealer != earlier {
				rows = d.rows()
			}
		}
	}
	return first
}

func (d *draft) readRow(before, row game.Row) error {
	answer, answered := d.request.Form[answerField+key(row)]
	switch {
	case row.File:
		return d.readList(row)
	case answered && row.Enter != nil && answer[0] != before.Answer:
		return d.change(row.Enter(strings.TrimSpace(answer[0])))
	}
	return d.change(picked(d.request.Form, row, before.Picked))
}

// change checks some changes, but reads no file.
func (d *draft) change(changes game.Values) error {
	values := d.Values.With(changes)
	if d.Config != nil && maps.Equal(values, d.Values) {
		return nil
	}
	config, err := d.Kind.Configure(values)
	if err == nil {
		d.Dealer = &match.Dealer{Kind: d.Kind, Values: values, Config: config}
	}
	return err
}

// hidden returns what the form is to hold of an option, which is never a path.
func (d *draft) hidden(option game.Option) string {
	if option.Type.File {
		return d.nameOfFile(d.Values[option.Name])
	}
	return d.Values[option.Name]
}
