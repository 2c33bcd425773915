package tui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/msg"
	"parlour/internal/player"
)

var nameQuestion = msg.New("What is your name?")

func settingsForm(a *App) *form {
	p := a.player
	return &form{app: a, title: heading("Settings"), rows: func() []row {
		rows := []row{{
			label: msg.New("Name"), value: nameOr(p.Name(), "(none)"), help: msg.New("What the games call you. Your games stay yours if you change it."),
			press: func() { a.ask(nameQuestion, p.Name(), func(name string) error { return p.Rename(a.ctx, name) }) },
		}}
		for _, s := range p.Settings.Offered(player.InFullScreen) {
			now := p.Settings.Get(s)
			rows = append(rows, row{label: s.Label, value: now.Label, help: s.Help, step: func(by int) {
				p.Settings.Set(a.ctx, s, ui.Cycle(s.Values(), now.Value, by))
			}})
		}
		if p.CanBeDeleted() {
			rows = append(rows, row{label: msg.New("Delete me"), help: p.Retention(), press: a.askToDelete})
		}
		return rows
	}}
}

func nameOr(name string, none msg.Pattern) msg.Message {
	if name == "" {
		return msg.New(none)
	}
	return msg.Raw(name)
}

// playersForm hands the program to another of the people who share the computer.
func playersForm(a *App) *form {
	switchTo := func(name string) error {
		err := a.player.SwitchTo(a.ctx, name)
		if err == nil {
			a.back()
		}
		return err
	}
	help := msg.New("Each player has their own games, statistics and settings.")
	var rows []row
	for _, name := range a.player.Known(a.ctx) {
		rows = append(rows, row{label: nameOr(name, "(no name)"), help: help, press: func() { a.Complain(switchTo(name)) }})
	}
	rows = append(rows, row{label: msg.New("Somebody new"), help: help, press: func() { a.ask(nameQuestion, "", switchTo) }})
	return a.choices(heading("Who is playing?"), rows...)
}

func (a *App) showStatistics() {
	stats, err := a.player.History.Statistics(a.ctx)
	if a.Complain(err); err == nil {
		a.showPage(front.StatisticsTitle(stats), func(layout ui.Layout) []paint.Text { return front.StatisticsLines(stats, a.looks, layout) })
	}
}
