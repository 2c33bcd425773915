package tui

import (
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/table"
)

// give gives the table an order. If that is carried out, it goes back to the game.
func (p *play) give(order table.Order) error {
	err := p.game.Table.Do(order)
	if err == nil {
		p.app.backTo(p)
		p.look(p.Seat)
	}
	return err
}

func (p *play) pausedKeys() []ui.Key {
	if !p.Table.YouHost() {
		return nil
	}
	return []ui.Key{ui.Press(msg.New("continue"), func() { p.app.Complain(p.give(table.Order{Verb: table.Continue})) }, "enter")}
}

// deskKeys are for the host of a race. One who plays has their letters to type, and finds the same among the host's controls.
func (p *play) deskKeys() (keys []ui.Key) {
	if p.Table.Desk == nil || p.guarded() || p.Plays() && !p.Over() {
		return nil
	}
	if lead, ok := p.Table.Lead(); ok {
		does, press := msg.New("move on"), "n"
		if p.Over() {
			does, press = msg.New("missed words"), "m"
		}
		keys = append(keys, ui.Press(does, func() { p.app.Complain(p.give(lead.Order)) }, press))
	}
	return append(keys, ui.Press(msg.New("results"), func() { p.app.showResults(p.game.Table.Report()) }, "r"))
}

func (a *App) showResults(report game.Report, err error) {
	if a.Complain(err); err == nil {
		a.showPage(front.ResultsTitle.In(msg.Accent|msg.Bold), func(layout ui.Layout) []paint.Text { return front.ReportLines(report, layout) })
	}
}

func (p *play) showReactions() {
	var rows []row
	for _, r := range table.AllReactions {
		label := r.Label
		if r.Emoji != "" && !p.app.canvas.ASCII() {
			label = msg.Join(label, msg.Raw(r.Emoji))
		}
		rows = append(rows, row{label: label, help: msg.New("Everybody at the table sees it."), press: func() {
			p.app.backTo(p)
			p.app.Complain(p.give(table.Order{Verb: table.React, Of: r.Word}))
		}})
	}
	p.app.push(p.app.choices(heading("React"), rows...))
}

// showControls opens the host's page, which follows the table as it changes.
func (p *play) showControls() {
	p.app.push(&form{app: p.app, title: heading("Host"), rows: func() (rows []row) {
		if p.Table.MayChoose() {
			rows = append(rows, row{label: msg.New("Change the game"), help: msg.New("Or its options. The code, the people and the score stay."), press: p.chooseNext})
		}
		return append(append(rows, p.rowsOf(p.Table.Controls())...), row{
			label: msg.New("People"), help: msg.New("Rename, remove or team up somebody, or hand the table over."), press: p.choosePerson,
		})
	}})
}

// choosePerson lists the people as they were, so that nobody's coming or going moves another under the pointer.
func (p *play) choosePerson() {
	var rows []row
	for _, person := range p.Table.RollLines() {
		if controls := p.Table.ControlsOver(person.Name); person.Name != "" && controls != nil {
			rows = append(rows, row{label: person.Text, press: func() {
				p.app.push(p.app.choices(msg.Raw(person.Name).In(msg.Accent|msg.Bold), p.rowsOf(controls)...))
			}})
		}
	}
	if rows != nil {
		people := p.app.choices(heading("People"), rows...)
		people.listing = true
		p.app.push(people)
	}
}

func (p *play) rowsOf(controls []table.Control) (rows []row) {
	a := p.app
	for _, c := range controls {
		r := row{label: c.Label, help: c.Help, press: func() { a.Complain(p.give(c.Order)) }}
		if do := r; !c.Sure.IsZero() {
			r.press = func() {
				a.push(a.choices(c.Sure.In(msg.Accent|msg.Bold), row{label: msg.New("No"), press: a.back}, do))
			}
		} else if c.Verb == table.Rename {
			r.press = func() {
				a.ask(msg.New("What is {name} to be called?").Str("name", c.Of), "", func(typed string) error {
					if c.To = strings.TrimSpace(typed); c.To == "" {
						return nil
					}
					return p.give(c.Order)
				})
			}
		}
		rows = append(rows, r)
	}
	return rows
}

func (p *play) chooseNext() {
	var rows []row
	kinds := p.app.player.Specs.AtTables()
	for _, kind := range kinds {
		rows = append(rows, row{label: kind.Title, help: kind.Blurb.Stop(), press: func() { p.showNextOptions(kind) }})
	}
	games := p.app.choices(heading("The next game"), rows...)
	games.chosen = slices.Index(kinds, p.game.Kind)
	p.app.push(games)
}

func (p *play) showNextOptions(kind game.Kind) {
	a := p.app
	draft, err := match.NewDealer(kind, p.game.Table.OptionsOf(kind))
	if err != nil {
		a.Complain(err)
		return
	}
	o := &options{app: a, series: a.player.Series(kind), draft: draft}
	o.show(func() []row {
		choose := func() { a.Complain(p.give(table.Order{Verb: table.Next, Game: kind, Options: o.draft.Values})) }
		return append([]row{{label: msg.New("Play this next"), help: msg.New("Everybody goes to the lobby, until you start it."), press: choose}}, o.rows()...)
	})
}
