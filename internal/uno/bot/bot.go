// Package bot holds UNO's computer players. Each is given a view and its
// events, as a person in its seat would be, and so sees no hidden card.
package bot

import (
	"math/rand/v2"

	"parlour/internal/game"
	"parlour/internal/uno"
)

// A Player chooses moves for one seat.
type Player interface {
	// Observe tells the player of an event, as its seat witnessed it.
	Observe(event uno.Event)
	// Choose returns a legal move for a seat that is to act.
	Choose(view *uno.View) uno.Move
}

// A Level is a kind of computer player.
type Level struct {
	Name  string
	About string
	New   func(random *rand.Rand) Player
}

// Levels lists the computer players, weakest first.
func Levels() []Level {
	return []Level{
		{"random", "Plays any card that fits, and never bluffs.", func(r *rand.Rand) Player { return &Random{r} }},
		{"normal", "Saves wild cards, exchanges, bluffs and challenges.", func(r *rand.Rand) Player { return &Normal{random: r} }},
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

// AtTable lets a player sit at a table, where moves are text.
func AtTable(p Player) game.Bot[uno.MatchView, uno.Event] { return seated{p} }

type seated struct{ player Player }

func (s seated) Move(view uno.MatchView, events []uno.Event) string {
	for _, event := range events {
		s.player.Observe(event)
	}
	return s.player.Choose(&view.View).String()
}

// honestCards is the set of cards that can be played without bluffing.
func honestCards(v *uno.View) uno.Set {
	playable := v.Playable()
	if playable.Has(uno.WildDrawFour) && v.WouldBluff() {
		return playable &^ uno.WildDrawFour.Set()
	}
	return playable
}

// drawOrPass is the move of a player who puts no card down.
func drawOrPass(v *uno.View) uno.Move {
	if v.Phase == uno.Playing && v.CanDraw() {
		return uno.Move{Action: uno.Draw}
	}
	return uno.Move{Action: uno.Pass}
}
