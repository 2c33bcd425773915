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

// Resume continues a saved game or, given no ID, the last one played that is unfinished.
func (v *Visit) Resume(id string) (*Round, error) {
	if id == "" {
		return v.resumeNewest()
	}
	r, err := v.Load(id)
	if err != nil {
		return nil, err
	}
	if r.Over() {
		return nil, fmt.Errorf("game %s is over; to see it again, run: parlour replay %[1]s", r.ID())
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
	return nil, cmp.Or(unreadable, errors.New("there is no unfinished game to resume; start one with: parlour"))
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
		return nil, fmt.Errorf("game %s %w (%w); to remove it, run: parlour forget %[1]s", id, errUnreadable, err)
	}
	r.player, r.saved = player, len(record.Moves)
	return r, nil
}

func (v *Visit) explainMissing(id string, err error) error {
	if !errors.Is(err, store.ErrNoGame) {
		return err
	}
	if owner, err := v.config.Store.LocalOwner(id); err == nil {
		if owner == "" {
			return fmt.Errorf(`game %s was played with no name; add --name ""`, id)
		}
		return fmt.Errorf("game %s is another player's; add --name %s", id, prose.Quote(owner))
	}
	return fmt.Errorf("there is no game %s; to list them, run: parlour history", prose.Quote(id))
}

// rebuild plays a record's first moves through the rules, which check every one.
func (v *Visit) rebuild(record *store.Game, moves int) (*Round, error) {
	g := v.Game(record.Game)
	if g == nil {
		return nil, fmt.Errorf("this release has no game called %s", prose.Quote(record.Game))
	}
	options, err := g.Complete(record.Options)
	if err != nil {
		return nil, err
	}
	// The luck to come is fresh, unless the visit has a seed.
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if v.config.Seed != nil {
		random = rand.New(rand.NewPCG(*v.config.Seed, 0))
	}
	opened, err := g.Open(front.Start{Options: options, Setup: record.Setup, Random: random})
	if err != nil {
		return nil, errors.New(err.Error()) // An old option is nobody's wrong usage today.
	}
	if err := opened.Restore(record.Seats, record.Moves[:moves]); err != nil {
		return nil, err
	}
	played := *record
	played.Options, played.Seats, played.Moves = options, opened.Seats(), opened.Log()
	return &Round{Round: opened, Game: g, visit: v, record: &played}, nil
}
