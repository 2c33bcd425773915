package tui_test

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"parlour/internal/cli"
	"parlour/internal/front/paint"
	"parlour/internal/front/tui"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

var (
	games        = cli.Games(wordlist.Packs(), nil)
	specs, looks = games.Specs, games.Looks
)

// A scenario says how the program is started.
type scenario struct {
	game, setup string
	options     game.Values
	seed        uint64
	ascii       bool
	nameless    bool
	language    *msg.Language
	// data is the folder to save in. With none, nothing is saved.
	data     string
	unseeded bool
	// house and login are set for somebody who has come over SSH.
	house *table.House
	login string
	// only, if set, is the one game on offer.
	only *game.Spec
	look ui.Look
}

func (s scenario) player(t *testing.T) *player.Player {
	t.Helper()
	config := player.Config{Locale: s.language, Specs: specs, Name: new("Ada"), Seed: &s.seed, Overrides: map[string]string{}}
	if s.only != nil {
		config.Specs = game.Specs{s.only}
	}
	if s.ascii {
		config.Overrides[player.ASCII.Name] = "true"
	}
	if s.nameless {
		config.Name = nil
	}
	if s.unseeded {
		config.Seed = nil
	}
	if s.data != "" {
		if config.Store, config.Unsaved = store.Open(t.Context(), s.data); config.Store != nil {
			t.Cleanup(func() { _ = config.Store.Close() })
		}
	}
	if s.house != nil {
		config.Store, config.Name = s.house.Store, nil
		config.Remote = &player.Remote{
			Visitor: table.Visitor{House: s.house, Key: s.login, WrongCodes: rate.NewLimiter(rate.Inf, 1)},
			Login:   s.login, Command: "ssh -p 23234 192.168.100.200",
		}
	}
	p := player.New(t.Context(), config)
	p.SitDown(t.Context())
	return p
}

func (s scenario) app(ctx context.Context, p *player.Player) *tui.App {
	theme := paint.Theme{Profile: colorprofile.TrueColor}
	if s.only != nil {
		return tui.New(ctx, p, ui.Looks{s.only: s.look}, theme)
	}
	return tui.New(ctx, p, looks, theme)
}

// first returns what begins the scenario's game, if it has one.
func (s scenario) first(t *testing.T, p *player.Player) func(*tui.App) {
	t.Helper()
	if s.game == "" {
		return func(*tui.App) {}
	}
	kind, err := p.Specs.Find(s.game)
	if err == nil {
		err = p.Series(kind).UseFlags(s.options)
	}
	if err == nil && s.setup != "" {
		err = p.Series(kind).Preset(t.Context(), []byte(s.setup))
	}
	if err != nil {
		t.Fatal(err)
	}
	return func(a *tui.App) { a.Start(kind) }
}

// A driver plays the program as a person would. It needs a synctest bubble,
// and each of its methods returns only once the program has come to rest.
type driver struct {
	t        *testing.T
	scenario scenario
	player   *player.Player
	app      *tui.App
	input    chan tea.Msg
	size     tea.WindowSizeMsg
	// hangUp ends the program from outside, and waits for it.
	hangUp func()

	shown atomic.Pointer[shown] // Timers change it, with nothing to order them after the test's reading.
	ended bool
	err   error // with which it ended
}

type shown struct {
	frame   string
	frames  int    // so far
	clipped string // the first frame that was
}

func drive(t *testing.T, s scenario, width, height int) *driver {
	t.Helper()
	d := &driver{t: t, scenario: s, player: s.player(t)}
	d.run(s.first(t, d.player), width, height)
	return d
}

func (d *driver) run(first func(*tui.App), width, height int) {
	d.t.Helper()
	ctx, stop := context.WithCancel(d.t.Context())
	d.app, d.input, d.ended = d.scenario.app(ctx, d.player), make(chan tea.Msg), false
	d.hangUp = func() {
		stop()
		synctest.Wait()
	}
	d.t.Cleanup(d.hangUp)
	d.shown.Store(&shown{})
	go func() {
		d.err = d.app.RunOn(d.input, first, func(frame string, clipped bool) {
			next := *d.shown.Load()
			if next.frame, next.frames = frame, next.frames+1; clipped {
				next.clipped = cmp.Or(next.clipped, frame)
			}
			d.shown.Store(&next)
		})
		d.ended = true
	}()
	d.rest()
	d.resize(width, height)
}

func (d *driver) rest() {
	d.t.Helper()
	synctest.Wait()
	if clipped := d.shown.Load().clipped; clipped != "" {
		d.t.Fatalf("something is clipped:\n%s", ansi.Strip(clipped))
	}
}

func (d *driver) send(event tea.Msg) {
	d.t.Helper()
	if d.rest(); d.ended {
		d.t.Fatalf("the program has ended with %v:\n%s", d.err, d.screen())
	}
	d.input <- event
	d.rest()
}

func (d *driver) resize(width, height int) {
	d.t.Helper()
	d.size = tea.WindowSizeMsg{Width: width, Height: height}
	d.send(d.size)
}

// press types keys by name. "wait" lets every timer run out.
func (d *driver) press(names string) {
	d.t.Helper()
	special := map[string]tea.KeyPressMsg{
		"backspace": {Code: tea.KeyBackspace},
		"enter":     {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape}, "tab": {Code: tea.KeyTab}, "space": {Code: tea.KeySpace, Text: " "},
		"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
		"ctrl+c": {Code: 'c', Mod: tea.ModCtrl}, "ctrl+r": {Code: 'r', Mod: tea.ModCtrl}, "ctrl+t": {Code: 't', Mod: tea.ModCtrl},
		"ctrl+o": {Code: 'o', Mod: tea.ModCtrl}, "ctrl+e": {Code: 'e', Mod: tea.ModCtrl},
	}
	for name := range strings.FieldsSeq(names) {
		if name == "wait" {
			d.wait(time.Hour)
		} else if key, ok := special[name]; ok {
			d.send(key)
		} else {
			code, _ := utf8.DecodeRuneInString(name)
			d.send(tea.KeyPressMsg{Code: code, Text: name})
		}
	}
}

func (d *driver) wait(duration time.Duration) {
	d.t.Helper()
	<-time.After(duration)
	d.rest()
}

// wantIdle fails if a timer is still running, since each one ends in a frame.
func (d *driver) wantIdle() {
	d.t.Helper()
	before := d.shown.Load().frames
	d.press("wait")
	if more := d.shown.Load().frames - before; more > 0 {
		d.t.Errorf("an idle screen was drawn %d more times", more)
	}
}

// click clicks the last place where some text is shown.
func (d *driver) click(text string) {
	d.t.Helper()
	for y, line := range slices.Backward(strings.Split(d.screen(), "\n")) {
		if i := strings.LastIndex(line+" ", text); i >= 0 {
			d.send(tea.MouseClickMsg{X: ansi.StringWidth(line[:i]), Y: y, Button: tea.MouseLeft})
			return
		}
	}
	d.t.Fatalf("there is no %q to click:\n%s", text, d.screen())
}

func (d *driver) screen() string {
	lines := strings.Split(ansi.Strip(d.shown.Load().frame), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// shows looks for text however it is wrapped.
func (d *driver) shows(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(d.screen()), " "), text)
}

func (d *driver) want(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !d.shows(text) {
			d.t.Fatalf("want %q on the screen:\n%s", text, d.screen())
		}
	}
}

func (d *driver) wantNo(text string) {
	d.t.Helper()
	if d.shows(text) {
		d.t.Fatalf("want no %q on the screen:\n%s", text, d.screen())
	}
}
