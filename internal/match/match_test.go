package match_test

import (
	"fmt"
	"reflect"
	"testing"

	"parlour/internal/game"
	"parlour/internal/match"
)

func TestEachSeatIsToldEachEventOnceAndOnlyWhatItMayKnow(t *testing.T) {
	inBubble(t, func(t test) {
		bot := &counter{}
		m := t.atHome(rules{computer: game.AgentOf(bot, nil)})
		t.play(m, "1", "2")
		got := fmt.Sprint(m.Frame(0, 0).Events, m.Frame(0, 3).Events, m.Frame(1, 0).Events, m.Frame(game.Onlooker, 0).Events, bot.heard)
		if want := "[{0 1} {1 0} {2 0}] [] [{0 0} {1 2} {2 0}] [{0 0} {1 0} {2 0}] [{0 0} {1 0}]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if t.play(m, "4", "5"); fmt.Sprint(bot.heard) != "[{0 0} {1 0} {2 3} {0 0} {1 0}]" {
			t.Errorf("by its second move the computer has heard %v", bot.heard)
		}
	})
}

func TestAskingForAFrameConsumesNothing(t *testing.T) {
	inBubble(t, func(t test) {
		bot := &counter{}
		m := t.atHome(rules{computer: game.AgentOf(bot, nil)})
		t.say(m, "1")
		t.say(m, "2")
		changed, first := m.Changed(), m.Frame(1, 1)
		for seat := game.Onlooker; seat < 3; seat++ {
			clear(m.Frame(seat, 0).Events)
		}
		if again := m.Frame(1, 1); !reflect.DeepEqual(again, first) || fmt.Sprint(first.Moves, first.First, first.Events, first.AllViews) != "2 1 [{1 2}] []" {
			t.Errorf("got %+v and then %+v", first, again)
		}
		if bare := m.Frame(1, match.NoEvents); bare.First != 2 || len(bare.Events) != 0 || isClosed(changed) {
			t.Errorf("a frame with no events is %+v, and the match has changed: %v", bare, isClosed(changed))
		}
		if t.must(m.Step(t.Context())); len(bot.heard) != 2 {
			t.Errorf("after a look from its seat, the computer heard only %v", bot.heard)
		}
	})
}

func isClosed(changed <-chan struct{}) bool {
	select {
	case <-changed:
		return true
	default:
		return false
	}
}

func TestAMoveWakesEverybodyAndARefusalNobody(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{})
		one, other := m.Changed(), m.Changed()
		if t.refuses(m.Play(t.Context(), 0, "2", 0), "No."); isClosed(one) {
			t.Error("a refusal is a change")
		}
		if t.say(m, "1"); !isClosed(one) || !isClosed(other) || isClosed(m.Changed()) {
			t.Error("a move must wake just those who were waiting")
		}
	})
}

func TestFocusEndsOnThePersonWhoLastMoved(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{})
		t.play(m, "1", "2", "4", "5")
		if s := m.Status(); !s.Over || s.Focus != 1 || s.Moves != 6 || s.Busy || s.Awaited != game.Onlooker || !m.Frame(0, 0).Over() {
			t.Errorf("it ends as %+v", s)
		}
	})
}

func TestRefusals(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{})
		for want, request := range map[string]struct {
			seat, at int
			move     string
		}{
			"no seat 3":    {seat: 3, move: "1"},
			"no seat -1":   {seat: -1, move: "1"},
			"the computer": {seat: 2, move: "1"},
			"0, not 4":     {move: "1", at: 4},
			"No.":          {move: "2"},
		} {
			if t.refuses(m.Play(t.Context(), request.seat, request.move, request.at), want); m.Status().Moves != 0 {
				t.Fatalf("%+v was made", request)
			}
		}
		t.refuses(m.CheckSeat(2), "the computer")
		t.must(m.CheckSeat(1))
	})
}
