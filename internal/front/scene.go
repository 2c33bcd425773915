package front

import (
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/game"
)

// The sizes that a Scene is drawn at, from the least to the most.
const (
	MinSceneWidth  = 40
	MinSceneHeight = 13
	SceneWidth     = 80
	SceneHeight    = 21
)

// Roomy reports whether a scene's canvas has its full size, or lacks only what a status bar or a border takes.
func Roomy(c *paint.Canvas) bool { return c.Width() >= SceneWidth-2 && c.Height() >= SceneHeight-1 }

// A Scene is a game's full-screen picture. It turns keys and clicks into moves
// and keeps only what is not game state, such as a cursor.
type Scene interface {
	Draw(c *paint.Canvas)
	// Status says what can be done now, or how the game ended.
	Status() paint.Text
	// Keys lists the keys that work now, the most useful first.
	Keys() []Key
}

// A Stage is a Scene for views of type V.
type Stage[V game.View] interface {
	Scene
	// Show gives the scene what to draw from now on.
	Show(view V, frame Frame)
}

// A Revealer is a Stage that can show every seat's secrets, in the replay of a game that is over.
type Revealer[V game.View] interface {
	Reveal(views []V)
}

// A Holder is a Scene that can keep play waiting, while something is read.
type Holder interface {
	Holding() bool
}

// An Ender is a Scene with keys of its own for when the game is over.
type Ender interface {
	EndKeys() []Key
}

// Controls is what a Scene can ask of the screen around it.
type Controls interface {
	// Play makes a move, or shows why it was refused.
	Play(move string)
	// Ask has the player type an answer.
	Ask(question string, answer func(text string))
	// AskUnseen is Ask with the answer hidden from onlookers.
	AskUnseen(question string, answer func(text string))
	// Say shows a remark in place of the status, until the next key.
	Say(remark paint.Text)
	// Hint asks the coach for a move, says the answer, and passes it on.
	Hint(then func(Report))
	// Review shows the coach's review on a page of its own.
	Review()
	// Print asks for a file, and writes the round's printout to it.
	Print()
	// After calls a function later. While the scene is not on show, it waits.
	After(delay time.Duration, do func())
	// Pause is how long the player likes to see each automatic move for.
	Pause() time.Duration
	// Animates reports whether to draw frames that are only for show.
	Animates() bool
}

// AnyCharacter among a Key's Presses takes every character that no other key does.
const AnyCharacter = "any character"

// A Key is one thing that the keyboard can do. The footer and the help page are made from keys.
type Key struct {
	// Presses are Bubble Tea's names for the keys.
	Presses []string
	// A key with no Label works but is not listed.
	Label, Does string
	Do          func(press string)
	// Minor keys are the first to go from a narrow footer.
	Minor bool
}

// Press is the key for one action, labelled with the first of its presses.
func Press(does string, do func(), presses ...string) Key {
	return Key{Presses: presses, Label: presses[0], Does: does, Do: func(string) { do() }}
}

// Arrows is the key for two opposite arrows, which step by -1 and 1.
func Arrows(label, does string, step func(by int), back, forward string) Key {
	return Key{Presses: []string{forward, back}, Label: label, Does: does, Minor: true, Do: func(press string) {
		if press == back {
			step(-1)
		} else {
			step(1)
		}
	}}
}

// LeftRight is the key for the left and right arrows.
func LeftRight(does string, step func(by int)) Key {
	return Arrows("←→", does, step, "left", "right")
}

// UpDown is the key for the up and down arrows, which the mouse wheel also presses.
func UpDown(does string, step func(by int)) Key { return Arrows("↑↓", does, step, "up", "down") }
