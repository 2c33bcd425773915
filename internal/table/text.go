package table

import (
	"parlour/internal/game"
	"parlour/internal/msg"
)

func (s State) names(holds func(Member) bool) []msg.Message {
	var names []msg.Message
	for _, m := range s.People {
		if holds(m) {
			names = append(names, msg.Raw(m.Name))
		}
	}
	return names
}

// Name is the stage in a player's word.
func (s Stage) Name() msg.Message {
	return msg.New(map[Stage]msg.Pattern{Waiting: "waiting", Playing: "playing", Over: "over", Closed: "closed"}[s])
}

// Summary says in a few words which table this is.
func (s State) Summary() msg.Message {
	summary := msg.New("{game} {code}, with nobody else yet")
	switch others := s.names(func(m Member) bool { return !m.You }); {
	case len(others) > 3:
		summary = msg.Plural(len(others)-1, "{game} {code}, with {name} and {count} other", "{game} {code}, with {name} and {count} others").
			With("name", others[0])
	case len(others) > 0:
		summary = msg.New("{game} {code}, with {names}").With("names", msg.And(others...))
	}
	return summary.With("game", s.Kind.Title.In(s.Kind.Colour|msg.Bold)).With("code", msg.Raw(s.Code).In(msg.Bold))
}

// TypeStart is the Advice for a host who plays by lines.
var TypeStart = msg.New("Type start when everybody is here.")

// Advice says what the table is waiting for before its first game, given what to tell a host who can start it.
func (s State) Advice(start msg.Message) msg.Message {
	if wanted := s.Seating.Least - s.Here(); wanted > 0 {
		return msg.Plural(wanted, "Waiting for {count} more person.", "Waiting for {count} more people.")
	} else if s.MayStart() {
		return start.In(msg.Bold)
	}
	return msg.New("Waiting for {host} to start the game.").With("host", msg.And(s.names(func(m Member) bool { return m.Host })...))
}

// Rematch says whom the next game is waiting for, to somebody who has asked for it. To others it says nothing.
func (s State) Rematch() msg.Message {
	if you, _ := s.You(); !you.Ready {
		return msg.Message{}
	}
	return msg.New("Waiting for {names}.").With("names", msg.And(s.names(func(m Member) bool { return m.Here && !m.Ready })...))
}

// SeatKept is for a member who is going away in the middle of things.
func (s State) SeatKept() msg.Message {
	if !s.Saved {
		return msg.New("This table is not being saved, so your seat is kept only until the server stops.")
	}
	return msg.New("Your seat is kept.")
}

// Roll lists everybody at the table, each with a word on how they stand. Before the
// first game it ends with the computer players who would make up the numbers.
func (s State) Roll() []msg.Message {
	var roll []msg.Message
	add := func(name string, notes ...msg.Message) {
		line := msg.Raw(name).In(msg.Bold)
		if all := msg.List(notes...); !all.IsZero() {
			line = msg.New("{name} <em>({notes})</em>").With("name", line).With("notes", all).Em(msg.Dim)
		}
		roll = append(roll, line)
	}
	when := func(holds bool, note msg.Pattern) (m msg.Message) {
		if holds {
			m = msg.New(note)
		}
		return m
	}
	for _, m := range s.People {
		add(m.Name, when(m.You, "you"), when(m.Host && s.Stage == Waiting, "host"), when(!m.Here, "away"),
			when(m.Seat == game.Onlooker && s.Stage == Playing, "next game"), when(m.Ready, "ready"))
	}
	for _, name := range s.Onlookers {
		add(name, msg.New("watching"))
	}
	for seat := max(1, s.Here()); s.Stage == Waiting && seat < s.Seating.Seats; seat++ {
		roll = append(roll, msg.New("Computer ({level})").With("level", s.Seating.Filler).In(msg.Dim))
	}
	return roll
}
