package player

import "context"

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
