package player

import (
	"encoding/json"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// An Entry is one line of a history.
type Entry struct {
	store.Entry
	// Kind is zero for a game that this release does not have.
	Kind game.Kind
}

// EntryOf tells of a match, saved or not.
func EntryOf(m *match.Match) Entry {
	progress, _ := m.Progress() // With no standing, it says that it cannot be read.
	return Entry{store.Entry{Game: m.Kind.Name, Over: m.Status().Over, Standing: progress.Standing}, m.Kind}
}

// Midway reports whether the game stands in the middle of something longer, such as a list.
func (e Entry) Midway() bool {
	return e.Kind.Spec != nil && e.Kind.Sequels != nil && e.Kind.Sequels([]byte(e.Standing))[0].Midway
}

// Revivable reports whether it is an occasion that is over, whose cards can be played again: see Revive.
func (e Entry) Revivable() bool { return e.Over && e.Kind.Spec != nil && e.Kind.Occasion }

// Summary says how the game stands, to follow its title. Aloud is set for a screen reader.
func (e Entry) Summary(aloud bool) msg.Message {
	if e.Kind.Spec != nil {
		if summary, err := e.Kind.Text.Summary([]byte(e.Standing), aloud); err == nil {
			return summary
		}
	}
	return msg.New("that cannot be read")
}

// HasResults reports whether the player can be shown a Report of it.
func (e Entry) HasResults() bool {
	var standing game.Reported
	return json.Unmarshal([]byte(e.Standing), &standing) == nil && standing.Results
}

// Describe says which game it is and how it stands.
func (e Entry) Describe(aloud bool) msg.Message {
	title := msg.Raw(prose.Clean(e.Game))
	if e.Kind.Spec != nil {
		title = e.Kind.Title.In(e.Kind.Colour)
	}
	return msg.New("{game} {summary}").With("game", title.In(msg.Bold)).With("summary", e.Summary(aloud))
}

// When says how long ago it was played, as a person would.
func (e Entry) When() msg.Message {
	now, then := time.Now(), e.Updated.Local()
	sameDay := func(day time.Time) bool { return day.Format(time.DateOnly) == then.Format(time.DateOnly) }
	month := msg.New([...]msg.Pattern{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}[then.Month()-1])
	switch {
	case sameDay(now):
		return msg.New("today {time}").Str("time", then.Format("15:04"))
	case sameDay(now.AddDate(0, 0, -1)):
		return msg.New("yesterday")
	case then.Year() == now.Year():
		return msg.New("{day} {month}").Int("day", then.Day()).With("month", month)
	}
	return msg.New("{day} {month} {year}").Int("day", then.Day()).With("month", month).Int("year", then.Year())
}

// MarshalJSON writes the entry as the history command does, which is in English.
func (e Entry) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		ID      string    `json:"id"`
		Game    string    `json:"game"`
		Over    bool      `json:"over"`
		Moves   int       `json:"moves"`
		Updated time.Time `json:"updated"`
		Summary string    `json:"summary"`
		Counts  bool      `json:"counts"`
	}{e.ID, e.Game, e.Over, e.Moves, e.Updated, e.Summary(false).String(), e.Counts})
}
