package tui

import (
	"errors"
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// endGuard is how long the keyboard must rest before the end screen takes a
// key, so that one meant for the game does not dismiss it.
const endGuard = 600 * time.Millisecond

// play is the screen around a game's scene. It implements ui.Controls.
type play struct {
	app   *App
	game  *player.Game
	owner string // the player whose game it is
	scene ui.Scene
	// Update is what is on show, and changed is closed when there is a newer one.
	player.Update
	changed <-chan struct{}

	position   int      // counts changes of what is on show, to tell what has gone stale
	due        []func() // whose time has come, to be done when the game is on show
	handOver   bool     // the keyboard is changing hands, so nothing is shown
	consulting bool     // the coach has yet to answer
	guardEnds  time.Time
	news       msg.Message // of people at a table
	newsEnds   time.Time
	hasBar     bool // for the table's score and clock, as last drawn
}

// Start deals a game, first asking for a name if it needs one.
func (a *App) Start(kind game.Kind) {
	deal := func() { a.open(a.player.Series(kind).Deal(a.ctx)) }
	if !kind.AsksName || a.player.Name() != "" || a.askedName {
		deal()
		return
	}
	a.ask(msg.Join(nameQuestion, msg.New("(Enter skips this.)")), "", func(typed string) error {
		err := a.player.Introduce(a.ctx, typed)
		if err == nil {
			a.askedName = true
			deal()
		}
		return err
	})
	a.question.backdrop = func(c *paint.Canvas) {
		banner, emblem := front.Banner(kind, a.looks, ui.LayoutOf(c)), a.emblem(kind)
		y := c.CentreEach((c.Height()-len(banner)-len(emblem))/2, banner)
		c.CentreBlock(y+1, emblem)
	}
}

// resume continues a saved game, or with no ID the last one played.
func (a *App) resume(id string) { a.open(a.player.Resume(a.ctx, id)) }

func (a *App) open(g *player.Game, err error) {
	if nothing, ok := errors.AsType[game.NothingToDeal](err); ok {
		a.remark = nothing.In(msg.Good)
	} else if a.Complain(err); err == nil {
		a.Play(g)
	}
}

// Play shows a game.
func (a *App) Play(g *player.Game) {
	p := &play{app: a, game: g, owner: a.player.Name()}
	p.look(player.Focus)
	p.handOver = p.SharesKeyboard() && !p.Over() && !p.Status.SameView
	a.menu.drop(p.Status.ID)
	a.push(p)
}

// follow shows whatever has happened since the last look.
func (p *play) follow() {
	position := p.position
	p.look(p.Seat)
	if p.position != position {
		p.app.remark = msg.Message{}
	}
}

func (p *play) look(seat int) {
	p.changed = p.game.Changed()
	before, stopped := p.Update, p.scene != nil && (p.Over() || p.held())
	p.Update = p.game.Look(seat)
	dealt := p.scene == nil || p.Deal != before.Deal
	if dealt {
		p.newScene()
	}
	moved := dealt || p.Moves != before.Moves || p.Seat != before.Seat
	if moved || !slices.Equal(p.Away, before.Away) || !slices.Equal(p.Seats, before.Seats) || len(p.Legal) != len(before.Legal) {
		p.scene.Show(p.Frame)
	}
	if moved {
		p.position++
	}
	if (dealt || !stopped) && (p.Over() || p.held()) {
		p.guard()
	}
	if before.Table != nil && !before.Table.Saved && p.Table.Saved {
		p.app.notice = msg.Message{} // The warning is no longer true.
	}
	p.hear(p.Notices)
	p.app.ring = p.app.ring || p.Ring && p.app.player.Settings.Rings(true)
}

func (p *play) newScene() {
	a := p.app
	if p.Table != nil {
		a.backTo(p) // The others are not waiting for a page to be read.
	}
	p.guardEnds, p.newsEnds, p.due = time.Time{}, time.Time{}, nil
	if p.View == nil {
		p.scene = lobby{play: p}
	} else {
		p.scene = a.sceneOf(p.game.Kind, p)
	}
}

func (p *play) leave() {
	if p.Table != nil {
		p.leaveTable()
		return
	}
	p.app.menu.left(p)
	p.app.back()
}

func (p *play) ink() paint.Colour { return p.app.looks[p.game.Kind.Spec].Ink }

func (p *play) guard() { p.guardEnds = p.app.redrawAfter(endGuard) }

func (p *play) guarded() bool { return time.Now().Before(p.guardEnds) }

// waitingToPass reports whether play is waiting for somebody at this keyboard other than the person on show.
func (p *play) waitingToPass() bool {
	return p.Status.Focus != p.Seat && !p.Over() && !p.Status.Busy && !p.held()
}

func (p *play) keys() []ui.Key {
	var keys []ui.Key
	switch {
	case p.guarded():
	case p.Table != nil && p.Table.Paused:
		keys = p.pausedKeys()
	case p.Over():
		if p.mayPlayAgain() {
			keys = p.sequelKeys()
		}
		keys = append(keys, p.scene.EndKeys()...)
	case p.handOver:
		keys = []ui.Key{ui.Press(ready, func() { p.handOver = false }, "enter")}
	case p.waitingToPass() && len(p.Legal) > 0:
		// There is still something to do out of turn, which has the first claim on Enter.
		keys = append([]ui.Key{p.passKey("space")}, p.scene.Keys()...)
	case p.waitingToPass():
		keys = []ui.Key{p.passKey("enter")}
	default:
		keys = p.scene.Keys()
		if p.game.Kind.Paced && p.Table == nil {
			pace := ui.Arrows("-+", msg.New("pace"), p.changePace, "-", "+")
			pace.Presses = append(pace.Presses, "=") // the same key, without Shift
			keys = append(keys, pace)
		}
	}
	if p.Table != nil {
		keys = append(keys, p.tableKeys()...)
	}
	// A scene with a choice open takes Esc to close it.
	exit := ui.Press(msg.New("menu"), p.leave, "esc")
	if i := slices.IndexFunc(keys, func(key ui.Key) bool { return key.Presses[0] == "esc" }); i >= 0 {
		exit = keys[i]
		keys = slices.Delete(keys, i, i+1)
	}
	return append(keys, p.app.helpKey(p.game.Kind, func() game.Config { return p.game.Config }), exit)
}

var ready = msg.New("I am ready")

func (p *play) passKey(press string) ui.Key {
	return ui.Press(msg.New("pass the keyboard"), func() {
		p.handOver = true
		p.look(player.Focus)
	}, press)
}

// sequelKeys gives Enter to the likeliest, and any other its first letter.
func (p *play) sequelKeys() (keys []ui.Key) {
	for i, sequel := range p.game.Sequels() {
		press := sequel.Move[:1]
		if i == 0 {
			press = "enter"
		}
		keys = append(keys, ui.Press(sequel.Label, func() { p.again(sequel.Move) }, press))
	}
	return keys
}

func (p *play) again(move string) {
	err := p.game.Again(p.app.ctx, move)
	if p.Table != nil {
		p.app.Complain(err)
	} else {
		p.app.back()
		p.app.open(p.game, err)
	}
}

func (p *play) status() paint.Text {
	switch {
	case p.handOver:
		return nil
	case p.Table != nil:
		return p.tableStatus()
	case !p.waitingToPass():
		return p.scene.Status()
	case len(p.Legal) > 0:
		return paint.JoinWith(" ", p.scene.Status(), p.Say(msg.New("Then press space, and pass the keyboard.")))
	}
	return p.Say(msg.New("{player} is next: press Enter, then pass the keyboard.").With("player", p.Name(p.Status.Focus)).In(msg.Bold))
}

func (p *play) size(width, height int) (int, int) { return p.scene.Size(width, height) }

func (p *play) draw(c *paint.Canvas) {
	switch {
	case p.Table != nil:
		p.drawAtTable(c)
	case p.handOver:
		p.drawHandOver(c)
	default:
		p.scene.Draw(c)
	}
}

// drawHandOver hides the game. On a large screen, it calls the next person from across the room.
func (p *play) drawHandOver(c *paint.Canvas) {
	y, button, begin := c.Height()/2-2, 1, func() { p.handOver = false }
	if ui.Scaled(c) {
		y, button = c.Height()*3/5, ui.TallButtonHeight
		if name := c.Language().String(p.Name(p.Seat)); paint.Spells(name) {
			c.Rows(0, y).Inset(c.Width()/10, y/6).Poster(name, paint.Style{Ink: paint.Accent})
		}
	}
	pass := msg.New("Pass the keyboard to {player}.").With("player", p.Name(p.Seat).In(msg.Accent|msg.Bold))
	y = c.CentreEach(y, c.Say(pass).Wrap(c.Width()-2))
	y = c.CentreEach(y+1, c.Say(msg.New("Everyone else, look away.").In(msg.Dim)).Wrap(c.Width()-2))
	(&ui.ButtonBar{}).DrawTall(c.Rows(y+1, button), []ui.Button{{Label: ready, Colour: paint.Good, Press: begin}}, true)
	c.OnClick(0, 0, c.Width(), c.Height(), begin)
}
