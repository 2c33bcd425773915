package match_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/store"
)

// A test has a clock that moves only when everything is waiting, and an Env to lend its matches.
type test struct {
	*testing.T
	match.Env
}

func luck() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func inBubble(t *testing.T, run func(test)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { run(test{t, match.Env{Luck: luck}}) })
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

func (t test) begin(kind game.Kind) *match.Match {
	t.Helper()
	dealer, err := match.NewDealer(kind, nil)
	t.must(err)
	deal, err := dealer.Deal(game.Draw{Random: luck()})
	t.must(err)
	m, err := match.New(t.Context(), t.Env, deal, nil, true)
	t.must(err)
	return m
}

func (t test) atHome(r rules) *match.Match {
	t.Helper()
	return t.begin(r.specs().AtHome()[0])
}

var here, away, gone = match.Person{Member: true, Here: true}, match.Person{Member: true}, match.Person{}

func (t test) atTable(r rules, pace match.Pace, people ...match.Person) *match.Match {
	t.Helper()
	m := t.begin(r.specs().AtTables()[0])
	m.SetPace(pace)
	m.Attend(people)
	return m
}

func (t test) open(record store.Game) (*match.Match, error) {
	return match.Open(t.Context(), t.Env, new(rules).specs(), record)
}

// say makes a move for the person in focus.
func (t test) say(m *match.Match, move string) {
	t.Helper()
	status := m.Status()
	t.must(m.Play(t.Context(), status.Focus, move, status.Moves))
}

// play makes the people's moves, and has the computer make its own after each.
func (t test) play(m *match.Match, moves ...string) {
	t.Helper()
	for _, move := range moves {
		for t.say(m, move); m.Status().Busy; {
			t.must(m.Step(t.Context()))
		}
	}
}

// run keeps a match going until the test ends.
func (t test) run(m *match.Match) {
	go func() {
		for !m.Status().Over && t.Context().Err() == nil {
			if err := m.Step(t.Context()); err != nil && t.Context().Err() == nil {
				t.Error(err)
				return
			}
		}
	}()
	synctest.Wait()
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// movesAfter holds that a running match's next move comes after just so long.
func (t test) movesAfter(m *match.Match, d time.Duration) {
	t.Helper()
	before := m.Status().Moves
	if pass(d - time.Millisecond); m.Status().Moves != before {
		t.Fatalf("move %d came in less than %v", before+1, d)
	}
	if pass(time.Millisecond); m.Status().Moves != before+1 {
		t.Fatalf("after %v there have been %d moves, want %d", d, m.Status().Moves, before+1)
	}
}

// briefly is a context that is cancelled in a while.
func (t test) briefly(d time.Duration) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(d, cancel)
	return ctx
}

func notices(m *match.Match) string {
	var texts []string
	for _, notice := range m.Notices() {
		texts = append(texts, notice.Text.String())
	}
	return strings.Join(texts, " ")
}
