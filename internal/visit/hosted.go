package visit

import (
	"slices"

	"parlour/internal/store"
)

// FindHosted returns the ID of the last unfinished game of a kind, or "" if there
// is none. Unless a player was named it looks among everybody's, since an
// occasion must not vanish when somebody else has a game before it starts.
func (v *Visit) FindHosted(game string) (string, error) {
	own, err := v.shelf()
	if err != nil {
		return "", err
	}
	players := []*store.Player{own}
	if v.config.Name == nil {
		for _, name := range append(v.Players(), "") {
			players = append(players, v.config.Store.Local(name))
		}
	}
	for _, player := range players {
		entries, err := player.Unfinished(store.NoLimit)
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Game == game }); i >= 0 {
			if !v.config.Scripted {
				v.notify("This is party " + entries[i].ID + ".")
			}
			return entries[i].ID, nil
		}
	}
	return "", nil
}

// BecomeHost makes the visit that of a saved game's owner, unless a player was named.
func (v *Visit) BecomeHost(id string) {
	if v.config.Name != nil || !v.Saves() {
		return
	}
	if owner, err := v.config.Store.LocalOwner(CleanID(id)); err == nil {
		v.become(owner)
	}
}
