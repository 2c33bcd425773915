package tui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

func (a *App) sceneOf(kind game.Kind, controls ui.Controls) ui.Scene {
	look := a.looks[kind.Spec]
	if look.Scene != nil {
		return look.Scene(controls)
	}
	return &basicScene{controls: controls, kind: kind, look: look}
}

func (a *App) emblem(kind game.Kind) []paint.Text {
	if emblem := a.looks[kind.Spec].Emblem; emblem != nil {
		return emblem(ui.Layout{Language: a.player.Language(), Width: ui.SceneWidth, Art: true})
	}
	return nil
}

// basicScene is for a game that has none of its own: its news and its plain lines, over a button for each move.
type basicScene struct {
	ui.Ordinary
	controls ui.Controls
	kind     game.Kind
	look     ui.Look
	frame    game.Frame
	news     msg.Message
	bar      ui.ButtonBar
}

func (s *basicScene) Show(frame game.Frame) {
	s.frame = frame
	if len(frame.Events) > 0 {
		s.news = s.kind.Text.Tell(frame.Events[len(frame.Events)-1], frame)
	}
}

func (s *basicScene) buttons() []ui.Button {
	var buttons []ui.Button
	for _, move := range s.frame.Legal {
		buttons = append(buttons, ui.Button{Label: msg.Raw(move), Colour: paint.Good, Press: func() { s.controls.Play(move) }})
	}
	return buttons
}

func (s *basicScene) Draw(c *paint.Canvas) {
	page := drawHeading(c, front.Title(s.kind))
	lines := append(ui.LayoutOf(page).Wrap(s.news), s.look.Lines(s.frame, ui.LayoutOf(page))...)
	page.CentreEach(max(0, page.Height()-2-len(lines))/2, lines[:min(len(lines), page.Height()-2)])
	if !s.frame.Replay {
		s.bar.Draw(page, page.Height()-1, s.buttons(), true)
	}
}

func (s *basicScene) Status() paint.Text {
	if s.frame.Over() {
		return nil
	}
	return s.controls.Say(s.kind.Text.Prompt(s.frame).Text)
}

func (s *basicScene) Keys() []ui.Key {
	if len(s.frame.Legal) == 0 {
		return nil
	}
	return s.bar.Keys(s.buttons())
}
