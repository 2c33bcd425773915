package tui

import (
	"fmt"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/visit"
)

// replay steps through a saved game on that game's own scene.
type replay struct {
	app *App
	*visit.Replay
	told paint.Text // what the move on show did
}

// Replay shows a saved game from its start.
func (a *App) Replay(r *visit.Replay) {
	r.Round.Stage(onlooker{})
	screen := &replay{app: a, Replay: r}
	screen.seek(0)
	a.push(screen)
}

func (r *replay) seek(moves int) {
	frame, err := r.Seek(moves)
	if err != nil {
		r.app.complain(err)
		return
	}
	var told []paint.Text
	for _, report := range frame.Reports {
		told = append(told, report.Text)
	}
	const longest = 2 * maxWidth
	if last := len(told) - 1; r.Round.Moves() == 0 {
		told = told[last:] // The scene shows the deal.
	} else if paint.Join(told...).Width() > min(longest, 2*r.app.width)-30 && last > 1 {
		told = []paint.Text{told[0], told[last]}
	}
	r.told = paint.JoinWith(" ", told...)
}

func (r *replay) step(by int) { r.seek(r.Round.Moves() + by) }

func (r *replay) keys() []front.Key {
	const leap = 10
	return []front.Key{
		{Presses: []string{"left", "backspace"}, Label: "←", Does: "back", Do: func(string) { r.step(-1) }},
		{Presses: []string{"right", "space", "enter"}, Label: "→", Does: "on", Do: func(string) { r.step(1) }},
		front.UpDown("ten moves", func(by int) { r.step(by * leap) }),
		front.Arrows("home end", "jump", func(by int) { r.step(by * r.Saved.Moves()) }, "home", "end"),
		r.app.helpKey(r.Saved.Game, r.Saved.Options),
		r.app.backKey("leave"),
	}
}

func (r *replay) status() paint.Text {
	place := paint.Accent.Bold(fmt.Sprintf("Move %d of %d:", r.Round.Moves(), r.Saved.Moves()))
	return paint.JoinWith(" ", place, r.told)
}

func (r *replay) ink() paint.Colour { return r.Saved.Game.Ink }

func (r *replay) draw(c *paint.Canvas) {
	r.Round.Scene().Draw(c)
	c.OnClick(0, 0, c.Width()/2, c.Height(), func() { r.step(-1) })
	c.OnClick(c.Width()/2, 0, c.Width(), c.Height(), func() { r.step(1) })
}

// onlooker is the controls of a scene that is only watched.
type onlooker struct{}

func (onlooker) Play(string)                    {}
func (onlooker) Ask(string, func(string))       {}
func (onlooker) AskUnseen(string, func(string)) {}
func (onlooker) Say(paint.Text)                 {}
func (onlooker) Hint(func(front.Report))        {}
func (onlooker) Review()                        {}
func (onlooker) Print()                         {}
func (onlooker) After(time.Duration, func())    {}
func (onlooker) Pause() time.Duration           { return 0 }
func (onlooker) Animates() bool                 { return false }
