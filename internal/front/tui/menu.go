package tui

import (
	"cmp"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// menu is the first screen.
type menu struct {
	app    *App
	chosen string // the name of the entry
	// paused is the game that the player last stepped away from, which may not be saved.
	paused *play
	// entries are made when the menu comes into view, from what the store says then.
	entries       []entry
	hasUnfinished bool
}

// An entry is one row of the menu.
type entry struct {
	name         string
	title, blurb msg.Message
	record       msg.Message // the player's, at the game
	kind         game.Kind   // whose emblem goes with it, if any
	open         func()
	options      func() // nil if it has none
}

// The names of the entries that are not games.
const (
	continueEntry = "(continue)"
	tableEntry    = "(table)"
	togetherEntry = "(together)"
)

func (e entry) colour() msg.Tone {
	if e.kind.Spec != nil {
		return cmp.Or(e.kind.Colour, msg.Accent)
	}
	return msg.Accent
}

func (m *menu) refresh() {
	a, p := m.app, m.app.player
	m.entries = nil
	if m.paused != nil && (m.paused.owner != p.Name() || m.paused.game.Match.Stale(a.ctx)) {
		m.paused = nil
	}
	t, seated := p.TableToResume()
	if seated {
		m.add(entry{name: tableEntry, title: msg.New("Back to table"), blurb: t.Summary(), kind: t.Kind, open: func() {
			a.open(p.Join(t.Code, false))
			m.refresh()
		}})
	}
	m.addContinue(seated)
	stats, _ := p.History.Totals(a.ctx) // With none, the menu does without.
	for _, kind := range p.Offered() {
		e := entry{name: kind.Name, title: kind.Title, blurb: kind.Blurb, record: stats.Brief(kind), kind: kind, open: func() { a.Start(kind) }}
		if kind.Occasion {
			e.open = func() { a.showOptions(kind) }
		} else if len(kind.Options()) > 0 {
			e.options = func() { a.showOptions(kind) }
		}
		m.add(e)
	}
	m.addPages()
}

func (m *menu) add(e entry) { m.entries = append(m.entries, e) }

func (m *menu) addContinue(seated bool) {
	a, title := m.app, msg.New("Continue")
	last, found := a.player.History.Unfinished(a.ctx)
	m.hasUnfinished = found
	if p := m.paused; p != nil {
		m.add(entry{name: continueEntry, title: title, blurb: player.EntryOf(p.game.Match).Describe(false), record: msg.New("paused"), kind: p.game.Kind, open: func() {
			m.paused = nil
			if p.game.Match.Stale(a.ctx) {
				a.resume(p.Status.ID)
				m.refresh()
			} else {
				a.push(p)
			}
		}})
	} else if found {
		// With no ID, a game that cannot be read gives way to an older one. But a table would come first.
		id := ""
		if seated {
			id = last.ID
		}
		m.add(entry{name: continueEntry, title: title, blurb: last.Describe(false), record: last.When(), kind: last.Kind, open: func() { a.resume(id) }})
	}
}

func (m *menu) addPages() {
	a, p := m.app, m.app.player
	add := func(name string, title, blurb msg.Message, open func()) {
		m.add(entry{name: name, title: title, blurb: blurb, open: open})
	}
	past := msg.New("Resume, replay or share a game")
	if p.Remote != nil {
		past = msg.New("Resume or replay a game")
		add(togetherEntry, togetherTitle, msg.New("Open a table for friends, or join one"), func() { a.push(togetherForm(a)) })
	}
	if p.Saves() {
		add("(history)", msg.New("History"), past, func() { a.push(&history{app: a}) })
		add("(statistics)", msg.New("Statistics"), msg.New("Your wins, streaks and prizes"), a.showStatistics)
	}
	if p.Saves() && p.Remote == nil {
		playing := msg.New("Give everyone their own games")
		if p.Name() != "" {
			playing = msg.New("{player} is playing").Str("player", p.Name())
		}
		add("(players)", msg.New("Switch player"), playing, func() { a.push(playersForm(a)) })
		add("(browser)", browserTitle, msg.New("Here, or with friends on their phones"), func() { a.push(browserForm(a)) })
	}
	add("(settings)", msg.New("Settings"), msg.New("Your name, colours and pace"), func() { a.push(settingsForm(a)) })
}

// left notes the game that the player has stepped away from.
func (m *menu) left(p *play) {
	m.chosen = p.game.Kind.Name
	// A saved game that has not begun is less worth continuing than an older one that has.
	if !p.Over() && (p.Status.Saved || !m.hasUnfinished || p.Status.ID == "") {
		m.paused, m.chosen = p, continueEntry
	}
}

// drop stops offering a paused game, which has been forgotten or resumed some other way.
func (m *menu) drop(id string) {
	if m.paused != nil && id != "" && m.paused.Status.ID == id {
		m.paused = nil
	}
}

// index is the place of the chosen entry, which comes and goes if it is Continue.
func (m *menu) index() int {
	return max(0, slices.IndexFunc(m.entries, func(e entry) bool { return e.name == m.chosen }))
}

func (m *menu) keys() []ui.Key {
	a, i := m.app, m.index()
	chosen, verb, help := m.entries[i], msg.New("open"), a.helpKey(game.Kind{}, nil)
	if chosen.kind.Spec != nil {
		verb, help = msg.New("play"), a.helpKey(chosen.kind, func() game.Config { return a.nextConfig(chosen.kind) })
	}
	keys := []ui.Key{
		ui.UpDown(msg.New("choose"), func(by int) { m.chosen = m.entries[(i+by+len(m.entries))%len(m.entries)].name }),
		ui.Press(verb, chosen.open, "enter", "space"),
	}
	if chosen.options != nil {
		keys = append(keys, ui.Press(msg.New("options"), chosen.options, "o", "right"))
	}
	return append(keys, help, ui.Press(msg.New("quit"), func() { a.stop(errQuit) }, "esc", "q"))
}

// nextConfig is what a game's next deal will be played by.
func (a *App) nextConfig(kind game.Kind) game.Config {
	if dealer, err := a.player.Series(kind).Dealer(); err == nil {
		return dealer.Config
	}
	config, _ := kind.Configure(nil) // The defaults go together.
	return config
}

func (m *menu) status() paint.Text {
	if m.app.player.Saves() {
		return nil
	} else if m.app.player.IsGuest() {
		return m.app.say(player.GuestNote.In(msg.Faint))
	}
	return m.app.say(msg.New("Saving is off.").In(msg.Faint))
}
