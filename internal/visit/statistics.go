package visit

import (
	"encoding/json"
	"fmt"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// Statistics holds a player's record at each game.
type Statistics struct {
	Player string
	Games  []Record
}

// A Record is a player's record at one game.
type Record struct {
	Game *front.Game
	store.Totals
}

// Statistics returns the player's records.
func (v *Visit) Statistics() (Statistics, error) {
	stats := Statistics{Player: v.name}
	player, err := v.shelf()
	if err != nil {
		return stats, err
	}
	for _, g := range slices.Concat(v.Games, v.TableGames()) {
		if g.Analyse == nil {
			continue
		}
		totals, err := player.Totals(g.Name)
		if err != nil {
			return stats, err
		}
		if totals.Games > 0 || g.Seating == nil {
			stats.Games = append(stats.Games, Record{g, totals})
		}
	}
	return stats, nil
}

// Brief is a few words on the record at a game, or "" before the first.
func (s Statistics) Brief(g *front.Game) string {
	for _, r := range s.Games {
		if r.Game == g && r.Games > 0 {
			return g.Analyse(r.Totals).Brief()
		}
	}
	return ""
}

func (r Record) winRate() float64 { return float64(r.Wins) / float64(max(1, r.Games)) }

// MarshalJSON writes the player's name and, under each game's, the record at it.
func (s Statistics) MarshalJSON() ([]byte, error) {
	games := map[string]Record{}
	for _, r := range s.Games {
		games[r.Game.Name] = r
	}
	return json.Marshal(struct {
		Player string            `json:"player"`
		Games  map[string]Record `json:"games"`
	}{s.Player, games})
}

// MarshalJSON writes the figures that all games have, and then the game's own.
func (r Record) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Games      int            `json:"games"`
		Wins       int            `json:"wins"`
		WinRate    float64        `json:"win_rate"`
		Streak     int            `json:"streak"`
		BestStreak int            `json:"best_streak"`
		Details    front.Analysis `json:"details"`
	}{r.Games, r.Wins, r.winRate(), r.Streak, r.BestStreak, r.Game.Analyse(r.Totals)})
}

// Lines draws the statistics as charts or, without art, tells them.
func (s Statistics) Lines(layout front.Layout) []paint.Text {
	var lines []paint.Text
	for i, r := range s.Games {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, r.Game.Colour.Bold(r.Game.Title))
		if r.Games == 0 {
			lines = append(lines, paint.Dim.Text("  No finished games yet."))
			continue
		}
		analysis := r.Game.Analyse(r.Totals)
		overall := front.Chart{
			Title: fmt.Sprintf("%s. Streak %d, best %d.", prose.Count(r.Games, "game", "games"), r.Streak, r.BestStreak),
			Bars:  []front.Bar{front.Share(analysis.Winning(), r.Wins, r.Games)},
		}
		lines = append(lines, front.ChartLines(append([]front.Chart{overall}, analysis.Charts()...), r.Game.Colour, layout)...)
	}
	const leftOut = "Not counted: games from a seed, a setup or an import; Hangman with friends or with the computer guessing; bingo with a caller."
	return append(append(lines, nil), paint.Dim.Text(leftOut).Wrap(layout.Width)...)
}
