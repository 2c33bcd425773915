package tui

import (
	"slices"
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
)

// replay steps through a saved game on that game's own scene.
type replay struct {
	app *App
	*match.Replay
	scene ui.Scene
	frame game.Frame // on show, whose events are the last move's
}

// Replay shows a saved game from its start.
func (a *App) Replay(m *match.Match) {
	r := &replay{app: a, Replay: m.Replay()}
	if err := r.seek(0); err != nil {
		a.Complain(err)
		return
	}
	a.push(r)
}

func (r *replay) size(width, height int) (int, int) { return r.scene.Size(width, height) }

func (r *replay) seek(moves int) error {
	if r.scene == nil || moves <= r.frame.Moves {
		r.scene, r.frame = r.app.sceneOf(r.Match.Kind, onlooker{r.app}), game.Frame{}
	}
	// The scene is shown the position before too, so that it can tell what the last move did.
	for at := max(0, moves-1); at <= moves; at++ {
		frame, err := r.Frame(at, r.frame.First+len(r.frame.Events))
		if err != nil {
			return err
		}
		r.frame = frame
		r.scene.Show(frame)
	}
	return nil
}

func (r *replay) step(by int) { r.app.Complain(r.seek(max(0, min(r.frame.Moves+by, r.Moves)))) }

func (r *replay) keys() []ui.Key {
	const leap = 10
	return []ui.Key{
		{Presses: []string{"left", "backspace"}, Label: msg.Raw("←"), Does: msg.New("back"), Do: func(string) { r.step(-1) }},
		{Presses: []string{"right", "space", "enter"}, Label: msg.Raw("→"), Does: msg.New("forwards::on"), Do: func(string) { r.step(1) }},
		ui.UpDown(msg.New("ten moves"), func(by int) { r.step(by * leap) }),
		ui.Arrows("home end", msg.New("jump"), func(by int) { r.step(by * r.Moves) }, "home", "end"),
		r.app.helpKey(r.Match.Kind, func() game.Config { return r.Match.Config }),
		r.app.backKey("leave"),
	}
}

func (r *replay) status() paint.Text {
	var told []paint.Text
	for _, event := range r.frame.Events {
		told = append(told, r.app.say(r.Match.Kind.Text.Tell(event, r.frame)))
	}
	if last := len(told) - 1; r.frame.Moves == 0 {
		told = told[max(0, last):] // The scene shows the deal.
	} else if paint.Join(told...).Width() > 2*r.app.statusWidth()-26 && last > 1 {
		told = []paint.Text{told[0], told[last]}
	}
	place := msg.New("Move {move} of {moves}:").Int("move", r.frame.Moves).Int("moves", r.Moves).In(msg.Accent | msg.Bold)
	return paint.JoinWith(" ", slices.Insert(told, 0, r.app.say(place))...)
}

func (r *replay) ink() paint.Colour { return r.app.looks[r.Match.Kind.Spec].Ink }

func (r *replay) draw(c *paint.Canvas) {
	r.scene.Draw(c)
	c.OnClick(0, 0, c.Width()/2, c.Height(), func() { r.step(-1) })
	c.OnClick(c.Width()/2, 0, c.Width(), c.Height(), func() { r.step(1) })
}

// onlooker is the controls of a scene that is only watched.
type onlooker struct{ app *App }

func (o onlooker) Say(m msg.Message) paint.Text      { return o.app.say(m) }
func (onlooker) Play(string)                         {}
func (onlooker) Ask(msg.Message, func(string))       {}
func (onlooker) AskUnseen(msg.Message, func(string)) {}
func (onlooker) Remark(msg.Message)                  {}
func (onlooker) Hint(func(string))                   {}
func (onlooker) Review()                             {}
func (onlooker) Print(int)                           {}
func (onlooker) Results()                            {}
func (onlooker) After(time.Duration, func())         {}
func (onlooker) Pause() time.Duration                { return 0 }
func (onlooker) Animates() bool                      { return false }
