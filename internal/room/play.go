package room

import (
	"fmt"
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/table"
)

// start begins the first game, at the host's word.
func (r *room) start(key string) error {
	switch present := r.present(); {
	case r.round != nil:
		return game.Refusal("The game has begun.")
	case r.member(key) == nil:
		return front.ErrOnlyWatching
	case present[0].Key != key:
		return game.Refusal("Only " + present[0].Name + " can start the game.")
	}
	return r.deal()
}

// again notes that a member wants another game, and deals it if everybody does.
func (r *room) again(key string) error {
	switch {
	case r.member(key) == nil:
		return front.ErrOnlyWatching
	case r.round == nil:
		return game.Refusal("The first game has not begun.")
	case r.playing():
		return game.Refusal("This game is not over yet.")
	case r.tooFew() != nil:
		return r.tooFew()
	case r.ready[key]:
		return nil
	}
	if len(r.ready) == 0 {
		r.firstReady = time.Now()
	}
	if r.ready[key] = true; r.allReady() {
		return r.deal()
	}
	r.announce(nil, newsOf("ready", r.member(key).Name, "is ready for another game."))
	return nil
}

func (r *room) allReady() bool {
	return !slices.ContainsFunc(r.present(), func(m store.Member) bool { return !r.ready[m.Key] })
}

func (r *room) tooFew() error {
	if least := r.kind.Seating.Least(r.Options); len(r.present()) < least {
		return game.Refusal(fmt.Sprintf("This game needs %d people. Give somebody the code %s.", least, r.Code))
	}
	return nil
}

// deal starts a game for the members who are here. Those who are not lose their places.
func (r *room) deal() error {
	if err := r.tooFew(); err != nil {
		return err
	}
	present := r.present()
	start := front.Start{Options: r.Options, Random: r.house.Luck(), Pool: r.house.Pool}
	for seat := range present {
		present[seat].Seat, start.People = seat, append(start.People, present[seat].Name)
	}
	round, err := r.open(&start)
	if err != nil {
		return game.Refusal("The game cannot be dealt: " + prose.Stop(prose.Clean(err.Error())))
	}
	for _, m := range r.Members {
		if !r.isHere(m) {
			r.house.release(m.Key, r)
		}
	}
	r.Members, r.round, r.saved, r.Filed = present, round, store.Unsaved, false
	r.record = &store.Game{Game: r.Game, Started: time.Now(), Options: r.Options, Seats: round.Seats(), Setup: start.Setup}
	r.deals++
	r.resetClock()
	r.saveGame()
	r.log.Info("game dealt", "people", len(present))
	r.changed(nil)
	return nil
}

// open completes a start with its setup, and opens a round from it.
func (r *room) open(start *front.Start) (*front.Round, error) {
	if r.dealer == nil {
		dealer, err := r.kind.Prepare(r.Options)
		if err != nil {
			return nil, err
		}
		r.dealer = &dealer
	}
	draw := front.Draw{People: len(start.People), Random: r.house.Luck(), Now: time.Now(), Played: &r.played}
	if r.record != nil {
		draw.Previous = r.record.Setup
	}
	var err error
	if start.Setup, err = r.dealer.Deal(draw); err != nil {
		return nil, err
	}
	return r.kind.Open(*start)
}

// play makes a person's move in the game that they were looking at.
func (r *room) play(p *Place, request table.Request) error {
	switch m := r.member(p.person.Key); {
	case m == nil || m.Seat == game.Onlooker:
		return front.ErrOnlyWatching
	case p.deals != r.deals || m.Seat != request.Seat:
		return game.Refusal("Another game has begun.")
	}
	awaited := r.awaited()
	if err := r.round.Play(request); err != nil {
		return err
	}
	if delete(r.missed, request.Seat); r.covering == request.Seat {
		r.covering = nobody
	}
	r.moved(awaited, request.Seat)
	r.changed(p) // The mover looks anyway.
	return nil
}

// moved commits a seat's move, made while play was waiting for a seat.
func (r *room) moved(awaited, mover int) {
	r.decision, r.lastMove = nil, time.Now()
	if now := r.awaited(); now != awaited || now == mover {
		r.turnBegan = r.lastMove
		if now != r.covering || !r.kind.Seating.LongTurns {
			r.covering = nobody
		}
	}
	r.saveGame()
}

// played implements front.Played for the life of a table.
type played struct{ items []string }

func (p *played) Recall() []string { return p.items }

func (p *played) Note(item string, forget []string) {
	p.items = append(slices.DeleteFunc(p.items, func(old string) bool { return slices.Contains(forget, old) }), item)
}
