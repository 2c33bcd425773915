package solver

import "slices"

// A lookahead searches for the plan that finds the most words of a family, by weight.
type lookahead struct {
	// widths says how many letters to try in a family of up to 100 words, up to 1,000, and more.
	// Games are lost in small families of look-alikes, which are also the cheapest to search.
	widths [3]int
	// work counts down the words that may still be looked at.
	work int
	// seen holds the families searched, by fingerprint and lives, since the same
	// letters in another order lead to the same family.
	seen map[uint64]int32
}

// mostWork bounds a search, and so the wait for a guess, without making the guess depend on a clock.
const mostWork = 6_000_000

func (a *lookahead) breadth(words int) int {
	switch {
	case words <= 100:
		return a.widths[0]
	case words <= 1000:
		return a.widths[1]
	}
	return a.widths[2]
}

// wins weighs the words of a family that can be found with some lives, by the best plan that the lookahead sees.
func (a *lookahead) wins(f family, tried letterSet, lives int) int {
	if lives == 0 {
		return 0
	}
	all := f.weight()
	if len(f) <= lives {
		return all // Each miss rules out at least one word.
	}
	if a.work -= len(f); a.work < 0 {
		return 0
	}
	key := uint64(lives)
	for i := range f {
		key += f[i].fingerprint
	}
	if wins, ok := a.seen[key]; ok {
		return int(wins)
	}
	counts, present := f.counts(tried)
	if present == 0 {
		return all // They differ only in accents or case.
	}
	best := 0
	for range a.breadth(len(f)) {
		l := commonest(&counts, present)
		if lives == 1 && int(counts[l]) <= best {
			break
		}
		best = max(best, a.winsAfter(f, l, tried, lives, best))
		// A letter that every word holds costs nothing, so no other can be better.
		if present &^= 1 << l; present == 0 || best == all || int(counts[l]) == all {
			break
		}
	}
	a.seen[key] = int32(best)
	return best
}

// winsAfter is wins for guessing a letter now. It gives up, with a low count, once it cannot beat a count.
func (a *lookahead) winsAfter(f family, l letter, tried letterSet, lives, toBeat int) int {
	tried |= 1 << l
	missed, hit := f.split(l)
	most := hit.weight() + a.wins(missed, tried, lives-1)
	for len(hit) > 0 && most > toBeat {
		var same family
		same, hit = hit.next()
		most -= same.weight() - a.wins(same, tried, lives)
	}
	return most
}

// safest returns the first of the likeliest letters that keeps as many of a
// family winnable as any does, by the widest search that there is work enough for.
func (f family) safest(likeliest []letter, tried letterSet, lives int) letter {
	best := likeliest[0]
	for _, widths := range [][3]int{{1, 1, 1}, {4, 3, 2}, {8, 5, 3}} {
		a := lookahead{widths: widths, work: mostWork, seen: map[uint64]int32{}}
		l, wins := a.choose(f, likeliest, tried, lives)
		if a.work < 0 {
			break
		}
		if best = l; wins == f.weight() && l == likeliest[0] {
			break
		}
	}
	return best
}

func (a *lookahead) choose(f family, likeliest []letter, tried letterSet, lives int) (best letter, most int) {
	// The letters that the search itself would try are included, so that its plans can be kept to.
	letters := slices.Clone(likeliest[:min(len(likeliest), mostWeighed)])
	counts, present := f.counts(tried)
	for n := a.breadth(len(f)); n > 0 && present != 0; n-- {
		l := commonest(&counts, present)
		if present &^= 1 << l; !slices.Contains(letters, l) {
			letters = append(letters, l)
		}
	}
	most = -1
	for _, l := range letters {
		if wins := a.winsAfter(f, l, tried, lives, most); wins > most {
			best, most = l, wins
		}
		if most == f.weight() || a.work < 0 {
			break
		}
	}
	return best, most
}
