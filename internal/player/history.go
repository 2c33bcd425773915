package player

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// History is a player's saved games.
type History struct{ player *Player }

// CleanID reads a typed game ID.
func CleanID(typed string) string { return strings.ToLower(prose.Clean(typed)) }

// List lists up to limit of the games, the last played first.
func (h History) List(ctx context.Context, limit int) ([]Entry, error) {
	stored, err := h.player.stored()
	if err != nil {
		return nil, err
	}
	entries, err := stored.History(ctx, limit)
	return h.complete(ctx, entries), cmp.Or(err, ctx.Err())
}

// Unfinished returns the last game played that is not over, if there is one.
func (h History) Unfinished(ctx context.Context) (Entry, bool) {
	if h.player.store == nil {
		return Entry{}, false
	}
	entries, err := h.player.store.Unfinished(ctx, 1)
	h.player.warn(err)
	if len(entries) == 0 {
		return Entry{}, false
	}
	return h.complete(ctx, entries)[0], true
}

// Last returns the last game of a kind to be played, if it is among the recent ones.
func (h History) Last(ctx context.Context, kind game.Kind) (store.Entry, bool) {
	const recent = 100
	if h.player.store == nil {
		return store.Entry{}, false
	}
	entries, err := h.player.store.History(ctx, recent)
	h.player.warn(err)
	if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Game == kind.Name }); i >= 0 {
		return entries[i], true
	}
	return store.Entry{}, false
}

// complete plays through any game that was saved with no standing, and keeps the result so as to do that only once.
func (h History) complete(ctx context.Context, stored []store.Entry) []Entry {
	entries, kinds := make([]Entry, len(stored)), map[string]game.Kind{}
	var found []store.Entry
	for i, e := range stored {
		if e.Standing == "" && ctx.Err() == nil {
			if m, err := h.Load(ctx, e.ID); err == nil {
				e.Standing = EntryOf(m).Standing
				found = append(found, e)
			}
		}
		if _, known := kinds[e.Game]; !known {
			kinds[e.Game], _ = h.player.Specs.Find(e.Game) // A game that this release lacks is still listed.
		}
		entries[i] = Entry{e, kinds[e.Game]}
	}
	if found != nil {
		_ = h.player.store.NoteStandings(ctx, found) // Otherwise they are worked out again next time.
	}
	return entries
}

// Load returns a game as it stands.
func (h History) Load(ctx context.Context, id string) (*match.Match, error) {
	p := h.player
	stored, err := p.stored()
	if err != nil {
		return nil, err
	}
	id = CleanID(id)
	record, err := stored.Load(ctx, id)
	if err != nil && !errors.Is(err, store.ErrUnreadable) {
		return nil, h.explainMissing(ctx, id, err)
	}
	var m *match.Match
	if err == nil {
		m, err = match.Open(ctx, p.env(), p.Specs, *record)
	}
	if err != nil {
		return nil, ErrUnreadable.Str("id", id).Because(err).With("command", p.Suggest("forget "+id))
	}
	return m, nil
}

// Forget deletes a game.
func (h History) Forget(ctx context.Context, id string) error {
	stored, err := h.player.stored()
	if err != nil {
		return err
	}
	return h.explainMissing(ctx, CleanID(id), stored.Forget(ctx, CleanID(id)))
}

func (h History) explainMissing(ctx context.Context, id string, err error) error {
	p := h.player
	if !errors.Is(err, store.ErrNoGame) {
		return err
	}
	switch owner, err := p.config.Store.LocalOwner(ctx, id); {
	case err != nil, p.Remote != nil:
		return msg.New("there is no game {id}; to list them, run: {command}").With("id", msg.Quote(id)).With("command", p.Suggest("history"))
	case owner == "":
		return msg.New(`game {id} was played with no name; add --name ""`).Str("id", id)
	default:
		return msg.New("game {id} is another player's; add --name {name}").Str("id", id).With("name", msg.Quote(owner))
	}
}
