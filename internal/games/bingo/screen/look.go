// Package screen shows bingo in a terminal: the caller's board, or one person's card.
package screen

import (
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
		Lines:  ui.LinesOf(text.Lines),
		Scene: func(controls ui.Controls) ui.Scene {
			return ui.SceneOf(&scene{&callerScene{controls: controls}, controls})
		},
	}
}

type frame = game.FrameOf[bingo.View, bingo.Event]

// A scene is the caller's, until a frame shows that the cards are on screens.
type scene struct {
	ui.OwnScene[bingo.View, bingo.Event]
	controls ui.Controls
}

func (s *scene) Show(f frame) {
	if _, calling := s.OwnScene.(*callerScene); calling && f.View.OnScreens {
		s.OwnScene = &cardScene{controls: s.controls}
	}
	s.OwnScene.Show(f)
}

var shout = msg.New("BINGO!")

func title() paint.Text {
	return paint.Tiles("BINGO", paint.Pink, paint.Orange, paint.Green, paint.Blue, paint.Violet)
}

func withMargins(c *paint.Canvas) *paint.Canvas { return c.Region(1, 0, c.Width()-2, c.Height()) }
