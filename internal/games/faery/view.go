package faery

import "slices"

// View is what the player knows: everything but the balls to come.
type View struct {
	Board Board
	Rolls []Roll
	Ended bool
}

// Over implements game.View.
func (v View) Over() bool { return v.Ended }

// BallsLeft counts the rolls not yet used.
func (v View) BallsLeft() int { return Rolls - len(v.Rolls) }

// LastRoll returns the latest roll, if there has been one.
func (v View) LastRoll() (Roll, bool) {
	if len(v.Rolls) == 0 {
		return Roll{}, false
	}
	return v.Rolls[len(v.Rolls)-1], true
}

// View implements game.State.
func (g *Game) View(int) View {
	return View{Board: g.board, Rolls: slices.Clone(g.rolls), Ended: g.over()}
}

// Witness implements game.State. Events hold only balls that have been rolled.
func (*Game) Witness(_ int, e Event) Event { return e }
