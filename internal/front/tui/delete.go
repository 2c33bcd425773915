package tui

import (
	"parlour/internal/msg"
	"parlour/internal/player"
)

// askToDelete follows the settings, and goes back to the menu if the player is deleted.
func (a *App) askToDelete() {
	losses, err := a.player.Losses(a.ctx)
	if a.Complain(err); err != nil {
		return
	}
	deletePlayer := func() {
		_, err := a.player.Delete(a.ctx)
		if a.Complain(err); err == nil {
			a.menu, a.screens, a.remark = &menu{app: a}, nil, player.Deleted.In(msg.Bold)
			a.push(a.menu)
		}
	}
	a.push(a.choices(msg.New("Delete you and your games?").In(msg.Orange|msg.Bold),
		row{label: msg.New("Keep everything"), help: a.player.Retention(), press: a.back},
		row{label: msg.New("Delete everything"), help: losses, press: deletePlayer}))
}
