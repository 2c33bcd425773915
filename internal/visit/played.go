package visit

import (
	"slices"

	"parlour/internal/front"
)

// played implements front.Played for one game. Without a store, or with a seed,
// whose games must not depend on earlier runs, it remembers this visit alone.
type played struct {
	visit *Visit
	game  *front.Game
}

func (p played) stored() bool { return p.visit.player != nil && p.visit.config.Seed == nil }

func (p played) Recall() []string {
	s := p.visit.seriesOf(p.game)
	if p.stored() && !p.visit.warned {
		items, err := p.visit.player.Played(p.game.Name)
		if p.visit.warn(err); err == nil {
			s.played = items
		}
	}
	return s.played
}

func (p played) Note(item string, forget []string) {
	s, forgotten := p.visit.seriesOf(p.game), map[string]bool{}
	for _, old := range forget {
		forgotten[old] = true
	}
	s.played = append(slices.DeleteFunc(s.played, func(old string) bool { return forgotten[old] }), item)
	if p.stored() {
		p.visit.warn(p.visit.player.NotePlayed(p.game.Name, item, forget))
	}
}
