package ui

import (
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// The least size that a Scene is drawn at, and its usual one.
const (
	MinSceneWidth  = 40
	MinSceneHeight = 13
	SceneWidth     = 80
	SceneHeight    = 21
)

// UsualSize is the Size of a scene that has no larger art.
func UsualSize(width, height int) (int, int) { return min(width, SceneWidth), min(height, SceneHeight) }

// Roomy reports whether a scene's canvas has its usual size or more, or lacks only what a status bar or a border takes.
func Roomy(c *paint.Canvas) bool { return c.Width() >= SceneWidth-2 && c.Height() >= SceneHeight-1 }

// A Scene is one game's full-screen picture. It turns keys and clicks into moves
// and keeps only what is not game state, such as a cursor.
type Scene = OwnScene[game.View, game.Event]

// An OwnScene is a Scene that is shown frames in its game's own types.
type OwnScene[V game.View, E game.Event] interface {
	// Show gives the scene what to draw from now on. It is called for each change of position
	// or of viewer, with the events that this viewer has not been shown. When somebody goes away
	// or comes back, it is called with the same position and no events.
	Show(frame game.FrameOf[V, E])
	// Size says how much of the room there is the scene can fill. It is drawn in the middle, at that size or, at a table, a row less.
	Size(width, height int) (int, int)
	Draw(c *paint.Canvas)
	// Status says what can be done now, or how the game ended.
	Status() paint.Text
	// Keys lists the keys that work now, the most useful first, and EndKeys those for when the game is over.
	Keys() []Key
	EndKeys() []Key
	// Holding reports whether play should wait while something is read.
	Holding() bool
}

// Ordinary can be embedded in a scene that never holds play up, has no keys for the end, and has no larger art.
type Ordinary struct{}

// Size implements Scene.
func (Ordinary) Size(width, height int) (int, int) { return UsualSize(width, height) }

// EndKeys implements Scene.
func (Ordinary) EndKeys() []Key { return nil }

// Holding implements Scene.
func (Ordinary) Holding() bool { return false }

// SceneOf makes a Scene of a game's own.
func SceneOf[V game.View, E game.Event](own OwnScene[V, E]) Scene { return narrowing[V, E]{own} }

type narrowing[V game.View, E game.Event] struct{ OwnScene[V, E] }

func (n narrowing[V, E]) Show(frame game.Frame) { n.OwnScene.Show(game.Narrow[V, E](frame)) }

// Controls is what a Scene can ask of the screen around it.
type Controls interface {
	// Say words a message for the player.
	Say(m msg.Message) paint.Text
	// Play makes a move, or shows why it was refused. A move that is made has been shown to the scene when Play returns.
	Play(move string)
	// Ask has the player type an answer.
	Ask(question msg.Message, answer func(text string))
	// AskUnseen is Ask with the answer hidden from onlookers.
	AskUnseen(question msg.Message, answer func(text string))
	// Remark shows a message in place of the status, until the next key.
	Remark(m msg.Message)
	// Hint asks the coach, shows the answer, and passes on its move.
	Hint(then func(move string))
	// Review shows the coach's review on a page of its own.
	Review()
	// Print asks for a file, and writes the game's printout to it, from the card with some number on.
	Print(first int)
	// Results shows the game's results on a page of their own.
	Results()
	// After calls a function later. While the scene is not on show, it waits.
	After(delay time.Duration, do func())
	// Pause is how long the player likes to see each automatic move for.
	Pause() time.Duration
	// Animates reports whether to draw frames that are only for show.
	Animates() bool
}

// A Repeater does something again and again in a scene, until it is paused.
type Repeater struct {
	On   bool
	runs int // counts starts and pauses; only the latest run goes on
}

// Toggle pauses the repeater, or starts it with a first step at once. It stops when a step reports false.
func (r *Repeater) Toggle(controls Controls, interval func() time.Duration, step func() bool) {
	r.On = !r.On
	r.runs++
	run := r.runs
	var next func()
	next = func() {
		if r.On && run == r.runs {
			if r.On = step(); r.On {
				controls.After(interval(), next)
			}
		}
	}
	next()
}
