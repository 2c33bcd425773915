package table

import (
	"parlour/internal/game"
	"parlour/internal/msg"
)

// A RollLine tells of somebody at a table.
type RollLine struct {
	// Name is "" for a computer player, or the rest of a crowd.
	Name string
	Text msg.Message
	// Absent is set for anybody who would not be playing.
	Absent bool
}

// Roll is the words of the RollLines.
func (s State) Roll() []msg.Message {
	return msg.Each(s.RollLines(), func(line RollLine) msg.Message { return line.Text })
}

// RollLines lists everybody at the table, each with a word on how they stand. In the
// lobby it ends with the computer players who would make up the numbers.
func (s State) RollLines() []RollLine {
	var roll []RollLine
	add := func(name string, absent bool, notes ...msg.Message) {
		line := msg.Raw(name).In(msg.Bold)
		if all := msg.List(notes...); !all.IsZero() {
			line = msg.New("{name} <em>({notes})</em>").With("name", line).With("notes", all).Em(msg.Dim)
		}
		roll = append(roll, RollLine{name, line, absent})
	}
	when := func(holds bool, note msg.Pattern) (m msg.Message) {
		if holds {
			m = msg.New(note)
		}
		return m
	}
	for _, m := range s.People {
		add(m.Name, !m.Here, when(m.You, "you"), when(m.Host, "host"), when(m.HostOnly, "not playing"), when(!m.Here, "away"),
			when(m.Seat == game.Onlooker && s.Stage == Playing && !m.HostOnly, "next game"), when(m.Ready, "ready"))
	}
	if s.Crowd {
		roll = append(roll, RollLine{Text: msg.New("Many more are here.").In(msg.Dim)})
	}
	for _, name := range s.Onlookers {
		add(name, true, msg.New("watching"))
	}
	for seat := max(s.Seating.Least, s.Here()); s.Stage == Waiting && seat < s.Seating.Size(max(s.Seating.Least, s.Here())); seat++ {
		roll = append(roll, RollLine{Text: msg.New("Computer ({level})").With("level", s.Seating.Filler).In(msg.Dim)})
	}
	return roll
}

// Company says the Roll in a sentence.
func (s State) Company() msg.Message {
	return msg.New("At table {code}: {people}.").Str("code", s.Code).With("people", msg.List(s.Roll()...))
}
