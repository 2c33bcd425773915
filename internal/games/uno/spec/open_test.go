package spec

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
)

// A sitting is a game in which the test makes every move.
type sitting struct {
	game.Opened
	t       *testing.T
	events  []game.Event
	moments []game.Moment
}

// sit deals some hands, with a red 5 on top and seat 0 to play.
func sit(t *testing.T, kind game.Kind, values game.Values, hands string, people ...string) *sitting {
	t.Helper()
	config, random := configure(t, kind, values), rand.New(rand.NewPCG(1, 1))
	hands = `[["` + strings.NewReplacer(" | ", `"],["`, " ", `","`).Replace(hands) + `"]]`
	setup, err := config.Deal(game.Draw{Setup: fmt.Appendf(nil, `{"hands": %s, "top": "r5", "first": 0}`, hands), People: len(people), Random: random})
	if err != nil {
		t.Fatal(err)
	}
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: people, Random: random, Pool: make(game.Pool)})
	if err != nil {
		t.Fatal(err)
	}
	return &sitting{Opened: opened, t: t, events: opened.State.Opening()}
}

func (s *sitting) frame(seat int) game.Frame {
	f := game.Frame{Viewer: game.Viewer{Seat: seat, Seats: s.Seats}, Moves: len(s.moments), View: s.State.View(seat)}
	for _, e := range s.events {
		f.Events = append(f.Events, s.State.Witness(seat, e))
	}
	return f
}

func (s *sitting) play(moves ...string) *sitting {
	s.t.Helper()
	for _, text := range moves {
		before := s.frame(s.State.Actors()[0])
		before.Events, before.First = nil, len(s.events)
		made, events, err := s.State.Apply(game.Move{Seat: before.Seat, Text: text})
		if err != nil {
			s.t.Fatal(err)
		}
		s.events, s.moments = append(s.events, events...), append(s.moments, game.Moment{Before: before, Move: made.Text})
	}
	return s
}

func TestComputersMakeUpATablesNumber(t *testing.T) {
	_, table := kinds()
	if got := fmt.Sprint(sit(t, table, nil, "r1", "Ann", "robin").Seats); got != "[{Ann me false} {robin me false} {Wren normal false} {Finch normal false}]" {
		t.Errorf("the seats are %s", got)
	}
	if got := sit(t, table, nil, "r1", "R\u043ebin").Seats[1].Name; got != "Wren" {
		t.Errorf("beside a Robin with a Cyrillic o sits %s", got)
	}
}

func TestOpenRefusesWhatCannotBePlayed(t *testing.T) {
	_, table := kinds()
	for setup, people := range map[string]int{`{}`: 1, `[`: 1, `{"hands": [["r1"], ["r2"]], "top": "r5", "first": 0}`: 11} {
		start := game.Start{Setup: []byte(setup), People: make([]string, people), Random: rand.New(rand.NewPCG(1, 1))}
		if _, err := configure(t, table, nil).Open(t.Context(), start); err == nil {
			t.Errorf("%s opens for %d people", setup, people)
		}
	}
}

// The pool has no places, so whoever waits for it gives up.
func TestOnlyASearchWaitsForThePool(t *testing.T) {
	home, _ := kinds()
	s := sit(t, home, game.Values{"players": "hard,normal"}, "r1 b2 | g1 g2")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Agents[0].Move(ended, s.frame(0)); err == nil {
		t.Error("hard did not wait")
	}
	for _, quick := range []game.Agent{s.Agents[1], s.StandIn(0)} {
		if move, err := quick.Move(ended, s.frame(0)); move != "play r1" {
			t.Errorf("a quick player chose %q (%v)", move, err)
		}
	}
}

func TestSummaries(t *testing.T) {
	home, _ := kinds()
	three, match := game.Values{"players": "me,easy,easy"}, game.Values{"to": "100"}
	for want, s := range map[string]*sitting{
		"against Robin, 1 card to 2":       sit(t, home, nil, "r1 | g1 g2"),
		"against 2 others, 2 cards left":   sit(t, home, three, "r1 r2 | g1 | g2"),
		"against Robin, 3 points of 100":   sit(t, home, match, "r1 | g1 g2").play("r1"),
		"against Robin: won, 1 point":      sit(t, home, nil, "r1 | g1").play("r1"),
		"against 2 others: won, 52 points": sit(t, home, three, "r1 | wild | g2").play("r1"),
		"against Robin: lost":              sit(t, home, nil, "r1 r2 | g1").play("r1", "g1"),
	} {
		f := s.frame(0)
		standing, _ := f.View.Standing(f.Viewer)
		if got, err := home.Text.Summary(standing, false); got.String() != want {
			t.Errorf("%s reads %q (%v), want %q", standing, got, err, want)
		}
	}
}

func TestAHintCallsBeforeItPlays(t *testing.T) {
	home, _ := kinds()
	s := sit(t, home, game.Values{"rules": "official"}, "rskip r1 | g1 g2")
	advice, err := s.Coach.Hint(s.frame(0))
	if err != nil {
		t.Fatal(err)
	}
	if a := advice[0]; a.Move != "uno" || string(a.Facts) != `{"seat":0,"card":"rskip","move":"uno","chance":1,"why":"goes_again"}` ||
		a.Text.String() != `Hint: call "UNO!" and play red Skip. You go again, with a card to play. Chance of winning the hand: 100%.` {
		t.Errorf("the hint is %q, %s, %q", a.Move, a.Facts, a.Text)
	}
}

func TestReviews(t *testing.T) {
	home, _ := kinds()
	review := func(moves ...string) ([]game.Advice, error) {
		s := sit(t, home, nil, "rskip r1 | g1").play(moves...)
		return s.Coach.Review(s.frame(0), slices.DeleteFunc(s.moments, func(m game.Moment) bool { return m.Before.Seat != 0 }))
	}
	if _, err := review("rskip"); err == nil {
		t.Error("a hand is reviewed before it is over")
	}
	if advice, err := review("rskip", "r1"); len(advice) != 1 || advice[0].Move != "" || string(advice[0].Facts) != "{}" {
		t.Errorf("a perfect hand gets %v (%v)", advice, err)
	}
	const facts = `{"seat":0,"card":"r5","cards":["r1","rskip"],"colour":"r","count":1,"move":"play r1","chance":`
	if advice, err := review("r1", "g1"); len(advice) != 1 || !strings.HasPrefix(string(advice[0].Facts), facts) ||
		!strings.HasSuffix(advice[0].Text.String(), "Better was to play red Skip: 100%.") {
		t.Errorf("a slip gets %s (%v)", advice, err)
	}
}
