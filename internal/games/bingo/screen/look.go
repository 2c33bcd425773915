// Package screen shows bingo in a terminal: the caller's board, or one person's card.
package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// Look is how bingo appears in a terminal.
func Look() ui.Look {
	return ui.Look{
		Banner: func(ui.Layout) []paint.Text { return []paint.Text{title()} },
		Lines:  lines,
		Scene: func(controls ui.Controls) ui.Scene {
			return ui.SceneOf(&scene{&callerScene{board: board{controls: controls}}, controls})
		},
	}
}

type frame = game.FrameOf[bingo.View, bingo.Event]

// lines shows the whole position again when the pattern changes, since its name may not tell its shape.
func lines(f game.Frame, layout ui.Layout) []paint.Text {
	own := game.Narrow[bingo.View, bingo.Event](f)
	if slices.ContainsFunc(own.Events, func(e bingo.Event) bool { return e.Kind == bingo.Chosen }) {
		layout.AfterMove = false
	}
	return text.Lines(own.View, own.Viewer, layout)
}

// A scene is the caller's, until a frame shows that its viewer does not call.
type scene struct {
	ui.OwnScene[bingo.View, bingo.Event]
	controls ui.Controls
}

func (s *scene) Show(f frame) {
	if _, calling := s.OwnScene.(*callerScene); calling && !f.View.Calling {
		s.OwnScene = &cardScene{board: board{controls: s.controls}}
	}
	s.OwnScene.Show(f)
}

var shout = msg.New("BINGO!")

var titleInks = []paint.Colour{paint.Pink, paint.Orange, paint.Green, paint.Blue, paint.Violet}

func title() paint.Text { return paint.Tiles("BINGO", titleInks...) }

func withMargins(c *paint.Canvas) *paint.Canvas { return c.Region(1, 0, c.Width()-2, c.Height()) }

// dotted puts dots between those of some labels that say anything.
func dotted(labels ...paint.Text) (line paint.Text) {
	for i, label := range slices.DeleteFunc(labels, func(label paint.Text) bool { return label.Width() == 0 }) {
		if i > 0 {
			line = append(line, paint.Dim.Text(" · ")...)
		}
		line = append(line, label...)
	}
	return line
}

// arrows are the keys that move a cursor about a card.
func arrows(at *bingo.Square, shape bingo.Shape) []ui.Key {
	return []ui.Key{
		ui.LeftRight(msg.New("across"), func(by int) { at.Column = (at.Column + by + shape.Columns) % shape.Columns }),
		ui.UpDown(msg.New("down"), func(by int) { at.Row = (at.Row + by + shape.Rows) % shape.Rows }),
	}
}
