package table

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Control is an order as a screen offers it.
type Control struct {
	Order
	Label, Help msg.Message
	// Sure, if set, is asked first, since the order cannot be undone.
	Sure msg.Message
}

func control(verb, of string, label, help msg.Pattern) Control {
	return Control{Order: Order{Verb: verb, Of: of}, Label: msg.New(label).Str("name", of), Help: msg.New(help).Str("name", of)}
}

func either(holds bool, then, otherwise Control) Control {
	if holds {
		return then
	}
	return otherwise
}

// CloseDoor closes the table of an occasion.
var CloseDoor = Control{
	Order: Order{Verb: End}, Label: msg.New("Stop play by phone"), Help: msg.New("The game goes on, with the cards on paper."),
	Sure: msg.New("Stop play by phone? Everybody on a phone loses their book."),
}

// Controls lists what the person who is being told can do to the table now, apart from choosing its next game.
func (s State) Controls() (controls []Control) {
	if !s.YouHost() {
		return nil
	}
	if lead, ok := s.Lead(); ok {
		controls = append(controls, lead)
	}
	if s.Stage != Waiting && !s.Occasion {
		controls = append(controls, either(s.Paused,
			control(Continue, "", "Continue", "Play goes on, with a whole turn on the clock."),
			control(Pause, "", "Pause", "Nobody can move, and the clock stops.")))
	}
	if s.Occasion {
		controls = append(controls, CloseDoor)
	} else if s.Stage == Playing {
		end := control(End, "", "End this game", "It does not count, and everybody goes back to the lobby.")
		if s.Contest {
			end.Help = msg.New("The results so far are kept.")
		}
		end.Sure = msg.New("End this game for everybody?")
		controls = append(controls, end)
	}
	controls = append(controls,
		either(s.Locked,
			control(Unlock, "", "Unlock the table", "Anybody with the code can come again."),
			control(Lock, "", "Lock the table", "Nobody new can come.")),
		either(s.FriendlyNames,
			control(Names, typed, "Use typed names", "People go by the names that they gave."),
			control(Names, friendly, "Use friendly names", "The table gives everybody a name, such as Merry Otter.")),
		either(s.Reactions,
			control(Reactions, off, "Turn reactions off", "Nobody can send one."),
			control(Reactions, on, "Turn reactions on", "People can send a few friendly words or an emoji.")))
	for _, name := range s.Banned {
		controls = append(controls, control(Unban, name, "Unban {name}", "{name} may come back."))
	}
	return controls
}

// Lead is what the host of a race is most likely to want now: to move it on or, after it, to play what was missed.
func (s State) Lead() (Control, bool) {
	switch {
	case s.Desk == nil, s.Paused, !s.Contest:
	case s.Stage == Playing:
		return Control{Order: Order{Verb: Next}, Label: s.Desk.Step, Help: msg.New("Nobody is waited for any longer.")}, true
	case s.Desk.Missed != nil:
		return control(Missed, "", "Play the missed words", "Another race begins, of the words that somebody did not find."), true
	}
	return Control{}, false
}

// ControlsOver lists what they can do about somebody at the table. Rename needs its To.
func (s State) ControlsOver(name string) []Control {
	if !s.YouHost() {
		return nil
	}
	controls := append(s.pairings(name), control(Rename, name, "Rename", "The new name is only for this table."))
	i := slices.IndexFunc(s.People, func(m Member) bool { return m.Name == name })
	if i >= 0 && s.People[i].You {
		return controls
	} else if !s.Occasion && (i < 0 || s.People[i].Here) {
		hand := control(HandOver, name, "Make host", "You are no longer in charge.")
		hand.Sure = msg.New("Hand the table over to {name}?").Str("name", name)
		controls = append(controls, hand)
	}
	return append(controls,
		control(Remove, name, "Remove", "The computer takes their seat. They may come back."),
		control(Ban, name, "Ban", "They are removed, and cannot come back."))
}

// An Opening is how a table is to be run, whatever its game.
type Opening struct{ HostOnly, FriendlyNames bool }

// Options declares its flags and its rows.
func (o *Opening) Options() game.Options {
	return game.Options{
		{
			Name: "host-only", Type: game.Switch(&o.HostOnly), Usage: "run the table without a seat",
			Label: msg.New("Host only"), Help: msg.New("You run the table and do not play."),
		},
		{
			Name: "friendly-names", Type: game.Switch(&o.FriendlyNames), Usage: "have the table give out names, in place of typed ones",
			Label: msg.New("Friendly names"), Help: msg.New("The table gives everybody a name, such as Merry Otter."),
		},
	}
}
