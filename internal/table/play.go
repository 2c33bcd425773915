package table

import (
	"context"
	"maps"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// StartMove is what the host says to begin a game from the lobby.
const StartMove = "start"

func (t *table) start(key string) error {
	switch {
	case t.match != nil:
		return msg.New("The game has begun.")
	case t.member(key) == nil:
		return game.ErrOnlyWatching
	case t.host().Key != key:
		return msg.New("Only {host} can start the game.").Str("host", t.host().Name)
	}
	return t.deal()
}

// again notes that a member wants another game, and deals it if everybody does.
func (t *table) again(key string) error {
	switch {
	case t.member(key) == nil:
		return game.ErrOnlyWatching
	case t.forOccasion():
		return errOwnersGame
	case t.match == nil && t.deals == 0:
		return msg.New("The first game has not begun.")
	case t.match == nil:
		return t.start(key)
	case t.playing():
		return msg.New("This game is not over yet.")
	case t.tooFew() != nil:
		return t.tooFew()
	case t.member(key).HostOnly:
		return t.deal()
	case t.ready[key]:
		return nil
	}
	if len(t.ready) == 0 {
		t.firstReady = time.Now()
	}
	t.ready[key] = true
	if t.allReady() && !t.Paused {
		return t.deal()
	}
	t.mention(nil, news("ready", "{name} is ready for another game.", t.member(key).Name))
	t.wind()
	return nil
}

func (t *table) allReady() bool {
	return !slices.ContainsFunc(t.present(), func(m store.Member) bool { return !t.ready[m.Key] })
}

func (t *table) tooFew() error {
	if len(t.present()) < t.seating.Least {
		return msg.Plural(t.seating.Least, "This game needs {count} player. Give somebody the code {code}.",
			"This game needs {count} people. Give somebody the code {code}.").Str("code", t.Code)
	}
	return nil
}

// deal starts a game for the members who are here. Those who are not lose their places.
func (t *table) deal() error { return t.dealFrom(nil) }

// dealFrom is deal with some of the setup fixed.
func (t *table) dealFrom(setup []byte) error {
	if err := t.tooFew(); err != nil {
		return err
	}
	var names []string
	var seated []int
	seats := t.lineUp()
	for seat, m := range seats {
		if m.Key != "" {
			names, seated = append(names, m.Name), append(seated, seat)
		}
	}
	dealt, err := t.newMatch(names, seated, setup)
	if err != nil {
		return msg.New("The game cannot be dealt: {cause}").Because(err).Stop()
	}
	t.clearAway()
	for _, seat := range seated {
		t.member(seats[seat].Key).Seat = seat
	}
	for _, m := range t.players() {
		if !t.isHere(m) {
			t.standDown(m.Key, "")
		}
	}
	t.begin(dealt)
	t.log.Info("game dealt", "game", t.Game, "people", len(names))
	return nil
}

// clearAway takes any game off the table, which is then in its lobby. One that is not over counts for nothing.
func (t *table) clearAway() {
	if t.match != nil {
		t.match.Pause(true)
		t.dropMatch()
		t.match = nil
	}
	t.clearSeats()
	clear(t.ready)
	t.Filed, t.Scored, t.Paused, t.unsaved = false, false, false, true
}

func (t *table) clearSeats() {
	for _, m := range t.everybody() {
		m.Seat = game.Onlooker
	}
}

// toLobby is clearAway when no game follows at once.
func (t *table) toLobby(why match.Notice) {
	t.clearAway()
	t.deals++
	t.peopleChanged()
	t.announce(nil, why)
}

// change sets the table for another game, or for other options, and goes back to the lobby.
func (t *table) change(kind game.Kind, changes game.Values) error {
	dealer, err := match.NewDealer(kind, t.optionsOf(kind).With(changes))
	if err != nil {
		return err
	}
	seating := dealer.Config.Seating()
	if people := len(t.present()); people > seating.Most {
		return msg.New("A {game} has room for {most} people, and there are {people} here.").With("game", kind.Title).Int("most", seating.Most).Int("people", people)
	}
	told := msg.New("The host has set the options for the next game.")
	if kind != t.kind {
		told = msg.New("This is now a {game}.").With("game", kind.Title)
		t.Earlier = maps.Collect(maps.All(t.Earlier)) // It may be nil.
		t.Earlier[t.Game], t.previous = t.Options, nil
		delete(t.Earlier, kind.Name)
	}
	for _, m := range slices.Backward(t.players()) { // Those who are away must not overfill it by coming back.
		if len(t.players()) > seating.Most && !t.isHere(m) {
			t.standDown(m.Key, "")
		}
	}
	t.kind, t.config, t.seating, t.dealer, t.Game, t.Options = kind, dealer.Config, seating, dealer, kind.Name, dealer.Values
	t.shown = dealer.Config.Options().WithoutFiles(dealer.Values)
	t.toLobby(match.Notice{Type: Next, Text: told.In(msg.Accent)})
	t.avoidReservedNames()
	return nil
}

// optionsOf returns the options that a game last had at this table, or else its defaults.
func (t *table) optionsOf(kind game.Kind) game.Values {
	if kind == t.kind {
		return t.Options
	}
	return kind.Options().Defaults().With(t.Earlier[kind.Name])
}

func (t *table) newMatch(names []string, seated []int, setup []byte) (*match.Match, error) {
	if t.dealer == nil {
		dealer, err := match.NewDealer(t.kind, t.Options)
		if err != nil {
			return nil, err
		}
		t.dealer = dealer
	}
	deal, err := t.dealer.Deal(game.Draw{Setup: setup, People: len(names), Previous: t.previous, Random: t.house.Luck(), Played: &t.played})
	if err != nil {
		return nil, err
	}
	deal.Seated = seated
	return match.New(t.open, t.env(), deal, names, false)
}

func (t *table) env() match.Env {
	env := match.Env{Owner: t.house.Store.Keeper(t.Code), Pool: t.house.Pool, Luck: t.house.Luck}
	if t.forOccasion() {
		env.Owner = t.house.Store.Remote(t.Owner)
	}
	return env
}

// begin puts a match on the table, and keeps it going until it is over.
func (t *table) begin(m *match.Match) {
	ctx, drop := context.WithCancel(t.open)
	t.match, t.dropMatch, t.moves, t.previous = m, drop, m.Status().News, m.Record().Setup
	t.deals++
	m.SetPace(match.PaceOf(t.seating))
	m.Pause(t.Paused)
	t.peopleChanged()
	t.changed.Raise()
	t.house.running.Go(func() { t.run(ctx, m) })
}

// run does not hold the lock while the match waits or its agents think.
func (t *table) run(ctx context.Context, m *match.Match) {
	defer func() {
		if cause := recover(); cause != nil {
			t.locked(func() { panic(cause) })
		}
	}()
	for !m.Status().Over {
		switch err := m.Step(ctx); {
		case ctx.Err() != nil:
			return
		case err != nil:
			panic(err)
		}
		t.locked(t.passOn)
	}
	if t.forOccasion() {
		t.awaitOwner(ctx)
	}
}

// passOn tells everybody of whatever has happened in the match.
func (t *table) passOn() {
	if t.closed || t.match == nil {
		return
	}
	for _, notice := range t.match.Notices() {
		t.announce(nil, notice)
	}
	switch status := t.match.Status(); {
	case status.ID == "" && t.forOccasion(): // Its owner has forgotten it.
		t.close()
	case status.News != t.moves || status.Trouble != nil && t.trouble == nil:
		t.moves = status.News
		t.saveTable(status)
		t.changed.Raise()
	}
}
