// Package visit is one person's time in the program, whatever the front end:
// who they are, what they have chosen, and the games that they deal, save and
// come back to.
//
// Saving never stands in the way of play. When the store fails, the player is
// told once and the game goes on.
package visit

import (
	"errors"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/room"
	"parlour/internal/store"
)

// Config says how a visit begins.
type Config struct {
	Games []*front.Game
	// Store is nil if nothing is saved, and then Unsaved may say what went wrong.
	Store   *store.Store
	Unsaved error
	// Name is the player's. If it is nil, they are whoever played last.
	Name *string
	// Overrides take the place of remembered settings, under the same names.
	Overrides map[string]string
	// Seed, if set, decides all the luck. Such games do not count in the statistics.
	Seed *uint64
	// Scripted ignores remembered game options, so that programs get the defaults.
	Scripted bool
	Now      func() time.Time
	// Remote is set for somebody who has come over SSH.
	Remote *Remote
}

// A Visit is one person's time in the program.
type Visit struct {
	Games []*front.Game
	Now   func() time.Time

	config   Config
	name     string
	player   *store.Player // nil if nothing is saved
	settings map[string]string
	series   map[*front.Game]*series
	notices  []front.Report
	warned   bool
	changed  chan struct{} // nudged by the tables of a remote player
	place    *room.Place   // at the table that they are at, if any
}

// New begins a visit. It writes nothing but the name that a remote player gives.
func New(config Config) *Visit {
	v := &Visit{Games: config.Games, Now: config.Now, config: config, series: map[*front.Game]*series{}}
	if v.Now == nil {
		v.Now = time.Now
	}
	v.warn(config.Unsaved)
	if config.Remote != nil {
		v.arrive()
	} else if config.Name != nil {
		v.become(*config.Name)
	} else if names := v.Players(); len(names) > 0 {
		v.become(names[0])
	} else {
		v.become("")
	}
	return v
}

// Saves reports whether there is a store, and so a history and statistics.
func (v *Visit) Saves() bool { return v.player != nil }

// Notices returns, once each, the things that the program has to say for itself.
func (v *Visit) Notices() []front.Report {
	notices := v.notices
	v.notices = nil
	return notices
}

func (v *Visit) notify(text string) {
	v.notices = append(v.notices, front.Report{Type: "notice", Text: paint.Orange.Text(prose.Clean(text))})
}

// warn tells the player of the first failure to save.
func (v *Visit) warn(err error) {
	if err != nil && !v.warned {
		v.warned = true
		v.notify("Games are not being saved: " + prose.Stop(err.Error()))
	}
}

// shelf returns the player's part of the store, for what cannot be done without it.
func (v *Visit) shelf() (*store.Player, error) {
	switch {
	case v.player != nil:
		return v.player, nil
	case v.config.Unsaved != nil:
		return nil, v.config.Unsaved
	case v.IsGuest():
		return nil, errors.New("a guest's games are not kept; connect with an SSH key, which ssh-keygen makes")
	}
	return nil, errors.New("no games are kept with --no-save")
}

// Game returns the game with a name, or nil.
func (v *Visit) Game(name string) *front.Game {
	g, _ := front.Find(v.Games, name)
	return g
}

// Command is how the player would run the program with some arguments.
func (v *Visit) Command(arguments string) string {
	if v.IsRemote() {
		return v.config.Remote.Command + " " + arguments
	}
	return "parlour " + arguments
}
