// Package tui is the full-screen front end: the menu, the forms, and the frame
// around a game's scene. It knows no game.
package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/visit"
)

// A screen is one page of the program.
type screen interface {
	// draw fills the space above the status and the footer.
	draw(c *paint.Canvas)
	status() paint.Text
	keys() []front.Key
}

// An App is the full-screen program. It is a Bubble Tea model.
type App struct {
	// FirstGame, if set, is started as the program is: dealing then takes no time from the wait for the first frame.
	FirstGame *front.Game

	visit *visit.Visit
	theme paint.Theme // as the terminal suggests it, before the settings

	width, height int
	menu          *menu
	screens       []screen // the last is on show
	question      *question
	askedName     bool
	remark        paint.Text    // in place of the status, until the next key
	notice        paint.Text    // the same, but a computer's move does not sweep it away
	drawn         *paint.Canvas // the last frame, which knows what clicks do

	// tick waits. Tests replace it, so that they need not.
	tick     func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	commands []tea.Cmd // begun during this update
	failure  error
}

// New returns the program, showing its menu.
func New(v *visit.Visit, theme paint.Theme) *App {
	a := &App{visit: v, theme: theme, tick: tea.Tick}
	a.menu = &menu{app: a}
	a.push(a.menu)
	return a
}

// Init implements tea.Model. The first frame does not wait to learn the background.
func (a *App) Init() tea.Cmd {
	if a.FirstGame != nil {
		a.Start(a.FirstGame)
	}
	a.commands = append(a.commands, tea.RequestBackgroundColor)
	return a.settle()
}

// A callback is work to be done on the program's own goroutine.
type callback func()

// Update implements tea.Model.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		a.theme.Light = !msg.IsDark()
	case tea.KeyPressMsg:
		a.onKey(msg)
	case tea.PasteMsg:
		if a.question != nil {
			a.question.edit(msg)
		}
	case tea.MouseClickMsg:
		a.onClick(msg)
	case tea.MouseWheelMsg:
		a.onWheel(msg)
	case callback:
		msg()
	}
	return a, a.settle()
}

// settle lets a game on show carry on, and hands over the commands begun.
func (a *App) settle() tea.Cmd {
	for _, s := range a.screens {
		if p, ok := s.(*play); ok && p.round.Place != nil {
			p.follow()
		}
	}
	if p, ok := a.top().(*play); ok && !a.tooSmall() {
		p.carryOn()
	}
	for _, notice := range a.visit.Notices() {
		a.notice = paint.Join(a.notice, notice.Text, paint.Plain(" "))
	}
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}

// later runs work on another goroutine after a delay, then its result on this one.
func (a *App) later(delay time.Duration, work func() callback) {
	a.commands = append(a.commands, a.tick(delay, func(time.Time) tea.Msg { return work() }))
}

func (a *App) after(delay time.Duration, do func()) {
	a.later(delay, func() callback { return do })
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
		a.commands = append(a.commands, tea.Quit)
		return
	}
	a.screens = a.screens[:len(a.screens)-1]
	a.refresh()
}

// fail ends the program because of a fault in it.
func (a *App) fail(err error) {
	a.failure = err
	a.commands = append(a.commands, tea.Quit)
}
