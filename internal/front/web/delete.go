package web

import (
	"parlour/internal/match"
)

// confirmField comes only from the button of the page that says what will be lost.
const confirmField = "confirm"

func (v *visit) askToDelete() error {
	losses, err := v.player.Losses(v.ctx)
	if err != nil {
		return err
	}
	return v.show(v.deletePage(losses))
}

func (v *visit) deletePlayer() error {
	if v.request.PostFormValue(confirmField) != "yes" {
		return v.goTo("delete-me")
	} else if _, err := v.player.Delete(v.ctx); err != nil {
		return err
	}
	v.letGo(func(*match.Match) bool { return true })
	return v.show(v.deletedPage())
}
