package table

import (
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
	alarm               *time.Timer
	lastSeen, lastTried time.Time
	// ready holds the keys of those who want another game.
	ready      map[string]bool
	firstReady time.Time
}

// next is the next thing to happen by itself, if anything will.
func (t *table) next() (due time.Time, do func()) {
	switch {
	case t.closed:
		return due, nil
	case len(t.present()) == 0:
		due, do = t.lastSeen.Add(Abandoned), t.close
	case len(t.ready) > 0 && t.allReady():
		due, do = t.firstReady, t.rematch
	case len(t.ready) > 0:
		due, do = t.firstReady.Add(RematchWait), t.rematch
	}
	if retry := t.lastTried.Add(retryEvery); t.trouble != nil && (do == nil || retry.Before(due)) {
		return retry, t.save
	}
	return due, do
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
