package tui_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"parlour/internal/cli"
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/tui"
	"parlour/internal/room"
	"parlour/internal/store"
	"parlour/internal/visit"
	"parlour/internal/wordlist"
)

// A driver plays the program as a person would, on a clock of its own.
type driver struct {
	t      *testing.T
	app    *tui.App
	visit  *visit.Visit
	now    time.Duration
	timers []timer
	frame  string
	ended  tea.Msg // the message with which the program asked to stop
}

type timer struct {
	due  time.Duration
	fire func(time.Time) tea.Msg
}

// A scenario says how the program is started.
type scenario struct {
	game, setup string
	options     front.Options
	seed        uint64
	ascii       bool
	nameless    bool
	// data is the folder to save in. With none, nothing is saved.
	data     string
	unseeded bool
	// house and login are set for somebody who has come over SSH.
	house *room.House
	login string
}

func drive(t *testing.T, s scenario, width, height int) *driver {
	t.Helper()
	config := visit.Config{
		Games: cli.Games(wordlist.Packs()), Name: new("Ada"), Seed: &s.seed, Overrides: map[string]string{},
		Now: func() time.Time { return time.Date(2030, 1, 2, 15, 4, 0, 0, time.UTC) },
	}
	if s.ascii {
		config.Overrides[visit.ASCII.Name] = "true"
	}
	if s.nameless {
		config.Name = nil
	}
	if s.unseeded {
		config.Seed = nil
	}
	if s.data != "" {
		if config.Store, config.Unsaved = store.Open(s.data); config.Store != nil {
			t.Cleanup(func() { _ = config.Store.Close() })
		}
	}
	if s.house != nil {
		config.Games, config.Store, config.Name, config.Now = s.house.Games, s.house.Store, nil, time.Now
		config.Remote = &visit.Remote{Key: s.login, Login: s.login, Command: "ssh -p 23234 192.168.100.200", House: s.house, WrongCodes: rate.NewLimiter(rate.Inf, 1)}
	}
	d := &driver{t: t, visit: visit.New(config)}
	d.app = tui.New(d.visit, paint.Theme{Profile: colorprofile.TrueColor})
	d.app.SetClock(func(delay time.Duration, fire func(time.Time) tea.Msg) {
		d.timers = append(d.timers, timer{d.now + delay, fire})
	})
	for _, g := range d.visit.Games {
		if g.Name == s.game {
			d.start(g, s)
		}
	}
	d.resize(width, height)
	return d
}

func (d *driver) start(g *front.Game, s scenario) {
	err := d.visit.UseFlags(g, s.options)
	if err == nil && s.setup != "" {
		err = d.visit.Preset(g, []byte(s.setup))
	}
	if err != nil {
		d.t.Fatal(err)
	}
	d.app.Start(g)
}

func (d *driver) send(msg tea.Msg) {
	d.t.Helper()
	if _, cmd := d.app.Update(msg); cmd != nil {
		d.ended = cmd()
	}
	d.frame = d.app.View().Content
	if d.app.Clipped() {
		d.t.Fatalf("something is clipped:\n%s", d.screen())
	}
}

func (d *driver) resize(width, height int) {
	d.t.Helper()
	d.send(tea.WindowSizeMsg{Width: width, Height: height})
}

// press types keys by name. "wait" lets every timer run out.
func (d *driver) press(names string) {
	d.t.Helper()
	special := map[string]tea.KeyPressMsg{
		"enter": {Code: tea.KeyEnter}, "esc": {Code: tea.KeyEscape}, "tab": {Code: tea.KeyTab}, "space": {Code: tea.KeySpace, Text: " "},
		"up": {Code: tea.KeyUp}, "down": {Code: tea.KeyDown}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
		"ctrl+c": {Code: 'c', Mod: tea.ModCtrl}, "ctrl+r": {Code: 'r', Mod: tea.ModCtrl}, "ctrl+t": {Code: 't', Mod: tea.ModCtrl},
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
	end := d.now + duration
	for len(d.timers) > 0 {
		slices.SortStableFunc(d.timers, func(a, b timer) int { return int(a.due - b.due) })
		next := d.timers[0]
		if next.due > end {
			break
		}
		d.timers, d.now = d.timers[1:], next.due
		d.send(next.fire(time.Time{}))
	}
	d.now = end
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
	lines := strings.Split(ansi.Strip(d.frame), "\n")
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
