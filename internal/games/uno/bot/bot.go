// Package bot holds UNO's computer players. Each is given a view and its
// events, as a person in its seat would be, and so sees no hidden card.
package bot

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// A Player chooses moves for one seat. It can play game after game.
type Player interface {
	// Choose returns a legal move for the seat that play is waiting for.
	Choose(view *uno.View) uno.Move
	// Interrupt returns a legal move to make out of turn, if the player wants one.
	Interrupt(view *uno.View) (uno.Move, bool)
}

// An Observer is a Player with a memory.
type Observer interface {
	// Observe tells the player of an event, as its seat witnessed it.
	Observe(event uno.Event)
}

// A Level is a kind of computer player.
type Level struct {
	// Name is typed and stored. Label and About are for people to read.
	Name         string
	Label, About msg.Message
	// Searches is set for a player whose every move takes real work.
	Searches bool
	// New returns a player whose luck all comes from the dice.
	New func(dice *uno.Dice) Player
}

// Levels lists the computer players, weakest first.
func Levels() []Level {
	return []Level{
		{
			Name: "random", Label: msg.New("random"), About: msg.New("Plays any card that fits, and never bluffs."),
			New: func(d *uno.Dice) Player { return &Random{d} },
		},
		{
			Name: "easy", Label: msg.New("easy"), About: msg.New("Thinks only now and then, and may forget to call."),
			New: func(d *uno.Dice) Player { return &Easy{Random{d}} },
		},
		{
			Name: "normal", Label: msg.New("normal"), About: msg.New("Saves wild cards, exchanges, bluffs and challenges."),
			New: func(d *uno.Dice) Player { return &Normal{dice: d} },
		},
		{
			Name: "hard", Label: msg.New("hard"), About: msg.New("Remembers every card, and plays out each choice in its head."),
			New: func(d *uno.Dice) Player { return NewHard(d, PlayBudget) }, Searches: true,
		},
	}
}

// Find returns the level with a name.
func Find(name string) (Level, bool) {
	for _, level := range Levels() {
		if level.Name == name {
			return level, true
		}
	}
	return Level{}, false
}

// AtTable seats a player of the level at a table, where moves are text.
func (l Level) AtTable(seed uint64) game.Bot[uno.MatchView, uno.Event] {
	dice := &uno.Dice{}
	dice.Seed(seed)
	return seated{l.New(dice)}
}

type seated struct{ player Player }

func (s seated) Move(view uno.MatchView, events []uno.Event) string {
	if observer, ok := s.player.(Observer); ok {
		for _, event := range events {
			observer.Observe(event)
		}
	}
	if view.ToAct() {
		return s.player.Choose(&view.View).String()
	}
	if move, ok := s.player.Interrupt(&view.View); ok {
		return move.String()
	}
	return ""
}

var catch = uno.Move{Action: uno.Catch}

func canCatch(v *uno.View) bool { return v.Exposed != 0 && v.Allows(catch) }

// honestCards is the set of cards that can be played without bluffing.
func honestCards(v *uno.View) uno.Set {
	playable := v.Playable()
	if playable.Has(uno.WildDrawFour) && v.WouldBluff() {
		playable &^= uno.WildDrawFour.Set()
	}
	return playable
}

// holdBack is the move of a player who puts no card down.
func holdBack(v *uno.View) uno.Move {
	switch {
	case v.Phase == uno.Answering:
		return uno.Move{Action: uno.Accept}
	case v.Phase == uno.Playing && v.CanDraw():
		return uno.Move{Action: uno.Draw}
	}
	return uno.Move{Action: uno.Pass}
}
