// Package web is the browser's front end. It knows no game.
//
// Every request and every socket has a Player of its own, as a terminal's window does. Forms and lists are
// ordinary pages. A game's page opens a socket at its own address, and is sent its HTML again at each change.
package web

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"sync"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/store"
	"parlour/internal/table"
)

// Config is what a site needs.
type Config struct {
	House *table.House
	Looks markup.Looks
	// Uploads is the folder for the word lists that browsers send. It is absolute.
	Uploads string
	// Reach returns the host and port at which other devices can find the server, or "" if none can.
	Reach func() string
	// Host is the name that it is to go by there, if one has been chosen.
	Host string
	// SSH, if set, returns the command that reaches the same tables, given the name that a browser has used.
	SSH func(host string) string
	// Language, if set, stands for every browser's own.
	Language *msg.Language
	// KeepDays is how long the server keeps a visitor who stays away. 0 is for ever.
	KeepDays int
}

// A Site serves the pages, behind a server.Web.
type Site struct {
	Config
	*http.ServeMux
	// open ends when the server stops. Games outlast requests, so they are dealt in it.
	open     context.Context
	log      *slog.Logger
	assets   assets
	holdings holdings
	pruning  sync.Mutex
}

// New makes a site that lasts as long as the context.
func New(ctx context.Context, config Config) *Site {
	s := &Site{Config: config, ServeMux: http.NewServeMux(), open: ctx, log: config.House.Log, assets: newAssets(config.Looks)}
	s.HandleFunc("GET /healthz", s.health)
	s.HandleFunc("GET /static/{version}/{name}", s.assets.serve)
	s.route("/", server.Outsider, func(*visit) error { return errNoPage })
	s.route("GET /{$}", server.Outsider, (*visit).front)
	s.route("POST /enter", server.Outsider, (*visit).enter)
	s.route("GET /join", server.Outsider, (*visit).findTable)
	s.route("GET /join/{code}", server.Outsider, (*visit).atTable)
	s.route("POST /join/{code}", server.Outsider, (*visit).join)
	s.route("POST /leave", server.Outsider, (*visit).giveUpSeat)
	s.route("GET /screen/{code}", server.Outsider, (*visit).bigScreen)

	for _, kind := range s.House.Specs.AtHome() {
		least := rankFor(kind)
		s.route("GET /"+kind.Command, least, func(v *visit) error { return v.atHome(kind, false) })
		s.route("GET /screen/"+kind.Command, least, func(v *visit) error { return v.atHome(kind, true) })
		s.route("POST /new/"+kind.Command, least, func(v *visit) error { return v.start(v.player.Series(kind), kind) })
		s.routeOptions(kind, least)
	}
	for _, kind := range s.House.Specs.AtTables() {
		s.routeOptions(kind, server.Player)
	}
	s.route("GET /history", server.Player, (*visit).history)
	s.route("POST /history", server.Player, (*visit).changeHistory)
	s.route("GET /replay/{id}", server.Player, (*visit).replay)
	s.route("GET /results/{id}", server.Outsider, (*visit).results)
	s.route("GET /export/{id}", server.Player, (*visit).export)
	s.route("GET /print/{id}", server.Owner, (*visit).printout)
	s.route("GET /statistics", server.Player, (*visit).statistics)
	s.route("GET /settings", server.Player, func(v *visit) error { return v.settings(msg.Message{}) })
	s.route("POST /settings", server.Player, (*visit).changeSettings)
	s.route("GET /delete-me", server.Player, (*visit).askToDelete)
	s.route("POST /delete-me", server.Player, (*visit).deletePlayer)
	s.route("GET /players", server.Owner, func(v *visit) error { return v.players(msg.Message{}) })
	s.route("POST /players", server.Owner, (*visit).switchPlayer)
	return s
}

// rankFor keeps an occasion for the computer that it is run from.
func rankFor(kind game.Kind) server.Rank {
	if kind.Occasion {
		return server.Owner
	}
	return server.Player
}

func (s *Site) routeOptions(kind game.Kind, least server.Rank) {
	s.route("GET /"+optionsPath(kind), least, func(v *visit) error { return v.showOptions(kind) })
	s.route("POST /"+optionsPath(kind), least, func(v *visit) error { return v.changeOptions(kind) })
}

func optionsPath(kind game.Kind) string {
	if kind.AtTable() {
		return "open/" + kind.Command
	}
	return "options/" + kind.Command
}

// route serves a page to browsers of some rank. The error that it returns, if any, is shown in its place.
func (s *Site) route(pattern string, least server.Rank, serve func(*visit) error) {
	s.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
		v := &visit{site: s, out: out, request: r, ctx: r.Context(), browser: server.BrowserOf(r), status: http.StatusOK}
		// Every address is relative, so that a proxy can put the site under a path.
		v.root = "./"
		if depth := strings.Count(r.URL.EscapedPath(), "/") - 1; depth > 0 {
			v.root = strings.Repeat("../", depth)
		}
		v.arrive()
		var err error
		if v.browser.Rank < least {
			err = errNotAdmitted
		} else if r.Method == http.MethodPost {
			v.player.NoteVisit(v.ctx)
			err = server.ReadForm(out, r, least >= server.Player && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/"))
		}
		if err == nil {
			err = serve(v)
		}
		if err != nil && !errors.Is(err, context.Canceled) {
			v.refuse(err)
		}
	})
}

func (s *Site) health(out http.ResponseWriter, r *http.Request) {
	if !s.House.Store.Writable(r.Context()) {
		http.Error(out, "nothing can be saved", http.StatusServiceUnavailable)
		return
	}
	http.Error(out, "ok", http.StatusOK)
}

// arrive finds the player whom a browser stands for.
func (v *visit) arrive() {
	house := v.site.House
	config := player.Config{Specs: house.Specs, Store: house.Store, KeepDays: v.site.KeepDays}
	config.Locale = cmp.Or(v.site.Language, msg.Prefer(v.request.Header.Get("Accept-Language")))
	if v.browser.Rank == server.Owner {
		config.House, config.Uploads = house, filepath.Join(v.site.Uploads, ownersUploads)
	} else {
		config.Uploads = filepath.Join(v.site.Uploads, VisitorsUploads, v.browser.Key)
		config.Remote = &player.Remote{
			Visitor: table.Visitor{House: house, Key: store.BrowserPrefix + v.browser.Key, Sleeps: true, From: v.browser.From(), WrongCodes: v.browser.WrongCodes()},
			Command: "parlour",
		}
	}
	v.player, v.uploads = player.New(v.ctx, config), config.Uploads
}
