package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/game/gametest/sticks"
	bingospec "parlour/internal/games/bingo/spec"
	hangmanspec "parlour/internal/games/hangman/spec"
	unospec "parlour/internal/games/uno/spec"
	"parlour/internal/match"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/table/tabletest"
	"parlour/internal/wordlist"
)

// A test has a house, and a clock that moves only when everything is waiting.
type test struct {
	*testing.T
	*table.House
	folder string
}

func inHouse(t *testing.T, run func(test)) {
	t.Helper()
	t.Parallel()
	aloneInHouse(t, run)
}

func aloneInHouse(t *testing.T, run func(test)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		folder, shelf := t.TempDir(), wordlist.Packs()
		specs := game.Specs{hangmanspec.New(shelf), unospec.New(), bingospec.New(shelf, nil), sticks.Spec()}
		run(test{t, tabletest.Open(t, folder, specs), folder})
	})
}

// restart stops the house, and opens another from its folder.
func (t test) restart() test {
	t.Helper()
	t.Stop()
	t.House = tabletest.Open(t.T, t.folder, t.Specs)
	return t
}

func (t test) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t test) refuses(err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func (t test) visitor(name string) table.Visitor { return tabletest.Visitor(t.House, name) }

func (t test) kind(name string) game.Kind {
	t.Helper()
	kind, err := t.Specs.Find(name + "-table")
	t.must(err)
	return kind
}

func (t test) open(name string, values game.Values, by table.Visitor) (*table.Conn, error) {
	t.Helper()
	return by.Open(t.kind(name), values, by.Key, table.Opening{})
}

func (t test) enter(c *table.Conn, name string, watch bool) *table.Conn {
	t.Helper()
	entered, err := t.visitor(name).Join(state(c).Code, name, watch)
	t.must(err)
	look(entered)
	return entered
}

func (t test) join(c *table.Conn, name string) *table.Conn {
	t.Helper()
	return t.enter(c, name, false)
}

func (t test) watch(c *table.Conn, name string) *table.Conn {
	t.Helper()
	return t.enter(c, name, true)
}

func (t test) lobby(name string, values game.Values, people ...string) []*table.Conn {
	t.Helper()
	first, err := t.open(name, values, t.visitor(people[0]))
	t.must(err)
	conns := []*table.Conn{first}
	for _, person := range people[1:] {
		conns = append(conns, t.join(first, person))
	}
	return conns
}

// started leaves each connection with no news.
func (t test) started(name string, values game.Values, people ...string) []*table.Conn {
	t.Helper()
	conns := t.lobby(name, values, people...)
	t.must(t.play(conns[0], "start"))
	for _, c := range conns {
		news(c)
	}
	return conns
}

// play moves in the game that is on the table.
func (t test) play(c *table.Conn, move string) error {
	return c.Play(t.Context(), look(c).Frame.Seat, move, match.Anytime)
}

// look lets the tables settle, and takes none of a connection's news.
func look(c *table.Conn) table.Sight {
	synctest.Wait()
	return c.Look(false)
}

func state(c *table.Conn) table.State { return look(c).State }
func moves(c *table.Conn) int         { return look(c).Frame.Moves }
func roll(c *table.Conn) string       { return fmt.Sprint(state(c).Roll()) }

func news(c *table.Conn) string {
	synctest.Wait()
	var texts []string
	for _, notice := range c.Look(true).Notices {
		texts = append(texts, notice.Text.String())
	}
	return strings.Join(texts, " ")
}

func (t test) hears(c *table.Conn, want string) {
	t.Helper()
	if got := news(c); got != want {
		t.Errorf("the news is %q, want %q", got, want)
	}
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// movesAfter holds that the next move comes after just so long.
func (t test) movesAfter(c *table.Conn, d time.Duration) {
	t.Helper()
	before := moves(c)
	if pass(d - time.Millisecond); moves(c) != before {
		t.Fatalf("move %d came in less than %v", before+1, d)
	}
	if pass(time.Millisecond); moves(c) != before+1 {
		t.Fatalf("after %v there have been %d moves, want %d", d, moves(c), before+1)
	}
}

func (t test) savedTables() []store.Table {
	t.Helper()
	saved, err := t.Store.Tables(t.Context())
	t.must(err)
	return saved
}

func (t test) history(name string) []store.Entry {
	t.Helper()
	history, err := t.Store.Remote(name).History(t.Context(), store.NoLimit)
	t.must(err)
	return history
}

// do gives an order as it would be typed.
func (t test) do(c *table.Conn, line string) error {
	t.Helper()
	order, known := table.ReadOrder(line)
	if !known {
		t.Fatalf("%q is not an order", line)
	}
	return c.Do(order)
}

func (t test) has(c *table.Conn, want string) {
	t.Helper()
	if got := roll(c); got != want {
		t.Errorf("the table has %s, want %s", got, want)
	}
}

func (t test) turnsAway(who table.Visitor, c *table.Conn, words string) {
	t.Helper()
	for _, watch := range []bool{false, true} {
		_, err := who.Join(c.Code, who.Key, watch)
		t.refuses(err, words)
	}
}

var friends = game.Values{"setter": "person"}

// finish plays a game of Hangman that one of the people sets, to a win or a loss for the others.
func (t test) finish(conns []*table.Conn, guessed bool) {
	t.Helper()
	next := func() *table.Conn {
		return conns[slices.IndexFunc(conns, func(c *table.Conn) bool { return look(c).Frame.Seat == state(c).Awaited })]
	}
	t.must(t.play(next(), "secret zoo"))
	if guessed {
		t.must(t.play(next(), "guess zoo"))
	}
	for letter := 'a'; state(conns[0]).Stage == table.Playing; letter++ {
		t.must(t.play(next(), string(letter)))
	}
}
