package match_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
)

func TestAComputerPlayerIsAskedOnceInEachPositionToActOutOfTurnAndDeclinesAtOnce(t *testing.T) {
	inBubble(t, func(t test) {
		m, began := t.atHome(rules{hecklers: []int{2}, computer: says("")}), time.Now()
		m.SetPace(match.Pace{Delay: time.Second, First: time.Second, Race: time.Second})
		for moves, move := range []string{"1", "2"} {
			if !m.Status().Busy {
				t.Fatalf("before %s, the computer has no chance", move)
			}
			if t.must(m.Step(t.Context())); m.Status().Busy || m.Status().Moves != moves || time.Since(began) != 0 {
				t.Fatalf("before %s, letting a chance go took %v and left %+v", move, time.Since(began), m.Status())
			}
			t.say(m, move)
		}
	})
}

func TestAMoveThatWasThoughtOfInAnEarlierPositionIsNotMade(t *testing.T) {
	inBubble(t, func(t test) {
		var m *match.Match
		m = t.atHome(rules{hecklers: []int{2}, computer: agent(func(context.Context, game.Frame) (string, error) {
			t.say(m, "1")
			return "boo", nil
		})})
		if t.must(m.Step(t.Context())); m.Status().Moves != 1 || !m.Status().Busy {
			t.Errorf("the moves are %v, want only the person's", m.Record().Moves)
		}
	})
}

func TestAnAgentThatFailsGivesWayToAStandIn(t *testing.T) {
	for name, way := range map[string]struct {
		fail  agent
		takes time.Duration
	}{
		"by erring":          {fail: func(context.Context, game.Frame) (string, error) { return "", errors.New("on purpose") }},
		"by an illegal move": {fail: says("nine")},
		"by making no move":  {fail: says("")},
		"by taking too long": {takes: match.ThinkingTime, fail: func(ctx context.Context, _ game.Frame) (string, error) {
			<-ctx.Done()
			return "", ctx.Err()
		}},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t test) {
				standIn, began := &counter{}, time.Now()
				m := t.atHome(rules{computer: way.fail, standIn: game.AgentOf(standIn, nil)})
				t.play(m, "1", "2", "4", "5")
				if got, want := notices(m), "Robin could not move, so a quicker player has taken over."; got != want || notices(m) != "" {
					t.Errorf("got %q, want %q once", got, want)
				}
				if !m.Status().Over || time.Since(began) != way.takes || len(standIn.heard) != 5 {
					t.Errorf("after %v it stands at %+v, and the stand-in has heard %v", time.Since(began), m.Status(), standIn.heard)
				}
			})
		})
	}
}

func TestAComputersIllegalMoveIsAFailureIfNobodyCanTakeOver(t *testing.T) {
	inBubble(t, func(t test) {
		for _, standIn := range []game.Agent{nil, says("nine")} {
			m := t.atHome(rules{computer: says("nine"), standIn: standIn})
			t.say(m, "1")
			if t.say(m, "2"); standIn != nil {
				t.must(m.Step(t.Context()))
			}
			t.refuses(m.Step(t.Context()), `the computer cannot move for Robin: its move "nine" was refused`)
		}
	})
}

func TestStepStopsWithItsContextAndCanBeTakenUpAgain(t *testing.T) {
	inBubble(t, func(t test) {
		t.Pool = make(game.Pool, 1)
		m := t.atHome(rules{standIn: counts()})
		m.SetPace(match.Pace{Delay: 10 * time.Second})
		stops := func(waitingFor string) {
			before, began := m.Status().Moves, time.Now()
			if err := m.Step(t.briefly(time.Second)); !errors.Is(err, context.Canceled) || time.Since(began) != time.Second || m.Status().Moves != before {
				t.Errorf("waiting for %s, it gave %v after %v", waitingFor, err, time.Since(began))
			}
		}
		stops("a person")
		t.say(m, "1")
		t.say(m, "2")
		t.Pool <- struct{}{}
		stops("the pool")
		<-t.Pool
		stops("the pause")
		if t.must(m.Step(t.Context())); m.Status().Moves != 3 || notices(m) != "" || len(t.Pool) != 0 {
			t.Errorf("it goes on to %+v, with %d in the pool", m.Status(), len(t.Pool))
		}
	})
}

func TestStepMakesNoMoveOnceItsContextHasEnded(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{first: 2})
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		for range 50 {
			if err := m.Step(ctx); !errors.Is(err, context.Canceled) || m.Status().Moves != 0 {
				t.Fatalf("got %v and %d moves", err, m.Status().Moves)
			}
		}
	})
}

func TestStepDoesNotWaitInAGameThatIsOver(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{})
		t.play(m, "1", "2", "4", "5")
		t.must(m.Step(t.briefly(time.Second)))
	})
}
