package table

import (
	"cmp"
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// score counts a game that is over: one for each member who has won it or, if none has, for the computer.
func (t *table) score() {
	winners, won := t.match.Winners(), false
	for i, m := range t.Members {
		if m.Seat != game.Onlooker && slices.Contains(winners, m.Seat) {
			t.Members[i].Wins++
			won = true
		}
	}
	if !won {
		t.ComputerWins++
	}
	t.Games++
	t.Scored, t.unsaved = true, true
}

// A Standing is one line of the score.
type Standing struct {
	// Name is "" for the computer.
	Name string
	Wins int
	You  bool
}

// Label is the name to show.
func (s Standing) Label() msg.Message {
	if s.Name == "" {
		return msg.New("Computer")
	}
	return msg.Raw(s.Name)
}

// Leaders lists at most some lines of the score, the best first, and counts those left out. If there are too many, they are
// of winners and of the person who is being told. It is empty until a game has been finished.
func (s State) Leaders(most int) (leaders []Standing, others int) {
	if s.Games == 0 {
		return nil, 0
	}
	for _, m := range s.People {
		if !m.HostOnly {
			leaders = append(leaders, Standing{m.Name, m.Wins, m.You})
		}
	}
	if leaders = append(leaders, s.Winners...); s.ComputerWins > 0 {
		leaders = append(leaders, Standing{Wins: s.ComputerWins})
	}
	slices.SortStableFunc(leaders, func(a, b Standing) int { return cmp.Compare(b.Wins, a.Wins) })
	if s.Contest { // A class must not be shown who has never won.
		leaders = slices.DeleteFunc(leaders, func(line Standing) bool { return line.Wins == 0 || line.Name == "" })
	}
	if len(leaders) <= most {
		return leaders, 0
	}
	all := len(leaders)
	leaders = slices.DeleteFunc(leaders, func(line Standing) bool { return line.Wins == 0 && !line.You })
	if you := slices.IndexFunc(leaders, func(line Standing) bool { return line.You }); you >= most && most > 1 {
		leaders[most-1] = leaders[you]
	}
	leaders = leaders[:min(most, len(leaders))]
	return leaders, all - len(leaders)
}

// WholeScore is the most of a score that leaves nobody out.
const WholeScore = 1000

// ShortScore is as much of one as is worth hearing often.
const ShortScore = 8

// Score says the Leaders in a line, or nothing if there are none.
func (s State) Score(most int) msg.Message {
	leaders, others := s.Leaders(most)
	if len(leaders) == 0 {
		return msg.Message{}
	}
	lines := msg.Each(leaders, func(line Standing) msg.Message {
		return msg.New("{name} {wins}").With("name", line.Label()).With("wins", msg.Number(line.Wins).In(msg.Yellow|msg.Bold)).In(msg.Whole)
	})
	if others > 0 {
		lines = append(lines, msg.New("{count} more").Int("count", others).In(msg.Whole))
	}
	return msg.New("Wins: {score}.").With("score", msg.List(lines...))
}
