package visit

import (
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// History lists up to limit of the player's games, the last played first.
func (v *Visit) History(limit int) ([]store.Entry, error) {
	player, err := v.shelf()
	if err != nil {
		return nil, err
	}
	return player.History(limit)
}

// Unfinished returns the game that Resume would continue, if there is one.
func (v *Visit) Unfinished() (store.Entry, bool) {
	if v.player == nil {
		return store.Entry{}, false
	}
	entries, err := v.player.Unfinished(1)
	if v.warn(err); len(entries) == 0 {
		return store.Entry{}, false
	}
	return entries[0], true
}

// Forget deletes a saved game.
func (v *Visit) Forget(id string) error {
	player, err := v.shelf()
	if err != nil {
		return err
	}
	return v.explainMissing(CleanID(id), player.Forget(CleanID(id)))
}

// Describe says which game an entry is and how it stands.
func (v *Visit) Describe(e store.Entry) paint.Text {
	title := paint.Default.Bold(prose.Clean(e.Game))
	if g := v.Game(e.Game); g != nil {
		title = g.Colour.Bold(g.Title)
	}
	return paint.Format("{} {}", title, paint.Plain(prose.Clean(e.Summary)))
}

// When says how long ago something was, as a person would.
func (v *Visit) When(then time.Time) string {
	now := v.Now()
	then = then.In(now.Location())
	sameDay := func(day time.Time) bool { return day.Format(time.DateOnly) == then.Format(time.DateOnly) }
	switch {
	case sameDay(now):
		return "today " + then.Format("15:04")
	case sameDay(now.AddDate(0, 0, -1)):
		return "yesterday"
	case then.Year() == now.Year():
		return then.Format("2 Jan")
	}
	return then.Format("2 Jan 2006")
}

// Whose titles a page of the player's: "Ada's games", or "Your games".
func (v *Visit) Whose(things string) string {
	if v.name == "" {
		return "Your " + things
	}
	return v.name + "'s " + things
}
