package tui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/room"
	"parlour/internal/store"
	"parlour/internal/visit"
)

// menu is the first screen.
type menu struct {
	app    *App
	chosen string // the title of the entry
	// paused is the game that the player last stepped away from, which may not be saved.
	paused *play

	// What the store said when the menu came into view.
	unfinished *store.Entry
	stats      visit.Statistics
	table      *room.State // where the player has a seat to go back to
}

// An entry is one row of the menu.
type entry struct {
	title   string
	blurb   paint.Text
	record  string      // the player's, at the game
	game    *front.Game // whose emblem goes with it, if any
	open    func()
	options func() // nil if it has none
}

func (e entry) colour() paint.Colour {
	if e.game != nil {
		return e.game.Colour
	}
	return paint.Accent
}

const continueTitle = "Continue"

func (m *menu) refresh() {
	v := m.app.visit
	m.stats, _ = v.Statistics() // With none, the menu does without.
	m.unfinished = nil
	if entry, ok := v.Unfinished(); ok {
		m.unfinished = &entry
	}
	m.table = nil
	if table, ok := v.TableToResume(); ok {
		m.table = &table
	}
	if m.paused != nil && (m.paused.player != v.Name() || m.paused.round.Stale()) {
		m.paused = nil
	}
}

// left notes the game that the player has stepped away from.
func (m *menu) left(p *play) {
	m.chosen = p.round.Game.Title
	// A saved game that has not begun is less worth continuing than an older one that has.
	if !p.round.Over() && (p.round.Saved() || m.unfinished == nil || p.round.ID() == "") {
		m.paused, m.chosen = p, continueTitle
	}
}

// drop stops offering a paused game, which has been forgotten or resumed some other way.
func (m *menu) drop(id string) {
	if m.paused != nil && id != "" && m.paused.round.ID() == id {
		m.paused = nil
	}
}

func (m *menu) continueEntries() []entry {
	a := m.app
	if p := m.paused; p != nil {
		return []entry{{title: continueTitle, blurb: paint.Plain(p.round.Summary().String()), record: "paused", game: p.round.Game, open: func() {
			if m.paused = nil; p.round.Stale() {
				a.Resume(p.round.ID())
			} else {
				a.push(p)
			}
		}}}
	}
	if e := m.unfinished; e != nil {
		return []entry{{
			title: continueTitle, blurb: paint.Plain(a.visit.Describe(*e).String()), record: a.visit.When(e.Updated),
			game: a.visit.Game(e.Game), open: func() { m.resume(e.ID) },
		}}
	}
	return nil
}

// resume continues the last game played, or an older one if that cannot be read, but never a shared table's.
func (m *menu) resume(id string) {
	if m.table == nil {
		id = ""
	}
	m.app.Resume(id)
}

func (m *menu) entries() []entry {
	a, entries := m.app, m.continueEntries()
	if t := m.table; t != nil {
		back := entry{title: backTitle, blurb: paint.Plain(t.Summary().String()), game: t.Game, open: func() {
			a.open(a.visit.Join(t.Code, false))
			m.refresh()
		}}
		entries = append([]entry{back}, entries...)
	}
	for _, g := range a.visit.Games {
		e := entry{title: g.Title, blurb: paint.Plain(g.Blurb), record: m.stats.Brief(g), game: g, open: func() { a.Start(g) }}
		if g.Fields != nil {
			e.options = func() { a.push(optionsForm(a, g)) }
		}
		if g.Hosted {
			e.open, e.options = e.options, nil
		}
		entries = append(entries, e)
	}
	add := func(title, blurb string, open func()) {
		entries = append(entries, entry{title: title, blurb: paint.Plain(blurb), open: open})
	}
	past := "Resume, replay or share a game"
	if a.visit.IsRemote() {
		past = "Resume or replay a game"
		add(togetherTitle, "Open a table for friends, or join one", func() { a.push(togetherForm(a)) })
	}
	if a.visit.Saves() {
		add("History", past, func() { a.push(&history{app: a}) })
		add("Statistics", "Your wins, streaks and prizes", func() { showStatistics(a) })
	}
	if a.visit.Saves() && !a.visit.IsRemote() {
		playing := "Give everyone their own games"
		if name := a.visit.Name(); name != "" {
			playing = name + " is playing"
		}
		add("Switch player", playing, func() { a.push(playersForm(a)) })
	}
	add("Settings", "Your name, colours and pace", func() { a.push(settingsForm(a)) })
	return entries
}

// index is the place of the chosen entry, which comes and goes if it is Continue.
func (m *menu) index(entries []entry) int {
	return max(0, slices.IndexFunc(entries, func(e entry) bool { return e.title == m.chosen }))
}

func (m *menu) keys() []front.Key {
	entries := m.entries()
	i := m.index(entries)
	chosen, verb := entries[i], "open"
	if chosen.game != nil {
		verb = "play"
	}
	keys := []front.Key{
		front.UpDown("choose", func(by int) { m.chosen = entries[(i+by+len(entries))%len(entries)].title }),
		front.Press(verb, chosen.open, "enter", "space"),
	}
	if chosen.options != nil {
		keys = append(keys, front.Press("options", chosen.options, "o", "right"))
	}
	return append(keys, m.app.nextGameHelpKey(chosen.game), front.Press("quit", m.app.back, "esc", "q"))
}

func (m *menu) status() paint.Text {
	if m.app.visit.Saves() {
		return nil
	} else if m.app.visit.IsGuest() {
		return paint.Faint.Text(visit.GuestNote)
	}
	return paint.Faint.Text("Saving is off.")
}
