package ui

import (
	"fmt"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// missesTally is stored, so it must not change.
func missesTally(misses int) string { return "wins with misses " + strconv.Itoa(misses) }

func (p position) misses() int { return len(p.Wrong) + len(p.WrongWords) }

func (p position) Summary() string {
	switch {
	case len(p.Slots) == 0:
		return "with no word yet"
	case p.Mode == hangman.Solve && p.Won:
		return "guessed by the computer: " + p.Word
	case p.Mode == hangman.Solve && p.Over():
		return "too hard for the computer: " + p.Mask()
	case p.to.Apart && p.Setter == p.to.Seat && p.Won:
		return "set by you, and found: " + p.Word
	case p.to.Apart && p.Setter == p.to.Seat && p.Over():
		return "set by you, and not found: " + p.Word
	case p.Won:
		return "won with " + prose.Count(p.misses(), "miss", "misses") + ": " + p.Word
	case p.Over():
		return "lost: " + p.Word
	}
	return "with " + prose.Count(p.LivesLeft, "life", "lives") + " left: " + p.Mask()
}

func (p position) Outcome() store.Outcome {
	if !p.Won {
		return store.Outcome{}
	}
	return store.Outcome{Won: true, Tally: store.Tally{missesTally(p.misses()): 1}}
}

type analysis struct {
	front.WinRecord `json:"-"`
	MissesPerWin    float64 `json:"misses_per_win"`
	WinsByMisses    []int   `json:"wins_by_misses"`
}

func analyse(totals store.Totals) front.Analysis {
	a := analysis{WinRecord: front.WinRecord(totals), WinsByMisses: make([]int, hangman.MaxLives)}
	all := 0
	for misses := range a.WinsByMisses {
		a.WinsByMisses[misses] = totals.Tally[missesTally(misses)]
		all += misses * a.WinsByMisses[misses]
	}
	a.MissesPerWin = float64(all) / float64(max(1, totals.Wins))
	return a
}

func (a analysis) Charts() []front.Chart {
	if a.Wins == 0 {
		return nil
	}
	return []front.Chart{{
		Title: fmt.Sprintf("Misses per win: %.1f on average.", a.MissesPerWin),
		Bars:  front.Histogram(a.WinsByMisses, func(misses int) string { return prose.Count(misses, "miss", "misses") }),
	}}
}
