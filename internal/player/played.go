package player

import "context"

// played implements game.Played for one deal. Without a store, or with a seed,
// whose games must not depend on earlier runs, it remembers this run alone.
type played struct {
	ctx context.Context
	*Series
}

func (p played) stored() bool { return p.player.store != nil && p.player.config.Seed == nil }

func (p played) Recall() []string {
	if p.stored() && !p.player.warned {
		items, err := p.player.store.Played(p.ctx, p.kind.Name)
		if p.player.warn(err); err == nil {
			p.played = items
		}
	}
	return p.played
}

func (p played) Note(item string, forget []string) {
	if p.played.Note(item, forget); p.stored() {
		p.player.warn(p.player.store.NotePlayed(p.ctx, p.kind.Name, item, forget))
	}
}
