package tui

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/room"
)

const (
	togetherTitle = "Play together"
	backTitle     = "Back to table"
)

// togetherForm opens, joins and gives up shared tables.
func togetherForm(a *App) *form {
	askCode := func(watch bool) func() {
		return func() {
			a.ask("What is the table's code?", "", func(code string) error {
				if strings.TrimSpace(code) == "" {
					return nil
				}
				round, err := a.visit.Join(code, watch)
				if err == nil {
					a.Play(round)
				}
				return err
			})
		}
	}
	return &form{app: a, title: paint.Accent.Bold(togetherTitle), rows: func() []row {
		rows := []row{{label: "Join a table", help: "Type the code that a friend has given you.", press: askCode(false)}}
		for _, g := range a.visit.TableGames() {
			rows = append(rows, row{label: "New " + g.Title, help: g.Blurb + ".", press: func() { a.push(optionsForm(a, g)) }})
		}
		rows = append(rows, row{label: "Watch a table", help: "You see no hidden card.", press: askCode(true)})
		for _, table := range a.visit.Tables() {
			rows = append(rows, row{
				label: "Your seat at " + table.Code, help: table.Summary().String() + ".",
				press: func() { a.push(seatForm(a, table)) },
			})
		}
		return rows
	}}
}

func seatForm(a *App, table room.State) *form {
	giveUp := func() {
		if err := a.visit.GiveUp(table.Code); err != nil {
			a.complain(err)
		}
		a.back()
	}
	return &form{app: a, title: table.Summary(), rows: func() []row {
		return []row{
			{label: "Go back to it", press: func() { a.open(a.visit.Join(table.Code, false)) }},
			{label: "Give up the seat", help: "The computer plays on for you. A table closes when everybody has gone.", press: giveUp},
		}
	}}
}
