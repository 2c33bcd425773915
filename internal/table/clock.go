package table

import (
	"slices"
	"time"

	"parlour/internal/match"
	"parlour/internal/msg"
)

const (
	// RematchWait is the most that those who are ready wait for the rest.
	RematchWait = 30 * time.Second
	// retryEvery is how often a table that could not be saved tries again by itself.
	retryEvery = 10 * time.Second
)

// A clock times what happens between games and between people. The match times its own turns.
type clock struct {
	alarm     *time.Timer
	lastTried time.Time
	// ready holds the keys of those who want another game.
	ready      map[string]bool
	firstReady time.Time
}

// next is the next thing to happen by itself, if anything will.
func (t *table) next() (due time.Time, do func()) {
	switch {
	case t.closed:
		return due, nil
	case !t.EmptySince.IsZero():
		due, do = t.EmptySince.Add(t.patience()), t.close
	case t.Paused:
	case len(t.ready) > 0 && t.allReady():
		due, do = t.firstReady, t.rematch
	case t.countsDown():
		due, do = t.firstReady.Add(RematchWait), t.rematch
	}
	if retry := t.lastTried.Add(retryEvery); t.trouble != nil && (do == nil || retry.Before(due)) {
		return retry, t.save
	}
	return due, do
}

// countsDown reports whether those who want another game will soon have it without the rest. A host who is there to run the table is not hurried.
func (t *table) countsDown() bool {
	return len(t.ready) > 0 && !t.Paused && (!t.host().HostOnly || !t.isAwake(t.host()))
}

// patience is how long the table stays open with nobody there.
func (t *table) patience() time.Duration {
	switch {
	case t.playing():
		return Abandoned
	case t.Games > 0:
		return Finished
	}
	return Unused
}

// noteEmptiness keeps the time from which that is counted, which is stored so that a restart does not put it off.
func (t *table) noteEmptiness() {
	switch now := time.Now(); {
	case slices.ContainsFunc(t.Members, t.isHere):
		t.unsaved = t.unsaved || !t.EmptySince.IsZero()
		t.EmptySince = time.Time{}
	case t.EmptySince.IsZero(), t.EmptySince.After(now): // The clock may have been put back.
		t.EmptySince, t.unsaved = now, true
	}
}

// wind sets the alarm. It follows any change to what next depends on.
func (t *table) wind() {
	if t.alarm != nil {
		t.alarm.Stop()
	}
	if due, do := t.next(); do != nil {
		t.alarm = time.AfterFunc(time.Until(due), func() { t.locked(t.ring) })
	}
}

func (t *table) ring() {
	if due, do := t.next(); do != nil && !due.After(time.Now()) {
		do()
	}
	t.wind()
}

func (t *table) rematch() {
	if err := t.deal(); err != nil {
		clear(t.ready)
		t.announce(nil, match.Warning(msg.Of(err)))
	}
}
