package match_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
)

// parrot is a coach whose advice is all that it has been shown.
type parrot struct{}

func (parrot) Hint(now game.Frame) ([]game.Advice, error) {
	return []game.Advice{{Move: fmt.Sprint(now.Events, now.View)}}, nil
}

func (p parrot) Review(now game.Frame, moves []game.Moment) ([]game.Advice, error) {
	advice, err := p.Hint(now)
	for _, m := range moves {
		advice[0].Move += fmt.Sprintf("; %s after %d moves and %d events, at %v", m.Move, m.Before.Moves, m.Before.First, m.Before.View)
	}
	return advice, err
}

func TestACoachIsShownOnlyWhatItsSeatHasSeen(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{coach: parrot{}})
		t.play(m, "1", "2", "4")
		const seen = "[{0 0} {1 2} {2 0} {0 0}] {4}"
		for topic, want := range map[game.Topic]string{game.Hint: seen, game.Review: seen + "; 2 after 1 moves and 1 events, at {1}"} {
			if advice, err := m.Advise(t.Context(), 1, topic); err != nil || advice[0].Move != want {
				t.Errorf("got %v (%v), want %s", advice, err, want)
			}
		}
	})
}

func TestAdviceNeedsACoachAndASeat(t *testing.T) {
	inBubble(t, func(t test) {
		_, noCoach := t.atHome(rules{}).Advise(t.Context(), 0, game.Hint)
		_, noSeat := t.atHome(rules{coach: parrot{}}).Advise(t.Context(), game.Onlooker, game.Hint)
		if !errors.Is(noCoach, match.ErrNoCoach) || !errors.Is(noSeat, game.ErrOnlyWatching) {
			t.Errorf("got %v and %v", noCoach, noSeat)
		}
	})
}

func TestAdviceWaitsForThePoolUntilItsContextEndsAndHoldsNobodyUp(t *testing.T) {
	inBubble(t, func(t test) {
		t.Pool = make(game.Pool, 1)
		t.Pool <- struct{}{}
		m, ended := t.atHome(rules{coach: parrot{}}), make(chan error)
		go func() {
			_, err := m.Advise(t.briefly(time.Second), 0, game.Hint)
			ended <- err
		}()
		synctest.Wait()
		t.say(m, "1")
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}
