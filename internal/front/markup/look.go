// Package markup is what games and the browser's front end both draw with. It is how they
// meet without knowing each other: a game gives a Look, and is given a Scene to draw.
//
// A game has no script of its own. These names and attributes are all that the page's script acts on:
//
//	<button name="move" value="play r5">   makes a move. It is disabled unless the scene Allows that
//	<button name="verb" value="guess">     in a form, makes the move of its value and each input called "text"
//	<input type="hidden" data-unticked>    straight after a checkbox, is sent in its place while that is not ticked
//	<button name="ask" value="hint">       asks the coach
//	<button name="note" value="auto=on">   changes one of the scene's Notes; "auto=" removes it
//	<button name="set" value="pace=fast">  changes one of the player's settings
//	data-opens="ID"   on a button, opens the Dialog with that id
//	data-key="Space r" on a button, has each of those keys press it, while it is enabled and in sight
//	data-auto="900"   on a button, presses it after that many milliseconds, unless the position, or its own data-at, changes
//	data-copies="ID"  on a button, copies that element's text, and then says the button's data-done
//	data-first        on a button, draws the focus when what had it has gone
//	data-sound="good" sounds when its element first appears: tap, card, roll, good, bad or chime
//	data-says="B 12"  is spoken when its element first appears. Its data-lacking is shown if the device has no voice
//	data-calls        on one data-says element with an id, has it spoken in its lang after a chime, by only one window of a
//	                  browser, and not as a page loads. Its data-untouched is shown if the page must be clicked first
//	data-device="calls" on a button, is the switch for that, which is kept on the device
//	data-moves        on an element with an id, has it glide when it changes place
//	data-from="ID"    on an element with an id, has it fly in from where that other element was
//
// The script keeps an element from one position to the next by its id, or else by its place. So an
// element with a new id is new, and a CSS animation on it runs once.
package markup

import (
	"slices"
	"time"

	"github.com/a-h/templ"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Look is how a game appears in a browser. With the zero Look, it gets its events in words and a button for each move.
type Look struct {
	// Name is the class of the game's pages.
	Name string
	// Style is its CSS, and Art the SVG symbols that its pages can use. Emblem is a whole SVG file, for the menu.
	Style, Art, Emblem string
	// Settings are the game's own.
	Settings []game.Setting
	// Draw, which DrawOf makes, shows a position.
	Draw func(Scene) Picture
	// Trophies, if set, is drawn in place of the bars of the game's first chart.
	Trophies func(game.Totals) templ.Component
}

// Looks holds each game's look.
type Looks map[*game.Spec]Look

// A Picture is a position, ready to show.
type Picture struct {
	// Body fills the scene, which is a CSS size container.
	Body templ.Component
	// Status says in a sentence what can be done now, or how the game ended.
	Status msg.Message
	// Turn is set if play is waiting for the viewer, and Cheer if the game has ended in a win to celebrate.
	Turn, Cheer bool
	// Hush keeps the latest events from being read out until it is cleared, for they tell what the picture holds back.
	Hush bool
	// Hold has the computer players wait while something is read. Nothing holds up a table.
	Hold bool
}

// A Scene is what a game is drawn from.
type Scene = SceneOf[game.View, game.Event]

// SceneOf is a Scene in one game's own types. Its Events are the latest few, whether or not they have
// been shown before. It has no Legal moves in a replay or on the big screen.
type SceneOf[V game.View, E game.Event] struct {
	game.FrameOf[V, E]
	Page
}

// Allows reports whether a move is legal.
func (s SceneOf[V, E]) Allows(move string) bool { return slices.Contains(s.Legal, move) }

// Acts reports whether the viewer has a seat in a game that is going on, and so has any use for buttons.
func (s SceneOf[V, E]) Acts() bool { return s.Plays() && !s.Replay && !s.Over() }

// Page is what a scene knows besides its frame.
type Page struct {
	// Big is set on the big screen, which is an onlooker's and is read from across a room.
	Big bool
	// Notes hold what is not game state, such as whether calling is timed. At home the big screen shares them.
	Notes map[string]string
	// Hint is the move that the coach has suggested in this position, if any.
	Hint string
	// Paused is set while a table's host has stopped play, which leaves no Legal move.
	Paused bool
	// Pause is how long the player likes to see each automatic move for.
	Pause time.Duration
	// Setting returns the value of one of the Look's.
	Setting func(game.Setting) string
	// Printout is the address of the game's, if it has one.
	Printout string
	// Results is the address of the game's, for somebody who may see them.
	Results string
	// WayIn is set for a big screen while people can join by phone. It draws a QR code, with the address and the code, and fills the box that it is put in.
	WayIn templ.Component
}

// DrawOf makes a Look's Draw of a function that takes a game's own types.
func DrawOf[V game.View, E game.Event](draw func(SceneOf[V, E]) Picture) func(Scene) Picture {
	return func(s Scene) Picture { return draw(SceneOf[V, E]{game.Narrow[V, E](s.FrameOf), s.Page}) }
}
