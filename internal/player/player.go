// Package player is who somebody is, whatever the front end: their name and
// settings, the games that they deal and come back to, their history and statistics.
//
// Saving never stands in the way of play. When the store fails, the player is
// told once and the game goes on.
package player

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/outside"
	"parlour/internal/shell"
	"parlour/internal/store"
	"parlour/internal/table"
)

// Config says who has come, and where their things are kept.
type Config struct {
	Specs game.Specs
	// Store is nil if nothing is saved, and then Unsaved may say what went wrong.
	Store   *store.Store
	Unsaved error
	// Name is the player's. If it is nil, they are whoever played last.
	Name *string
	// DataDir is the folder that a flag has named, if any, which a suggested command must name too.
	DataDir string
	// Overrides take the place of remembered settings, under the same names.
	Overrides map[string]string
	// Locale is the language of their system or browser, which holds until they choose another.
	Locale *msg.Language
	// Seed, if set, decides all the luck. Such games do not count in the statistics.
	Seed *uint64
	// Scripted ignores remembered game options, so that programs get the defaults.
	Scripted bool
	// Bots, if set, has the outside programs that this run has been given commands for.
	Bots *outside.Roster
	// Remote is set for somebody who has come to a server.
	Remote *Remote
	// House, if set, has tables for a player of this computer, who has come to them in a browser.
	House *table.House
	// Uploads, if set, is the folder of the files that their browser has sent. They are the only ones that a remote player can use.
	Uploads string
	// KeepDays is how long the server keeps a remote player who stays away. 0 is for ever.
	KeepDays int
}

// A Player is whoever is using the program, for one run or one connection. It is for one goroutine.
type Player struct {
	Specs game.Specs
	// Remote is nil at home.
	Remote   *Remote
	Settings Settings
	History  History

	config  Config
	name    string
	store   *store.Player // nil if nothing is saved
	series  map[game.Kind]*Series
	taught  map[string]*lessons // by name
	conn    *table.Conn         // to the table that they are at, if any
	notices []match.Notice
	warned  bool
	seated  bool // as the last to play, who needs no --name
}

// New writes nothing but the name that a remote player gives.
func New(ctx context.Context, config Config) *Player {
	p := &Player{Specs: config.Specs, Remote: config.Remote, config: config, series: map[game.Kind]*Series{}, taught: map[string]*lessons{}}
	p.Settings.player, p.History.player = p, p
	p.warn(config.Unsaved)
	switch {
	case config.Remote != nil:
		p.arrive(ctx)
	case config.Name != nil:
		p.become(ctx, *config.Name)
	default:
		p.become(ctx, p.lastToPlay(ctx))
	}
	return p
}

// Language is the one that the player reads.
func (p *Player) Language() *msg.Language { return p.Settings.Language() }

// Saves reports whether there is a store, and so a history and statistics.
func (p *Player) Saves() bool { return p.store != nil }

// Notices returns, once each, the things that the program has to say for itself.
func (p *Player) Notices() []match.Notice {
	notices := p.notices
	p.notices = nil
	return notices
}

func (p *Player) notify(text msg.Message) { p.notices = append(p.notices, match.Warning(text)) }

// warn tells the player of the first failure to save.
func (p *Player) warn(err error) {
	if err != nil && !p.warned && !errors.Is(err, context.Canceled) {
		p.warned = true
		p.notify(msg.New("Games are not being saved: {cause}").Because(err).Stop())
	}
}

// stored returns the player's part of the store, for what cannot be done without it.
func (p *Player) stored() (*store.Player, error) {
	switch {
	case p.store != nil:
		return p.store, nil
	case p.config.Unsaved != nil:
		return nil, p.config.Unsaved
	case p.IsGuest():
		return nil, msg.New("a guest's games are not kept; connect with an SSH key, which ssh-keygen makes")
	}
	return nil, msg.New("no games are kept with --no-save")
}

// env is for a match at home. The luck still to come in a saved one is fresh, unless there is a seed.
func (p *Player) env() match.Env {
	env := match.Env{Owner: p.store, Luck: game.FreshLuck, Lessons: p.lessons().at, Outsider: p.config.Bots.Agent}
	if seed := p.config.Seed; seed != nil {
		env.Luck = func() *rand.Rand { return rand.New(rand.NewPCG(*seed, 0)) }
	}
	if house := p.Tables().House; house != nil {
		env.Pool = house.Pool
	}
	return env
}

// Command is how the player would run the program with some arguments.
func (p *Player) Command(arguments string) string {
	program := "parlour"
	if p.Remote != nil {
		program = p.Remote.Command
	}
	return strings.TrimSpace(program + " " + arguments)
}

// Suggest is Command for one that deals with the player's games. It has the flags that are needed to find them.
func (p *Player) Suggest(arguments string) msg.Message {
	var flags []string
	if p.config.Name != nil && p.Remote == nil && !p.seated && p.name != "" {
		flags = append(flags, "--name", p.name)
	}
	if p.config.DataDir != "" {
		flags = append(flags, "--data-dir", p.config.DataDir)
	}
	return shell.Suggest(p.Command(strings.TrimSpace(arguments + " " + shell.Join(flags...))))
}
