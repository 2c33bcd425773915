// Package ui is what games and the terminal's front ends both draw with. It is how
// they meet without knowing each other: a game gives a Look, and is given Controls.
package ui

import (
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Look is how a game appears in a terminal.
type Look struct {
	// Emblem is its picture in the menu, and Banner its title in plain mode.
	Emblem, Banner func(Layout) []paint.Text
	// Picture, if set, fills a canvas in place of the emblem on a large screen.
	Picture func(*paint.Canvas)
	// Ink, if set, is the colour of its text on a dark terminal.
	Ink paint.Colour
	// Lines shows a position in plain mode. LinesOf makes it.
	Lines func(game.Frame, Layout) []paint.Text
	// Scene, which SceneOf makes, shows the game in full screen. Without one, it gets its Lines and a button for each move.
	Scene func(Controls) Scene
	// Trophies, if set and if it fits, is drawn in place of the bars of the game's first chart.
	Trophies func(game.Totals, Layout) []paint.Text
}

// Looks holds each game's look.
type Looks map[*game.Spec]Look

// Layout says how some lines are to be laid out, and for whom.
type Layout struct {
	Language *msg.Language
	Width    int
	// Art is false when pictures must be told in words.
	Art bool
	// AfterMove is set when the position was on show before the last move, so
	// that what has not changed may be left out.
	AfterMove bool
}

// LayoutOf is the layout for lines that will be drawn on a canvas.
func LayoutOf(c *paint.Canvas) Layout {
	return Layout{Language: c.Language(), Width: c.Width(), Art: true}
}

// Say words a message for the reader.
func (l Layout) Say(m msg.Message) paint.Text { return paint.Say(l.Language, m) }

// Wrap words a message as a paragraph.
func (l Layout) Wrap(m msg.Message) []paint.Text { return l.Say(m).Wrap(l.Width) }

// SayEach makes a paragraph of each message that says anything.
func (l Layout) SayEach(paragraphs ...msg.Message) (lines []paint.Text) {
	for _, m := range paragraphs {
		if !m.IsZero() {
			lines = append(lines, l.Wrap(m)...)
		}
	}
	return lines
}

// LinesOf makes a Look's Lines of a function that takes a game's own view.
func LinesOf[V game.View](lines func(V, game.Viewer, Layout) []paint.Text) func(game.Frame, Layout) []paint.Text {
	return func(f game.Frame, layout Layout) []paint.Text {
		return lines(game.Narrow[V, game.Event](f).View, f.Viewer, layout)
	}
}
