package player

import (
	"context"

	"parlour/internal/game"
)

// Latest returns the ID of the newest game that is played with what was printed for a game, whoever has that: see BecomeOwner.
// An ID that leads nowhere comes back as it is, for loading it to say why.
func (p *Player) Latest(ctx context.Context, id string) string {
	id = CleanID(id)
	if p.BecomeOwner(ctx, id); p.store == nil {
		return id
	}
	if latest, err := p.store.Latest(ctx, id); err == nil {
		return latest
	}
	return id
}

// Revive returns the live game for what was printed for an occasion, and deals one if the Latest is over.
func (p *Player) Revive(ctx context.Context, id string) (*Game, error) {
	id = p.Latest(ctx, id)
	m, err := p.History.Load(ctx, id)
	if err != nil || !EntryOf(m).Revivable() {
		return p.Resume(ctx, id)
	}
	g := p.SitWith(m)
	return g, g.Again(ctx, game.Again)
}
