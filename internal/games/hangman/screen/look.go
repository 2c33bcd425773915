// Package screen shows Hangman in a terminal.
package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// Look is how Hangman appears.
func Look() ui.Look {
	return ui.Look{
		Emblem: emblem, Picture: drawPicture,
		Banner: func(layout ui.Layout) []paint.Text { return []paint.Text{banner(layout.Language)} },
		Lines:  ui.LinesOf(text.Lines),
		Scene:  func(controls ui.Controls) ui.Scene { return ui.SceneOf(&withRaces{scene: &scene{controls: controls}}) },
	}
}

// banner is the game's sign.
func banner(in *msg.Language) paint.Text {
	return paint.Join(paint.Wood.Text(">>>>>>>>"), paint.Orange.Bold(in.String(msg.New("HANGMAN"))), paint.Wood.Text("<<<<<<<<<<"))
}

// emblem has no gallows, which some schools will not show.
func emblem(ui.Layout) []paint.Text {
	word := paint.Join(paint.Tiles("PU", paint.Good), paint.Tiles("__", paint.Night), paint.Tiles("LE", paint.Good))
	return append(paint.Beside(nil, 4, text.Cheering(false)), word)
}

func drawPicture(c *paint.Canvas) { c.Sketch(text.FigureArt(hangman.View{Won: true}), text.ArtWidth) }
