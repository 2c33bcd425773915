package web

import (
	"errors"

	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/server"
)

// atHome shows the player's game of a kind, or with big its big screen.
func (v *visit) atHome(kind game.Kind, big bool) error {
	err := v.sit(func(live bool) (*sitting, error) {
		v.becomeItsPlayer(kind)
		held := v.holding(kind)
		m, err := held.find(v.player, kind, v.value("game"), !live && !big && v.value("game") == "")
		if err != nil {
			return nil, err
		}
		return &sitting{visit: v, game: v.player.SitWith(m), held: held, notes: &held.notes, big: big}, nil
	})
	if errors.Is(err, errNoGame) && !server.WantsSocket(v.request) {
		return v.goTo(optionsPath(kind))
	}
	return err
}

// becomeItsPlayer keeps the owner's page with its game when somebody else has since played on this computer.
// A page that comes back says which game it had, and an occasion is found whoever made it.
func (v *visit) becomeItsPlayer(kind game.Kind) {
	id := v.value("game")
	if id == "" && kind.Occasion {
		id, _ = v.player.FindOccasion(v.ctx, kind) // With none, they are who they were.
		v.player.Notices()                         // The page has no need of its ID.
	}
	v.player.BecomeOwner(v.ctx, id)
}

// start deals the next game of a series or opens its table, and goes there.
func (v *visit) start(series *player.Series, kind game.Kind) error {
	v.player.SitDown(v.ctx)
	g, err := series.Deal(v.site.open)
	if nothing, ok := errors.AsType[game.NothingToDeal](err); ok {
		return v.show(v.newsPage(kind.Title, nothing.Message))
	} else if err != nil {
		return err
	}
	return v.goToGame(g, kind)
}

func (v *visit) goToGame(g *player.Game, kind game.Kind) error {
	if g.Table != nil {
		v.leaveSoon()
		return v.goTo("join/" + g.Table.Code)
	}
	v.holding(kind).replace(v.player, g.Match)
	return v.goTo(kind.Command)
}
