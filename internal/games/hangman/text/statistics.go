package text

import (
	"encoding/json"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

type details struct {
	MissesPerWin float64 `json:"misses_per_win"`
	WinsByMisses []int   `json:"wins_by_misses"`
}

// Analyse charts how many misses a player's wins have cost.
func Analyse(totals game.Totals) game.Analysis {
	d, all := details{WinsByMisses: make([]int, hangman.MaxLives)}, 0
	for misses := range d.WinsByMisses {
		d.WinsByMisses[misses] = totals.Tally[hangman.MissesTally(misses)]
		all += misses * d.WinsByMisses[misses]
	}
	d.MissesPerWin = float64(all) / float64(max(1, totals.Wins))

	analysis := totals.Analysis()
	analysis.Details = func() ([]byte, error) { return json.Marshal(d) }
	if totals.Wins > 0 {
		analysis.Charts = []game.Chart{{
			Title: msg.New("Misses per win: {average} on average.").Str("average", strconv.FormatFloat(d.MissesPerWin, 'f', 1, 64)),
			Bars:  game.Histogram(d.WinsByMisses, func(misses int) msg.Message { return msg.Plural(misses, "{count} miss", "{count} misses") }),
		}}
	}
	return analysis
}
