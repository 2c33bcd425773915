package tui

import (
	"strings"

	"parlour/internal/front"
	"parlour/internal/msg"
	"parlour/internal/table"
)

var togetherTitle = msg.New("Play together")

// togetherForm opens, joins and gives up tables.
func togetherForm(a *App) *form {
	askCode := func(watch bool) func() {
		return func() {
			a.ask(msg.New("What is the table's code?"), "", func(code string) error {
				if strings.TrimSpace(code) == "" {
					return nil
				}
				g, err := a.player.Join(code, watch)
				if err == nil {
					a.Play(g)
				}
				return err
			})
		}
	}
	return &form{app: a, title: togetherTitle.In(msg.Accent | msg.Bold), rows: func() []row {
		rows := []row{{label: msg.New("Join a table"), help: msg.New("Type the code that a friend has given you."), press: askCode(false)}}
		for _, kind := range a.player.Specs.AtTables() {
			rows = append(rows, row{label: msg.New("New {game}").With("game", kind.Title), help: kind.Blurb.Stop(), press: func() { a.showOptions(kind) }})
		}
		rows = append(rows, row{label: msg.New("Watch a table"), help: msg.New("You see no hidden card."), press: askCode(true)})
		for _, t := range a.player.Remote.Seats() {
			rows = append(rows, row{label: msg.New("Your seat at {code}").Str("code", t.Code), help: t.Summary().Stop(), press: func() { a.push(seatForm(a, t)) }})
		}
		return rows
	}}
}

func seatForm(a *App, t table.State) *form {
	giveUp := func() {
		a.Complain(a.player.Remote.GiveUp(t.Code))
		a.back()
	}
	return a.choices(t.Summary(),
		row{label: msg.New("Go back to it"), press: func() { a.open(a.player.Join(t.Code, false)) }},
		row{label: msg.New("Give up the seat"), help: msg.New("The computer plays on for you. A table closes when everybody has gone."), press: giveUp})
}

var browserTitle = msg.New("In a browser")

// browserForm ends the full screen, for the program to serve the games instead.
func browserForm(a *App) *form {
	return a.choices(browserTitle.In(msg.Accent|msg.Bold),
		row{label: msg.New("On this computer"), help: msg.New("Opens your games in your browser."), press: func() { a.stop(front.ToBrowser{}) }},
		row{
			label: msg.New("With phones too"), help: msg.New("The same, and others on your network can join the tables that you open."),
			press: func() { a.stop(front.ToBrowser{WithPhones: true}) },
		})
}
