package match_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
)

var tablePace = match.Pace{Delay: time.Second, First: time.Second, Race: time.Second, Turn: time.Minute}

func TestAComputerPausesLongerAtFirstAndInARace(t *testing.T) {
	inBubble(t, func(t test) {
		pace := match.Pace{Delay: time.Second, First: 2 * time.Second, Race: 3 * time.Second}
		m := t.atHome(rules{first: 2})
		m.SetPace(pace)
		t.run(m)
		t.movesAfter(m, pace.First)
		t.say(m, "2")
		t.say(m, "3")
		t.movesAfter(m, pace.Delay)

		race := t.atHome(rules{first: 2, hecklers: []int{0}})
		race.SetPace(pace)
		t.run(race)
		t.movesAfter(race, pace.Race)
	})
}

func TestOnlyAGameOfReflexesHasLongerRacesAtATable(t *testing.T) {
	seating := game.Seating{Turn: time.Minute, Delay: time.Second}
	plain := match.PaceOf(seating)
	seating.Reflexes, seating.LongTurns = true, true
	if quick := match.PaceOf(seating); plain != tablePace || quick.Race != 2*time.Second || !quick.LongTurns {
		t.Errorf("the paces are %+v and %+v", plain, quick)
	}
}

func TestAMoveOutOfTurnAddsNoTimeToATurnOrAPause(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atTable(rules{first: 2, hecklers: []int{1}}, tablePace, here, here)
		t.run(m)
		pass(700 * time.Millisecond)
		t.must(m.Play(t.Context(), 1, "boo", match.Anytime))
		t.movesAfter(m, 300*time.Millisecond)
		pass(20 * time.Second)
		t.must(m.Play(t.Context(), 1, "boo", match.Anytime))
		if left := time.Until(m.Status().Deadline); left != 40*time.Second {
			t.Errorf("the turn has %v left", left)
		}
	})
}

func TestAStandInMovesUnlessThePersonGetsThereFirst(t *testing.T) {
	inBubble(t, func(t test) {
		slow := agent(func(_ context.Context, f game.Frame) (string, error) {
			<-time.After(time.Second)
			return f.Legal[0], nil
		})
		m := t.atTable(rules{standIn: slow}, tablePace, here, here)
		t.run(m)
		t.movesAfter(m, time.Minute+time.Second)
		if n := m.Notices(); len(n) != 2 || n[1].Type != match.TimedOut || *n[1].Seat != 0 || n[1].Text.String() != "Time is up, so the computer moves for Ada." {
			t.Errorf("the notices are %+v", n)
		}
		pass(time.Minute + time.Second/2)
		t.say(m, "2")
		if pass(10 * time.Second); m.Status().Moves != 3 || strings.TrimSpace(notices(m)) != "Time is up, so the computer moves for Bo." {
			t.Errorf("the moves are %v, want one from each seat", m.Record().Moves)
		}
	})
}

func TestAStandInMakesOneMoveOrFinishesALongTurn(t *testing.T) {
	inBubble(t, func(t test) {
		for long, second := range map[bool]time.Duration{false: time.Minute, true: time.Second} {
			pace := tablePace
			pace.LongTurns = long
			m := t.atTable(rules{longTurns: true, standIn: counts()}, pace, here, here)
			t.run(m)
			t.movesAfter(m, time.Minute)
			t.movesAfter(m, second)
			t.movesAfter(m, time.Minute)
		}
	})
}

func TestTheTurnIsBriefForSomebodyWhoSeemsToHaveGone(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atTable(rules{longTurns: true, standIn: counts()}, tablePace, away, here)
		t.run(m)
		t.movesAfter(m, time.Minute)
		t.movesAfter(m, match.BriefTurn)
	})
}

func TestASeatThatIsGivenUpIsPlayedLikeAComputersUntilItsPersonIsBack(t *testing.T) {
	inBubble(t, func(t test) {
		pace := tablePace
		pace.Turn = 0
		m := t.atTable(rules{standIn: counts()}, pace, here, gone)
		t.run(m)
		t.say(m, "1")
		t.movesAfter(m, pace.Delay)
		t.movesAfter(m, pace.Delay)
		t.say(m, "4")
		pass(pace.Delay / 2)
		m.Attend([]match.Person{here, here})
		if pass(time.Hour); m.Status().Moves != 4 || len(m.Notices()) > 0 {
			t.Errorf("the moves are %v, want the fifth left to Bo", m.Record().Moves)
		}
	})
}

func TestAPersonIsWarnedOnceBeforeTheirTimeIsUp(t *testing.T) {
	inBubble(t, func(t test) {
		for turn, left := range map[time.Duration]int{time.Minute: 10, 7 * time.Second: 3, time.Second: 0} {
			pace := tablePace
			pace.Turn = turn
			m := t.atTable(rules{standIn: counts()}, pace, here, here)
			t.run(m)
			if pass(turn - time.Duration(left)*time.Second - 1); len(m.Notices()) > 0 {
				t.Errorf("with a turn of %v, the warning came early", turn)
			}
			pass(time.Duration(left) * time.Second)
			n := m.Notices()
			if want := fmt.Sprintf("You have %d seconds left to move.", left); len(n) != min(left, 1) || left > 0 && n[0].Yours.String() != want {
				t.Errorf("with a turn of %v, the notices are %+v", turn, n)
			}
		}
	})
}

func TestNothingHappensWhileEverybodyIsAwayAndThenTheClockStartsAfresh(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atTable(rules{first: 2, standIn: counts()}, tablePace, here, away)
		t.run(m)
		for moves, wait := range []time.Duration{time.Second, time.Minute} {
			pass(wait / 2)
			m.Attend([]match.Person{away, away})
			if pass(time.Hour); m.Status().Moves != moves || m.Status().Busy || !m.Status().Deadline.IsZero() {
				t.Fatalf("with nobody there it stands at %+v", m.Status())
			}
			m.Attend([]match.Person{here, away})
			t.movesAfter(m, wait)
		}
	})
}
