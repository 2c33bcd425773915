package game

import (
	"encoding/json"
	"fmt"

	"parlour/internal/msg"
)

// A Tally holds counts under names of a game's own choosing. They are stored, so they must not change.
type Tally map[string]int

// An Outcome is what one finished game adds to its player's statistics.
type Outcome struct {
	Won   bool
	Tally Tally
}

// Totals sums a player's outcomes at one game.
type Totals struct {
	Games, Wins        int
	Streak, BestStreak int
	Tally              Tally
	// Past holds the latest games themselves, whether or not they count, for a game that LooksBack.
	Past []Past
}

// Add counts another game in.
func (t *Totals) Add(o Outcome) {
	t.Games++
	t.Streak++
	if o.Won {
		t.Wins++
	} else {
		t.Streak = 0
	}
	t.BestStreak = max(t.BestStreak, t.Streak)
	if t.Tally == nil {
		t.Tally = Tally{}
	}
	for name, count := range o.Tally {
		t.Tally[name] += count
	}
}

// Analysis gives the words for a game that is simply won or lost. A game adds its own charts and details.
func (t Totals) Analysis() Analysis {
	return Analysis{
		Brief:   msg.New("{wins} won of {games}").Int("wins", t.Wins).Int("games", t.Games),
		Winning: msg.New("Won"),
		Details: func() ([]byte, error) { return json.RawMessage("{}"), nil },
	}
}

// An Analysis is what a game makes of a player's totals.
type Analysis struct {
	// Brief is a few words for the menu, and Winning labels the share of games that were won.
	Brief, Winning msg.Message
	Charts         []Chart
	// Notes are sentences that follow the charts.
	Notes []msg.Message
	// Details is the game's own object in the statistics' JSON.
	Details func() ([]byte, error)
}

// A Chart is a titled set of bars.
type Chart struct {
	Title msg.Message
	Bars  []Bar
}

// A Bar is filled to Part out of Whole.
type Bar struct {
	Label       msg.Message
	Part, Whole int
	Note        msg.Message
}

// Share is the bar for some games out of all.
func Share(label msg.Message, part, whole int) Bar {
	percent := fmt.Sprintf("%.0f", 100*float64(part)/float64(max(1, whole)))
	return Bar{label, part, whole, msg.New("{part} of {whole} ({percent}%)").Int("part", part).Int("whole", whole).Str("percent", percent)}
}

// Histogram has a bar for each count, from the first that is not zero to the last.
func Histogram(counts []int, label func(index int) msg.Message) []Bar {
	first, last, most := len(counts), -1, 0
	for i, count := range counts {
		if count > 0 {
			first, last, most = min(first, i), i, max(most, count)
		}
	}
	var bars []Bar
	for i := first; i <= last; i++ {
		bars = append(bars, Bar{label(i), counts[i], most, msg.Number(counts[i])})
	}
	return bars
}
