package bot

import "parlour/internal/games/uno"

// Easy is for a child to beat. It mostly plays at random, remembers nothing,
// never bluffs or challenges, and sometimes forgets to call.
type Easy struct {
	random Random
}

const (
	easyThinks  = 0.35
	easyForgets = 0.3
)

// Choose implements Player.
func (e *Easy) Choose(v *uno.View) uno.Move {
	switch {
	case canCatch(v):
		return catch
	case e.random.dice.Chance(easyThinks):
		return e.perhapsForget(sensible.choose(v, lack{}))
	}
	return e.perhapsForget(e.random.Choose(v))
}

// Interrupt implements Player.
func (e *Easy) Interrupt(v *uno.View) (uno.Move, bool) {
	if canCatch(v) {
		return catch, true
	}
	move, ok := e.random.Interrupt(v)
	return e.perhapsForget(move), ok
}

func (e *Easy) perhapsForget(move uno.Move) uno.Move {
	move.Calls = move.Calls && !e.random.dice.Chance(easyForgets)
	return move
}
