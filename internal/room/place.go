package room

import (
	"fmt"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/table"
)

// A Place is one connection's place at a table. It is for one goroutine, and
// changes only when that calls Follow.
type Place struct {
	Game    *front.Game
	Options front.Options
	// Invitation is the command with which others can join, up to the code.
	Invitation string
	State      State
	// Round is the place's own copy of the game or, before the first, the lobby.
	Round *front.Round

	room   *room
	person Person
	deals  int
	seat   int
	news   []front.Report

	// These need the room's lock.
	name  string // of an onlooker
	inbox []front.Report
}

// A Change is what Follow found.
type Change int

// The changes, from the least to the greatest.
const (
	Nothing Change = iota
	News           // about people
	Moved
	Dealt // Round is a new one
)

// Follow brings the place up to date.
func (p *Place) Follow() (Change, error) {
	r, change := p.room, Nothing
	var record store.Game
	var deals int
	r.locked(func() {
		if p.State, deals = r.state(p.person.Key), r.deals; len(p.inbox) > 0 {
			p.news, p.inbox, change = append(p.news, p.inbox...), nil, News
		}
		if r.record != nil {
			record = *r.record // Moves are only ever added, so these stay as they are.
		}
	})
	switch {
	case deals != p.deals:
		p.deals = deals
		return Dealt, p.open(&record)
	case len(record.Moves) > p.Round.Moves():
		return Moved, p.Round.Repeat(record.Moves[p.Round.Moves():])
	}
	return change, nil
}

func (p *Place) open(record *store.Game) error {
	you, _ := p.State.You()
	p.seat = you.Seat
	round := newLobby(p)
	if p.deals > 0 {
		var err error
		if round, err = p.Game.Reopen(record, front.FreshLuck(), p.room.house.Pool); err != nil {
			return fmt.Errorf("the game at this table cannot be shown: %w", err)
		}
		round.Recap()
	}
	round.Table = follower{round.Table, p}
	p.Round = round
	return nil
}

// News returns, once each, the comings and goings that Follow has found.
func (p *Place) News() []front.Report {
	news := p.news
	p.news = nil
	for i := range news {
		if p.TimedOut(news[i]) {
			news[i].Text = paint.Orange.Text("Your time is up, so the computer moves for you.")
		}
	}
	return news
}

// TimedOut reports whether some news is that the place's own turn has run out.
func (p *Place) TimedOut(news front.Report) bool {
	return news.Type == timeoutNews && *news.Seat == p.seat
}

// Again asks for another game, which begins when everybody here has asked.
func (p *Place) Again() error { return p.room.try(func() error { return p.room.again(p.person.Key) }) }

// Leave takes the place away, because its person meant to go or else because their connection has.
func (p *Place) Leave(meant bool) {
	p.room.locked(func() {
		if slices.Contains(p.room.places, p) {
			p.room.depart(p, meant)
		}
	})
}

// A follower is a place's copy of the game. It shows one seat, and passes that seat's moves to the room.
type follower struct {
	front.Table
	place *Place
}

func (f follower) Focus() int         { return f.place.seat }
func (follower) ComputerToMove() bool { return false }

func (f follower) CheckSeat(seat int) error {
	switch {
	case seat == f.place.seat:
		return nil
	case f.place.seat == game.Onlooker:
		return game.Refusal("You have no seat in this game.")
	}
	return game.Refusal(fmt.Sprintf("Your seat is %d, and you cannot use another.", f.place.seat))
}

func (f follower) Play(request table.Request) error {
	p, r := f.place, f.place.room
	return r.try(func() error {
		switch {
		case p.deals > 0:
			return r.play(p, request)
		case strings.EqualFold(prose.Clean(request.Move), startMove):
			return r.start(p.person.Key)
		}
		return game.Refusal("The game has not begun. " + lobby{p}.Prompt().String())
	})
}
