package visit

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"parlour/internal/front"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// errUnreadable marks a saved game that cannot be played back.
var errUnreadable = errors.New("cannot be read")

// Resume continues a saved game or, given no ID, the last one played that is
// unfinished. A seat at a shared table comes first, since others may be waiting.
func (v *Visit) Resume(id string) (*Round, error) {
	if table, ok := v.TableToResume(); ok && id == "" {
		return v.Join(table.Code, false)
	} else if id == "" {
		return v.resumeNewest()
	}
	r, err := v.Load(id)
	if err != nil {
		return nil, err
	}
	if r.Over() {
		return nil, fmt.Errorf("game %s is over; to see it again, run: %s", r.ID(), v.Command("replay "+r.ID()))
	} else if r.Game.Seating != nil {
		return nil, fmt.Errorf("game %s can be played only at its table", r.ID())
	}
	r.Recap()
	return r, nil
}

func (v *Visit) resumeNewest() (*Round, error) {
	player, err := v.shelf()
	if err != nil {
		return nil, err
	}
	entries, err := player.Unfinished(store.NoLimit)
	if err != nil {
		return nil, err
	}
	var unreadable error
	for _, entry := range entries {
		r, err := v.Resume(entry.ID)
		if !errors.Is(err, errUnreadable) {
			if unreadable != nil {
				v.notify("An older game is resumed, because " + prose.Stop(unreadable.Error()))
			}
			return r, err
		}
		unreadable = cmp.Or(unreadable, err)
	}
	return nil, cmp.Or(unreadable, errors.New("there is no unfinished game to resume; start one with: "+strings.TrimSpace(v.Command(""))))
}

// Load returns one of the player's saved games as it stands.
func (v *Visit) Load(id string) (*Round, error) {
	player, err := v.shelf()
	if err != nil {
		return nil, err
	}
	return v.load(player, CleanID(id))
}

// CleanID reads a typed game ID.
func CleanID(typed string) string { return strings.ToLower(prose.Clean(typed)) }

func (v *Visit) load(player *store.Player, id string) (*Round, error) {
	record, err := player.Load(id)
	if err != nil && !errors.Is(err, store.ErrUnreadable) {
		return nil, v.explainMissing(id, err)
	}
	var r *Round
	if err == nil {
		r, err = v.rebuild(record, len(record.Moves))
	}
	if err != nil {
		return nil, fmt.Errorf("game %s %w (%w); to remove it, run: %s", id, errUnreadable, err, v.Command("forget "+id))
	}
	r.player, r.saved = player, len(record.Moves)
	return r, nil
}

func (v *Visit) explainMissing(id string, err error) error {
	if !errors.Is(err, store.ErrNoGame) {
		return err
	}
	if owner, err := v.config.Store.LocalOwner(id); err == nil && !v.IsRemote() {
		if owner == "" {
			return fmt.Errorf(`game %s was played with no name; add --name ""`, id)
		}
		return fmt.Errorf("game %s is another player's; add --name %s", id, prose.Quote(owner))
	}
	return fmt.Errorf("there is no game %s; to list them, run: %s", prose.Quote(id), v.Command("history"))
}

// rebuild plays a record's first moves through the rules, which check every one.
func (v *Visit) rebuild(record *store.Game, moves int) (*Round, error) {
	g, err := front.Find(v.Games, record.Game)
	if err != nil {
		return nil, err
	}
	// The luck to come is fresh, unless the visit has a seed.
	random := front.FreshLuck()
	if v.config.Seed != nil {
		random = rand.New(rand.NewPCG(*v.config.Seed, 0))
	}
	played := *record
	played.Moves = record.Moves[:moves]
	if played.Options, err = g.Complete(record.Options); err != nil {
		return nil, err
	}
	opened, err := g.Reopen(&played, random, v.pool())
	if err != nil {
		return nil, err
	}
	played.Seats, played.Moves = opened.Seats(), opened.Log()
	return &Round{Round: opened, Game: g, visit: v, record: &played}, nil
}
