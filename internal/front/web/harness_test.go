package web_test

import (
	"context"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"parlour/internal/cli"
	"parlour/internal/front/web"
	"parlour/internal/front/web/webtest"
	"parlour/internal/game"
	"parlour/internal/game/gametest/sticks"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/table"
	"parlour/internal/table/tabletest"
	"parlour/internal/wordlist"
)

var (
	games = cli.Games(wordlist.Packs(), nil)
	// specs has a game with no look of its own, too.
	specs = append(games.Specs[:4:4], sticks.Spec())
)

// A site is served on loopback until the test ends.
type site struct {
	*testing.T
	root, folder string
	door         *server.Web
	house        *table.House
}

func atHome(c *server.WebConfig)       { c.Home = true }
func public(*server.WebConfig)         {}
func withPassword(c *server.WebConfig) { c.Access.Password = "open sesame" }

func serve(t *testing.T, changes ...func(*server.WebConfig)) site {
	t.Helper()
	s := site{T: t, folder: t.TempDir()}
	s.house = tabletest.Open(t, s.folder, specs)
	config := server.WebConfig{KeyFile: filepath.Join(s.folder, "key"), Limits: server.DefaultLimits(), Log: s.house.Log}
	for _, change := range changes {
		change(&config)
	}
	var err error
	s.door, err = server.NewWeb(config)
	s.must(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	s.root = "http://" + listener.Addr().String() + "/"

	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	pages := web.New(ctx, web.Config{House: s.house, Looks: games.Pages, Uploads: filepath.Join(s.folder, "lists"), Reach: func() string { return "192.0.2.7:80" }})
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := s.door.Serve(ctx, narrow{listener}, pages); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(func() {
		s.house.Stop()
		stop()
		serving.Wait()
	})
	return s
}

// narrow gives connections a small buffer, which a browser that does not read soon fills.
type narrow struct{ net.Listener }

func (n narrow) Accept() (net.Conn, error) {
	conn, err := n.Listener.Accept()
	if err == nil {
		err = conn.(*net.TCPConn).SetWriteBuffer(32 << 10)
	}
	return conn, err
}

func (s site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s site) stranger() *webtest.Client { return webtest.New(s.T, s.root) }

func (s site) owner() *webtest.Client {
	c := s.stranger()
	c.Get("?key=" + s.door.OwnerSecret())
	return c
}

// want checks a page's status, and that it says some things.
func (s site) want(page webtest.Page, status int, texts ...string) webtest.Page {
	s.Helper()
	if page.Status != status {
		s.Fatalf("%s has the status %d, want %d: %s", page.Path, page.Status, status, page.Find(`id="trouble" class="trouble" role="alert">`))
	}
	for _, text := range texts {
		if !page.Says(text) {
			s.Errorf("%s does not say %q:\n%s", page.Path, text, page.HTML)
		}
	}
	return page
}

// terminal is the owner as the command line would find them.
func (s site) terminal() *player.Player {
	return player.New(s.Context(), player.Config{Specs: specs, Store: s.house.Store})
}

func (s site) kind(name string) game.Kind {
	kind, err := specs.Find(name)
	s.must(err)
	return kind
}

// begin starts a game in the terminal, and makes some moves so that it is saved.
func (s site) begin(name string, options game.Values, setup string, moves ...string) *player.Game {
	s.Helper()
	series := s.terminal().Series(s.kind(name))
	s.must(series.UseFlags(options))
	if setup != "" {
		s.must(series.Preset(s.Context(), []byte(setup)))
	}
	g, err := series.Deal(s.Context())
	s.must(err)
	for _, move := range moves {
		s.must(g.Play(s.Context(), g.Peek().Seat, move, g.Peek().Moves))
	}
	return g
}

// open has somebody open a table, and returns its page's path.
func (s site) open(host *webtest.Client, game string, options ...string) string {
	s.Helper()
	fields := []string{"name=Ada", "go="}
	for _, option := range options {
		fields = append(fields, "option:"+option)
	}
	return s.want(host.Post("open/"+game, fields...), 200).Path
}

// join brings somebody new to a table.
func (s site) join(path, name string) (*webtest.Client, *webtest.Socket) {
	s.Helper()
	c := s.stranger()
	return c, c.Open(s.want(c.Post(path, "name="+name), 200).Path)
}

func codeIn(path string) string { return strings.TrimPrefix(path, "join/")[:5] }
