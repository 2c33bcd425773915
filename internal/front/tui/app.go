// Package tui is the full-screen front end: the menu, the forms, and the frame
// around a game's scene. It knows no game.
package tui

import (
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

// loop shows a frame after everything that happens, until the program ends. It leaves no work behind.
func (a *App) loop(input <-chan tea.Msg, first func(*App), show func()) {
	defer a.working.Wait()
	defer a.stop(errQuit)
	for first(a); a.ctx.Err() == nil; {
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
}

// settle lets a game catch up and, if it is on show, carry on. It returns what to wait for besides input.
func (a *App) settle() (changed <-chan struct{}, tick <-chan time.Time) {
	var toStep *match.Match
	if p := a.playing(); p != nil {
		if p.follow(); a.top() == screen(p) && !a.tooSmall() {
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
			select {
			case a.results <- result:
			case <-a.ctx.Done():
			}
		}()
		result = work()
	})
}

func (a *App) after(delay time.Duration, do func()) {
	a.aside(func() func() {
		select {
		case <-time.After(delay):
			return do
		case <-a.ctx.Done():
			return func() {}
		}
	})
}

func (a *App) say(m msg.Message) paint.Text { return paint.Say(a.theme.Language, m) }

func (a *App) layout(width int) ui.Layout {
	return ui.Layout{Language: a.theme.Language, Width: width, Art: true}
}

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

// back leaves the screen on show, and from the menu leaves the program.
func (a *App) back() {
	if len(a.screens) == 1 {
		a.stop(errQuit)
		return
	}
	a.screens = a.screens[:len(a.screens)-1]
	a.refresh()
}
