package bingo

import (
	"cmp"
	"slices"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/msg"
)

type winnerReport struct {
	Card    int     `json:"card"`
	Name    string  `json:"name,omitempty"`
	Pattern Pattern `json:"pattern"`
	Prize   string  `json:"prize,omitempty"`
	Call    int     `json:"call"`
	Ball    string  `json:"ball"`
}

type roundReport struct {
	Round   int            `json:"round"`
	Name    string         `json:"name"`
	Calls   int            `json:"calls"`
	Winners []winnerReport `json:"winners"`
}

type clueReport struct {
	Clue string `json:"clue"`
	Word string `json:"word"`
	// Had counts those whose screens had the word, and Missed names those who did not find it.
	Had    int      `json:"had"`
	Missed []string `json:"missed"`
}

func (s *State) hasResults() bool {
	return slices.ContainsFunc(s.rounds, func(r round) bool { return len(r.wins) > 0 && !s.rules.OnScreens || len(r.tallies) > 0 })
}

func (s *State) roundReports(seats []game.Seat) (reports []roundReport) {
	v := s.View(s.Caller())
	for _, r := range s.rounds[:s.number] {
		report := roundReport{r.number, RoundName(r.number, r.Name).String(), len(r.called), []winnerReport{}}
		for i, first := range r.wins {
			if slices.IndexFunc(r.wins, func(w win) bool { return w.pattern == first.pattern }) < i {
				continue
			}
			for _, w := range r.winsOf(first.pattern) {
				report.Winners = append(report.Winners, winnerReport{w.card, v.HolderOf(w.card, seats), w.pattern, r.prizeFor(w.pattern), w.since, r.called[w.since-1]})
			}
		}
		reports = append(reports, report)
	}
	return reports
}

// clueReports lists the clues that anybody missed, first those that the greatest share did.
func (s *State) clueReports(seats []game.Seat) []clueReport {
	reports := []clueReport{}
	for _, r := range s.rounds {
		for _, t := range r.tallies {
			i := slices.IndexFunc(reports, func(c clueReport) bool { return c.Word == t.ball })
			if i < 0 {
				i, reports = len(reports), append(reports, clueReport{Clue: s.setup.Clues[t.ball], Word: t.ball})
			}
			reports[i].Had += t.had
			for _, seat := range t.missed {
				reports[i].Missed = append(reports[i].Missed, seats[seat].Name)
			}
		}
	}
	reports = slices.DeleteFunc(reports, func(c clueReport) bool { return c.Missed == nil })
	slices.SortStableFunc(reports, func(a, b clueReport) int {
		return cmp.Or(len(b.Missed)*a.Had-len(a.Missed)*b.Had, len(b.Missed)-len(a.Missed))
	})
	return reports
}

// Report lists each round's winners, and the clues that were missed. When the computer calls, there is one only for the sake of those.
func (s *State) Report(seats []game.Seat) (game.Report, bool) {
	rounds, clues := s.roundReports(seats), s.clueReports(seats)
	winners := game.Grid{Title: msg.New("The winners"), Head: []msg.Message{
		msg.New("Round"), msg.New("Pattern"), msg.New("Prize"), msg.New("Card"), msg.New("Name"), msg.New("Ball"), msg.New("noun::Call"),
	}}
	for _, r := range rounds {
		round := msg.Number(r.Round)
		if given := s.rounds[r.Round-1].Name; len(s.rounds) > 1 || given != "" {
			round = msg.New("{round}, {name}").Int("round", r.Round).With("name", RoundName(r.Round, given))
		}
		for _, w := range r.Winners {
			winners.Rows = append(winners.Rows, []msg.Message{
				round, w.Pattern.Title().Capital(), msg.Raw(w.Prize), msg.Raw(strconv.Itoa(w.Card)), msg.Raw(w.Name), msg.Raw(Spoken(s.style.Kind, w.Ball)), msg.Number(w.Call),
			})
		}
	}
	missed := game.Grid{Title: msg.New("The clues that were missed"), Head: []msg.Message{msg.New("Clue"), msg.New("Word"), msg.New("Missed by"), msg.New("Who")}}
	for _, c := range clues {
		const mostNames = 30
		share := msg.New("{missed} of {had}").Int("missed", len(c.Missed)).Int("had", c.Had)
		names := slices.Compact(slices.Sorted(slices.Values(c.Missed)))
		missed.Rows = append(missed.Rows, []msg.Message{msg.Raw(c.Clue), msg.Raw(c.Word), share, msg.List(msg.Each(names[:min(len(names), mostNames)], msg.Raw)...)})
	}
	facts, _ := game.Facts(struct { // Text and numbers cannot fail.
		Over   bool          `json:"over"`
		Rounds []roundReport `json:"rounds"`
		Missed []clueReport  `json:"missed"`
	}{s.ended, rounds, clues})
	return game.Report{Title: s.setup.Title, Grids: []game.Grid{winners, missed}, JSON: facts}, !s.rules.OnScreens || s.hasResults()
}
