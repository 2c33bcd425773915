package table

import (
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// StartMove is what the host says to begin the first game.
const StartMove = "start"

func (t *table) start(key string) error {
	switch host := t.Members[max(0, t.host())]; {
	case t.match != nil:
		return msg.New("The game has begun.")
	case t.member(key) == nil:
		return game.ErrOnlyWatching
	case host.Key != key:
		return msg.New("Only {host} can start the game.").Str("host", host.Name)
	}
	return t.deal()
}

// again notes that a member wants another game, and deals it if everybody does.
func (t *table) again(key string) error {
	switch {
	case t.member(key) == nil:
		return game.ErrOnlyWatching
	case t.match == nil:
		return msg.New("The first game has not begun.")
	case t.playing():
		return msg.New("This game is not over yet.")
	case t.tooFew() != nil:
		return t.tooFew()
	case t.ready[key]:
		return nil
	}
	if len(t.ready) == 0 {
		t.firstReady = time.Now()
	}
	t.ready[key] = true
	if t.allReady() {
		return t.deal()
	}
	t.announce(nil, news("ready", "{name} is ready for another game.", t.member(key).Name))
	t.wind()
	return nil
}

func (t *table) allReady() bool {
	return !slices.ContainsFunc(t.present(), func(m store.Member) bool { return !t.ready[m.Key] })
}

func (t *table) tooFew() error {
	if len(t.present()) < t.seating.Least {
		return msg.New("This game needs {least} people. Give somebody the code {code}.").Int("least", t.seating.Least).Str("code", t.Code)
	}
	return nil
}

// deal starts a game for the members who are here. Those who are not lose their places.
func (t *table) deal() error {
	if err := t.tooFew(); err != nil {
		return err
	}
	present, names := t.present(), []string(nil)
	for seat := range present {
		present[seat].Seat, names = seat, append(names, present[seat].Name)
	}
	dealt, err := t.newMatch(names)
	if err != nil {
		return msg.New("The game cannot be dealt: {cause}").Because(err).Stop()
	}
	for _, m := range t.Members {
		if !t.isHere(m) {
			t.house.release(m.Key, t)
		}
	}
	t.Members, t.Filed, t.unsaved = present, false, true
	t.begin(dealt)
	t.log.Info("game dealt", "people", len(present))
	return nil
}

func (t *table) newMatch(names []string) (*match.Match, error) {
	if t.dealer == nil {
		dealer, err := match.NewDealer(t.kind, t.Options)
		if err != nil {
			return nil, err
		}
		t.dealer = dealer
	}
	draw := game.Draw{People: len(names), Random: t.house.Luck(), Played: &t.played}
	if t.match != nil {
		draw.Previous = t.match.Record().Setup
	}
	deal, err := t.dealer.Deal(draw)
	if err != nil {
		return nil, err
	}
	return match.New(t.open, t.env(), deal, names, false)
}

func (t *table) env() match.Env {
	return match.Env{Owner: t.house.Store.Keeper(t.Code), Pool: t.house.Pool, Luck: t.house.Luck}
}

// begin puts a match on the table, and keeps it going until it is over.
func (t *table) begin(m *match.Match) {
	t.match, t.moves = m, m.Status().Moves
	t.deals++
	clear(t.ready)
	m.SetPace(match.PaceOf(t.seating))
	t.peopleChanged()
	t.changed.Raise()
	t.house.running.Go(func() { t.run(m) })
}

// run does not hold the lock while the match waits or its agents think.
func (t *table) run(m *match.Match) {
	defer func() {
		if cause := recover(); cause != nil {
			t.locked(func() { panic(cause) })
		}
	}()
	for !m.Status().Over {
		switch err := m.Step(t.open); {
		case t.open.Err() != nil:
			return
		case err != nil:
			panic(err)
		}
		t.locked(t.passOn)
	}
}

// passOn tells everybody of whatever has happened in the match.
func (t *table) passOn() {
	if t.closed {
		return
	}
	for _, notice := range t.match.Notices() {
		t.announce(nil, notice)
	}
	if status := t.match.Status(); status.Moves != t.moves {
		t.moves = status.Moves
		t.saveTable(status)
		t.changed.Raise()
	}
}
