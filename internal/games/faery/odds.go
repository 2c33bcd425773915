package faery

// Odds holds the chance of ending with each number of cells cleared.
type Odds [Cells + 1]float64

// Mean is the number of cells to expect.
func (o Odds) Mean() float64 {
	mean := 0.0
	for cleared, chance := range o {
		mean += float64(cleared) * chance
	}
	return mean
}

// Prizes returns the chance of ending with no prize, and with each tier.
func (o Odds) Prizes() (chances [TopPrize + 1]float64) {
	for cleared, chance := range o {
		chances[Prize(cleared)] += chance
	}
	return chances
}

// Odds works out exactly how the game will end if every ball left is rolled.
func (v View) Odds() Odds {
	rolls := v.BallsLeft()
	if v.Ended {
		rolls = 0
	}
	var all series
	all[0][v.Board.Cleared()] = 1
	idle := Columns * Faeries // The balls that can clear nothing are all alike, so they are counted in at once.
	for _, column := range v.Board {
		var waiting [Faeries]int
		for _, cell := range column {
			if !cell.Cleared {
				waiting[cell.Faery]++
			}
		}
		for _, cells := range waiting {
			if cells > 0 {
				all, idle = all.with(1, cells, rolls), idle-1
			}
		}
	}
	return all.with(idle, 0, rolls).after(rolls)
}

// FreshOdds is Odds before the board is dealt.
func FreshOdds() Odds {
	// A column's three faeries are all the same, a pair and another, or all different.
	const ways = Faeries * Faeries
	columns := []struct {
		waiting [Faeries]int
		chance  float64
	}{
		{[Faeries]int{3}, 1.0 / ways},
		{[Faeries]int{2, 1}, 3.0 * (Faeries - 1) / ways},
		{[Faeries]int{1, 1, 1}, 1.0 * (Faeries - 1) * (Faeries - 2) / ways},
	}
	var all series
	all[0][0] = 1
	for range Columns {
		var mixed series
		for _, column := range columns {
			for balls, row := range all.withColumn(column.waiting) {
				for cleared, weight := range row {
					mixed[balls][cleared] += column.chance * weight
				}
			}
		}
		all = mixed
	}
	return all.after(Rolls)
}

// A series is an exponential generating function. Entry [n][c] times n! is the
// chance that n rolls all come from the balls counted so far and clear c cells.
type series [Rolls + 1]Odds

// withColumn counts in a column's seven balls, given how many cells each can still clear.
func (s series) withColumn(waiting [Faeries]int) series {
	for _, cells := range waiting {
		s = s.with(1, cells, Rolls)
	}
	return s
}

// with counts in some balls that can clear the same cells, as far as a number of rolls.
func (s series) with(balls, cells, rolls int) (next series) {
	weights := [Rolls + 1]float64{1} // p^k / k!, for balls of chance p that come k times
	for k := range rolls {
		weights[k+1] = weights[k] * float64(balls) / (Columns * Faeries * float64(k+1))
	}
	for n := rolls; n >= 0; n-- {
		for cleared, term := range s[n] {
			for k := 0; term > 0 && n+k <= rolls; k++ {
				next[n+k][cleared+min(k, cells)] += weights[k] * term
			}
		}
	}
	return next
}

func (s series) after(rolls int) Odds {
	odds := s[rolls]
	for n := 2; n <= rolls; n++ {
		for cleared := range odds {
			odds[cleared] *= float64(n)
		}
	}
	return odds
}
