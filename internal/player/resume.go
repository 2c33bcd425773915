package player

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// ErrUnreadable is the error for a saved game that the rules refuse.
var ErrUnreadable = msg.New("game {id} cannot be read ({cause}); to remove it, run: {command}")

// ErrOver is the error for resuming a game that is.
var ErrOver = msg.New("game {id} is over; to see it again, run: {command}")

// Resume continues a saved game or, given no ID, the last one played that is
// unfinished. A seat at a table comes first, since others may be waiting.
func (p *Player) Resume(ctx context.Context, id string) (*Game, error) {
	if table, ok := p.TableToResume(); ok && id == "" {
		return p.Join(table.Code, false)
	} else if id == "" {
		return p.resumeLast(ctx)
	}
	m, err := p.History.Load(ctx, id)
	id = CleanID(id)
	switch {
	case err != nil:
		return nil, err
	case m.Status().Over && !EntryOf(m).Midway():
		return nil, ErrOver.Str("id", id).With("command", p.Suggest("replay "+id))
	case m.Kind.AtTable():
		return nil, msg.New("game {id} can be played only at its table").Str("id", id)
	}
	return p.SitWith(m), nil
}

func (p *Player) resumeLast(ctx context.Context) (*Game, error) {
	stored, err := p.stored()
	if err != nil {
		return nil, err
	}
	entries, err := p.History.resumable(ctx, stored, store.NoLimit)
	if err != nil {
		return nil, err
	}
	var unreadable error
	for _, entry := range entries {
		g, err := p.Resume(ctx, entry.ID)
		if !errors.Is(err, ErrUnreadable) {
			if unreadable != nil {
				p.notify(msg.New("An older game is resumed, because {cause}").Because(unreadable).Stop())
			}
			return g, err
		}
		unreadable = cmp.Or(unreadable, err)
	}
	if unreadable != nil {
		return nil, unreadable
	}
	return nil, msg.New("there is no unfinished game to resume; start one with: {command}").With("command", p.Suggest(""))
}

// FindOccasion returns the ID of the last unfinished game of a kind, or "" if there
// is none. Unless a player was named it looks among everybody's, since an
// occasion must not vanish when somebody else has a game before it starts.
func (p *Player) FindOccasion(ctx context.Context, kind game.Kind) (string, error) {
	own, err := p.stored()
	if err != nil {
		return "", err
	}
	players := []*store.Player{own}
	if p.config.Name == nil {
		for _, name := range append(p.Known(ctx), "") {
			players = append(players, p.config.Store.Local(name))
		}
	}
	for _, player := range players {
		entries, err := player.Unfinished(ctx, store.NoLimit)
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Game == kind.Name }); i >= 0 {
			if !p.config.Scripted {
				p.notify(msg.New("This is {game} {id}.").Str("game", kind.Name).Str("id", entries[i].ID))
			}
			return entries[i].ID, nil
		}
	}
	return "", nil
}

// BecomeOwner makes the player whoever has a saved game, unless one was named or they have come from elsewhere.
func (p *Player) BecomeOwner(ctx context.Context, id string) {
	if p.config.Name != nil || !p.Saves() || p.Remote != nil {
		return
	}
	if owner, err := p.config.Store.LocalOwner(ctx, CleanID(id)); err == nil {
		p.become(ctx, owner)
	}
}
