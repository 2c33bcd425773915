package player

import (
	"context"
	"encoding/json"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// Statistics holds a player's record at each game.
type Statistics struct {
	Player  string
	Records []Record
	// Uncounted names the games that they leave out.
	Uncounted []msg.Message
}

// A Record is a player's record at one game.
type Record struct {
	Kind game.Kind
	game.Totals
}

// Statistics returns the player's records. That at a table is left out until there is one.
func (h History) Statistics(ctx context.Context) (Statistics, error) {
	stats, err := h.Totals(ctx)
	for i, r := range stats.Records {
		if r.Kind.LooksBack && err == nil {
			stats.Records[i].Past, err = h.past(ctx, r.Kind)
		}
	}
	return stats, err
}

// Totals is as much of the Statistics as a Brief needs, and reads no games.
func (h History) Totals(ctx context.Context) (Statistics, error) {
	p := h.player
	stats := Statistics{Player: p.name}
	stored, err := p.stored()
	if err != nil {
		return stats, err
	}
	for _, kind := range append(p.Specs.AtHome(), p.Specs.AtTables()...) {
		if !kind.Ranked {
			continue
		}
		totals, err := stored.Totals(ctx, kind.Name)
		if err != nil {
			return stats, err
		}
		if totals.Games > 0 || !kind.AtTable() {
			stats.Records = append(stats.Records, Record{kind, totals})
		}
	}
	for _, spec := range p.Specs {
		if !spec.Uncounted.IsZero() {
			stats.Uncounted = append(stats.Uncounted, spec.Uncounted)
		}
	}
	return stats, nil
}

// Brief is a few words on the record at a game, or nothing before the first.
func (s Statistics) Brief(kind game.Kind) msg.Message {
	for _, r := range s.Records {
		if r.Kind == kind && r.Games > 0 {
			return kind.Analyse(r.Totals).Brief
		}
	}
	return msg.Message{}
}

// MarshalJSON writes the player's name and, under each game's, the record at it.
func (s Statistics) MarshalJSON() ([]byte, error) {
	games := map[string]Record{}
	for _, r := range s.Records {
		games[r.Kind.Name] = r
	}
	return json.Marshal(struct {
		Player string            `json:"player"`
		Games  map[string]Record `json:"games"`
	}{s.Player, games})
}

// MarshalJSON writes the figures that all games have, and then the game's own.
func (r Record) MarshalJSON() ([]byte, error) {
	details, err := r.Kind.Analyse(r.Totals).Details()
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Games      int             `json:"games"`
		Wins       int             `json:"wins"`
		WinRate    float64         `json:"win_rate"`
		Streak     int             `json:"streak"`
		BestStreak int             `json:"best_streak"`
		Details    json.RawMessage `json:"details"`
	}{r.Games, r.Wins, float64(r.Wins) / float64(max(1, r.Games)), r.Streak, r.BestStreak, details})
}
