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
	var all series
	all[0][v.Board.Cleared()] = 1
	for _, column := range v.Board {
		var waiting [Faeries]int
		for _, cell := range column {
			if !cell.Cleared {
				waiting[cell.Faery]++
			}
		}
		all = all.withColumn(waiting)
	}
	if v.Ended {
		return all.after(0)
	}
	return all.after(v.BallsLeft())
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
		var next series
		weight := 1.0 // p^k / k!, for a ball of chance p that comes k times
		for k := 0; k <= Rolls; k++ {
			gain := min(k, cells)
			for balls := 0; balls+k <= Rolls; balls++ {
				for cleared := 0; cleared+gain <= Cells; cleared++ {
					next[balls+k][cleared+gain] += weight * s[balls][cleared]
				}
			}
			weight /= Columns * Faeries * float64(k+1)
		}
		s = next
	}
	return s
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
