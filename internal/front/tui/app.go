// Package tui is the full-screen front end: the menu, the forms, and the frame
// around a game's scene. It knows no game.
package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// A screen is one page of the program.
type screen interface {
	// draw fills the space above the status and the footer.
	draw(c *paint.Canvas)
	status() paint.Text
	keys() []ui.Key
}

// An App is the full-screen program. All of it runs on the goroutine that calls Run, apart from what it does later.
type App struct {
	// ctx ends with the program, and all its work with it. outer is the one that it was made from.
	ctx, outer context.Context
	stop       context.CancelCauseFunc
	working    sync.WaitGroup
	results    chan func()

	player        *player.Player
	looks         ui.Looks
	theme         paint.Theme // as the terminal suggests it, before the settings
	width, height int
	// canvas is the last frame, which knows what clicks do.
	canvas *paint.Canvas

	menu      *menu
	screens   []screen // the last is on show
	question  *question
	askedName bool
	typed     spelling
	remark    msg.Message // in place of the status, until the next key
	notice    msg.Message // the same, but a computer's move does not sweep it away
	step      *step
	ring      bool // the bell, with the next frame
}

// New returns the program, showing its menu.
func New(ctx context.Context, p *player.Player, looks ui.Looks, theme paint.Theme) *App {
	a := &App{outer: ctx, player: p, looks: looks, theme: theme, results: make(chan func()), canvas: paint.NewCanvas(0, 0, theme)}
	a.ctx, a.stop = context.WithCancelCause(ctx)
	a.menu = &menu{app: a}
	a.push(a.menu)
	return a
}

// errQuit ends the program when the player has simply finished.
var errQuit = errors.New("the player has left")

// loop shows a frame after everything that happens, until the program ends, and returns why. It leaves no work behind.
func (a *App) loop(input <-chan tea.Msg, first func(*App), show func()) error {
	defer a.working.Wait()
	defer a.stop(errQuit)
	first(a)
	for a.ctx.Err() == nil {
		changed, tick := a.settle()
		a.redraw()
		show()
		select {
		case <-a.ctx.Done():
		case <-changed:
		case <-tick:
		case event := <-input:
			a.handle(event)
		case do := <-a.results:
			do()
		}
	}
	if err := context.Cause(a.ctx); !errors.Is(err, errQuit) {
		return cmp.Or(a.outer.Err(), err) // Whoever ended it from outside tells why.
	}
	return nil
}

// settle lets a game catch up and, if it is on show, carry on. It returns what to wait for besides input.
func (a *App) settle() (changed <-chan struct{}, tick <-chan time.Time) {
	var toStep *match.Match
	if p := a.playing(); p != nil {
		select {
		case <-p.changed:
			p.follow()
		default:
		}
		if p.sentAway() {
			return a.settle()
		} else if a.top() == screen(p) && !a.tooSmall() {
			toStep = p.carryOn()
		}
		changed, tick = p.changed, p.nextTick()
	}
	a.keepStepping(toStep)
	for _, notice := range a.player.Notices() {
		a.notice = msg.Join(a.notice, notice.Text)
	}
	return changed, tick
}

// playing returns the game that is on show, or under the pages that are.
func (a *App) playing() *play {
	for _, s := range slices.Backward(a.screens) {
		if p, ok := s.(*play); ok {
			return p
		}
	}
	return nil
}

// aside does some work on another goroutine, and then its result on this one.
func (a *App) aside(work func() (result func())) {
	a.working.Go(func() {
		var result func()
		defer func() {
			if cause := recover(); cause != nil { // Here it would end every session of a server.
				stack := debug.Stack()
				result = func() { panic(fmt.Sprintf("%v\n%s", cause, stack)) }
			}
			send(a.ctx, a.results, result)
		}()
		result = work()
	})
}

// after has the loop call a function later, and draw a frame.
func (a *App) after(delay time.Duration, do func()) {
	time.AfterFunc(delay, func() { send(a.ctx, a.results, do) })
}

// redrawAfter returns a time to come, at which a frame will be drawn.
func (a *App) redrawAfter(delay time.Duration) time.Time {
	at := time.Now().Add(delay)
	a.after(delay, func() {})
	return at
}

// send gives up when the context ends.
func send[T any](ctx context.Context, to chan<- T, value T) {
	select {
	case to <- value:
	case <-ctx.Done():
	}
}

func (a *App) say(m msg.Message) paint.Text { return paint.Say(a.player.Language(), m) }

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

func (a *App) push(s screen) {
	a.screens = append(a.screens, s)
	a.refresh()
}

// refresh lets a screen that comes into view read the store again.
func (a *App) refresh() {
	if s, ok := a.top().(interface{ refresh() }); ok {
		s.refresh()
	}
}

// backTo leaves whatever is over a screen.
func (a *App) backTo(s screen) {
	if i := slices.Index(a.screens, s); i >= 0 {
		a.screens, a.question = a.screens[:i+1], nil
	}
}

// back leaves the screen on show, which is not the menu.
func (a *App) back() {
	a.screens = a.screens[:len(a.screens)-1]
	a.refresh()
}
