package hangman

import (
	"cmp"
	"encoding/json"
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// TeamName is that of a race's team, by its number from 1.
func TeamName(team int) msg.Message {
	return msg.New([MostRaceTeams]msg.Pattern{"Owls", "Foxes", "Otters", "Bears", "Hares", "Seals", "Wolves", "Swans"}[team-1])
}

type wordReport struct {
	Word string `json:"word"`
	// Found and Missed count people, and Misses the lives that it cost them all.
	Found  int `json:"found"`
	Missed int `json:"missed"`
	Misses int `json:"misses"`
	place  int
}

type personReport struct {
	Name   string    `json:"name"`
	Team   string    `json:"team,omitempty"`
	Points int       `json:"points"`
	Words  []Attempt `json:"words"`
}

func (r *Race) wordReports() []wordReport {
	words := make([]wordReport, len(r.attempts))
	for i, attempts := range r.attempts {
		words[i] = wordReport{Word: r.dealt[i].setup.Word, place: i}
		for _, attempt := range attempts {
			if words[i].Misses += attempt.Misses; attempt.Result == Found {
				words[i].Found++
			} else if attempt.Result != Absent {
				words[i].Missed++
			}
		}
	}
	return words
}

// trouble lists the words that cost anybody anything, the worst first.
func (r *Race) trouble() []wordReport {
	words := slices.DeleteFunc(r.wordReports(), func(w wordReport) bool { return w.Missed+w.Misses == 0 })
	slices.SortStableFunc(words, func(a, b wordReport) int { return cmp.Or(b.Missed-a.Missed, b.Misses-a.Misses) })
	return words
}

// Missed implements game.Contest.
func (r *Race) Missed() json.RawMessage {
	again := RaceSetup{Alphabet: r.setup.Alphabet, Language: r.setup.Language}
	for _, w := range r.trouble() {
		if w.Missed > 0 {
			again.Words = append(again.Words, r.setup.Words[w.place])
		}
	}
	if again.Words == nil {
		return nil
	}
	return again.marshal()
}

// Report is for the host. One person's copy has none.
func (r *Race) Report(seats []game.Seat) (game.Report, bool) {
	words, trouble := r.wordReports(), r.trouble()
	all := game.Grid{Title: msg.New("Everybody, word by word"), Crossed: true, Head: []msg.Message{msg.New("Name"), msg.New("Points")}}
	if r.rules.Teams > 0 {
		all.Head = append(all.Head, msg.New("Team"))
	}
	all.Head = append(all.Head, msg.Each(words, func(w wordReport) msg.Message { return msg.Raw(w.Word) })...)
	people := make([]personReport, len(r.points))
	for seat, points := range r.points {
		people[seat] = personReport{Name: seats[seat].Name, Points: points, Words: []Attempt{}}
		row := []msg.Message{msg.Raw(seats[seat].Name), msg.Number(points)}
		if r.rules.Teams > 0 {
			people[seat].Team, row = TeamName(r.teamOf(seat)).String(), append(row, TeamName(r.teamOf(seat)))
		}
		for _, attempts := range r.attempts {
			people[seat].Words, row = append(people[seat].Words, attempts[seat]), append(row, attempts[seat].words())
		}
		all.Rows = append(all.Rows, row)
	}
	worst := game.Grid{Title: msg.New("The words that gave most trouble"), Head: []msg.Message{msg.New("Word"), msg.New("Not found by"), msg.New("Found by"), msg.New("Lives lost")}}
	for _, w := range trouble {
		worst.Rows = append(worst.Rows, []msg.Message{msg.Raw(w.Word), msg.Number(w.Missed), msg.Number(w.Found), msg.Number(w.Misses)})
	}
	people, all.Rows = slices.Delete(people, r.master, r.master+1), slices.Delete(all.Rows, r.master, r.master+1)
	facts, _ := game.Facts(struct { // Text and numbers cannot fail.
		Over    bool           `json:"over"`
		Words   []wordReport   `json:"words"`
		Players []personReport `json:"players"`
		Trouble []wordReport   `json:"trouble"`
	}{r.ended, words, people, trouble})
	return game.Report{Grids: []game.Grid{all, worst}, JSON: facts}, !r.setup.Alone
}

func (a Attempt) words() msg.Message {
	switch {
	case a.Result == Found && a.Misses == 0:
		return msg.New("found").In(msg.Good)
	case a.Result == Found:
		return msg.Plural(a.Misses, "found, {count} miss", "found, {count} misses")
	case a.Result == Missed:
		return msg.New("missed").In(msg.Bad | msg.Bold)
	case a.Result == Unfinished:
		return msg.New("unfinished").In(msg.Orange)
	}
	return msg.New("absent").In(msg.Dim)
}
