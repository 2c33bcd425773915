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

// recent is how many of the last games are looked through for the last of a kind.
const recent = 100

// resumable lists the games that can be gone on with, the last played first: up to limit of
// those that are not over, and the last of any kind if that is over but Midway.
func (h History) resumable(ctx context.Context, stored *store.Player, limit int) ([]store.Entry, error) {
	latest, err := stored.History(ctx, recent)
	if err != nil {
		return nil, err
	}
	var entries []store.Entry
	seen := map[string]bool{}
	for _, e := range latest {
		if !e.Over {
			entries = append(entries, e)
		} else if !seen[e.Game] {
			if kind, _ := h.player.Specs.Find(e.Game); (Entry{e, kind}).Midway() {
				entries = append(entries, e)
			}
		}
		seen[e.Game] = true
	}
	unfinished, err := stored.Unfinished(ctx, limit)
	listed := slices.Clip(entries)
	for _, e := range unfinished {
		if !slices.ContainsFunc(listed, func(other store.Entry) bool { return other.ID == e.ID }) {
			entries = append(entries, e)
		}
	}
	return entries, err
}

// past lists the latest games of a kind: few enough to read at every deal.
func (h History) past(ctx context.Context, kind game.Kind) ([]game.Past, error) {
	const latest = 1000
	stored, err := h.player.store.Past(ctx, kind.Name, latest)
	games := make([]game.Past, len(stored))
	for i, past := range stored {
		if games[i] = past.Past; len(past.Standing) == 0 {
			games[i].Standing = []byte(h.complete(ctx, []store.Entry{{ID: past.ID, Game: kind.Name}})[0].Standing)
		}
	}
	return games, err
}

// Unfinished returns the last game played that can be gone on with, if there is one.
func (h History) Unfinished(ctx context.Context) (Entry, bool) {
	if h.player.store == nil {
		return Entry{}, false
	}
	entries, err := h.resumable(ctx, h.player.store, 1)
	h.player.warn(err)
	if len(entries) == 0 {
		return Entry{}, false
	}
	return h.complete(ctx, entries[:1])[0], true
}

// Last returns the last game of a kind to be played, if it is among the recent ones.
func (h History) Last(ctx context.Context, kind game.Kind) (store.Entry, bool) {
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
