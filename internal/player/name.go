package player

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Name is the player's name, or "" if they have given none.
func (p *Player) Name() string { return p.name }

// Known lists the names of this computer's players, the last to play first.
func (p *Player) Known(ctx context.Context) []string {
	if p.config.Store == nil || p.Remote != nil {
		return nil
	}
	names, err := p.config.Store.LocalNames(ctx)
	p.warn(err)
	for i, name := range names {
		names[i] = prose.Clean(name)
	}
	return names
}

// lastToPlay is "" if nobody is known.
func (p *Player) lastToPlay(ctx context.Context) string { return append(p.Known(ctx), "")[0] }

// spelling returns a known player's name as they first wrote it. A store may
// hold players whose names look the same, so the closest match is tried first.
func (p *Player) spelling(ctx context.Context, name string) (string, bool) {
	names := p.Known(ctx)
	i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
	if i < 0 && name != "" {
		i = slices.IndexFunc(names, func(known string) bool { return prose.SameName(known, name) })
	}
	if i < 0 {
		return name, false
	}
	return names[i], true
}

// become takes up a player's name, settings and options.
func (p *Player) become(ctx context.Context, name string) {
	p.name, _ = p.spelling(ctx, name)
	if p.config.Store != nil {
		p.store = p.config.Store.Local(p.name)
	}
	p.Settings.load(ctx)
	maps.DeleteFunc(p.series, func(_ game.Kind, s *Series) bool { return len(s.flags) == 0 && s.preset == nil })
}

// SitDown has the player remembered as the last to play.
func (p *Player) SitDown(ctx context.Context) {
	p.seated = true
	if p.store != nil && p.Remote == nil && p.lastToPlay(ctx) != p.name {
		p.warn(p.store.SitDown(ctx, time.Now()))
	}
}

// SwitchTo hands the program to another player, known or new.
func (p *Player) SwitchTo(ctx context.Context, typed string) error {
	if p.Remote != nil {
		return p.Rename(ctx, typed) // Their key says who they are.
	}
	name, err := game.CleanName(typed)
	if slices.Contains(p.Known(ctx), typed) {
		name, err = typed, nil // A stored name leads to its games, even if it could not be given today.
	}
	if err == nil {
		p.become(ctx, name)
		p.SitDown(ctx)
	}
	return err
}

// Introduce takes the name of a player who had none. If it is known already, that is who they are.
func (p *Player) Introduce(ctx context.Context, typed string) error {
	if name, known := p.spelling(ctx, prose.Name(typed)); known && name != "" {
		return p.SwitchTo(ctx, typed)
	}
	return p.Rename(ctx, typed)
}

// Rename changes the player's name, keeping their games.
func (p *Player) Rename(ctx context.Context, typed string) error {
	name, err := game.CleanName(typed)
	if err != nil || name == p.name {
		return err
	}
	if slices.ContainsFunc(p.Known(ctx), func(known string) bool { return !strings.EqualFold(known, p.name) && prose.SameName(known, name) }) {
		return msg.New("somebody here has that name already; to be them, choose Switch player")
	}
	p.name = name
	if p.Remote != nil {
		p.Settings.remember(ctx, map[string]string{nameSetting: name})
	} else if p.store != nil {
		p.warn(p.store.Rename(ctx, name))
		p.SitDown(ctx)
	}
	return nil
}
