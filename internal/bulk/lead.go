package bulk

import "math"

// A Lead sums, deal by deal, how many more games one player has won than another.
type Lead struct {
	sum, squares, widest int
}

// Note adds one deal's gap.
func (l *Lead) Note(gap int) { l.Add(Lead{gap, gap * gap, max(gap, -gap)}) }

// Add adds the deals of another worker.
func (l *Lead) Add(other Lead) {
	*l = Lead{l.sum + other.sum, l.squares + other.squares, max(l.widest, other.widest)}
}

// A Verdict is a difference between two win rates, which is Real if its interval leaves out 0.
type Verdict struct {
	Lead     float64    `json:"lead"`
	Interval [2]float64 `json:"interval"`
	Real     bool       `json:"real"`
}

// Judge is for one of some comparisons, which share a 5% chance of taking luck for a difference.
// Between equal players each gap is as likely to have had the other sign, so the sum's variance is the sum of their squares.
func (l Lead) Judge(games, comparisons int) Verdict {
	z := math.Sqrt2 * math.Erfinv(1-0.05/float64(comparisons))
	// A wide gap is imagined each way, or a few lucky deals would pass for proof.
	imagined := 2 * max(1, l.widest*l.widest)
	lead, margin := float64(l.sum)/float64(games), z*math.Sqrt(float64(l.squares+imagined))/float64(games)
	return Verdict{lead, [2]float64{max(-1, lead-margin), min(1, lead+margin)}, math.Abs(lead) > margin}
}
