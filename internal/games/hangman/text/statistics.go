package text

import (
	"encoding/json"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

type details struct {
	MissesPerWin float64  `json:"misses_per_win"`
	WinsByMisses []int    `json:"wins_by_misses"`
	Practise     []string `json:"practise"`
}

// Analyse charts how many misses a player's wins have cost, and names the words that need practice.
func Analyse(totals game.Totals) game.Analysis {
	d, all := details{WinsByMisses: make([]int, hangman.MaxLives), Practise: []string{}}, 0
	for misses := range d.WinsByMisses {
		d.WinsByMisses[misses] = totals.Tally[hangman.MissesTally(misses)]
		all += misses * d.WinsByMisses[misses]
	}
	d.MissesPerWin = float64(all) / float64(max(1, totals.Wins))

	for _, trouble := range hangman.Troubles(totals.Past) {
		d.Practise = append(d.Practise, trouble.Word)
	}

	analysis := totals.Analysis()
	if len(d.Practise) > 0 {
		analysis.Notes = []msg.Message{
			msg.New("Words to practise: {words}").With("words", someOf(d.Practise, MostNamed).Stop()),
			msg.New("To play them, turn on Practise in Hangman's options; or run hangman --practise.").In(msg.Dim),
		}
	}
	analysis.Details = func() ([]byte, error) { return json.Marshal(d) }
	if totals.Wins > 0 {
		analysis.Charts = []game.Chart{{
			Title: msg.New("Misses per win: {average} on average.").With("average", msg.Decimal(strconv.FormatFloat(d.MissesPerWin, 'f', 1, 64))),
			Bars:  game.Histogram(d.WinsByMisses, func(misses int) msg.Message { return msg.Plural(misses, "{count} miss", "{count} misses") }),
		}}
	}
	return analysis
}
