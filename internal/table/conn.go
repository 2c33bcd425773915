package table

import (
	"context"
	"strings"
	"sync/atomic"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A Conn is one connection to a table. It holds nothing of the game but how much of it has been told.
type Conn struct {
	Code string
	// Language returns the one that its person reads, which a game that they choose is dealt in.
	Language func() *msg.Language

	table  *table
	key    string
	sleeps bool

	// ofMany is set if it was one of many when it last looked.
	ofMany atomic.Bool

	// The rest need the table's lock.
	inbox []match.Notice
	// gone is set once the connection has ended, and dozing while it still holds its person's place.
	gone, dozing bool
	// sentAway is set once the host has cut the connection off from the table.
	sentAway msg.Message
	// deal is the number of the game or the lobby that the connection last saw, seat its seat there, and moves and told the moves and events given.
	deal, seat, moves, told int
	// inGame is set if that was a game, and scenes counts the changes of deal or seat.
	inGame bool
	// unseen counts the events that were not for it, which it leaves out of their numbers.
	unseen int
	scenes int
	warned bool // that the table is not saved
}

func (t *table) connect(who Visitor) *Conn {
	return &Conn{Code: t.Code, Language: func() *msg.Language { return msg.English }, table: t, key: who.Key, sleeps: who.Sleeps, seat: game.Onlooker}
}

// Game returns the game that the table is set for now.
func (c *Conn) Game() (kind game.Kind, config game.Config) {
	c.table.locked(func() { kind, config = c.table.kind, c.table.config })
	return kind, config
}

// A Sight is what a connection is given of its table.
type Sight struct {
	State State
	// Frame has no View in the lobby. Scene changes when it does not follow from those before it.
	Frame   game.Frame
	Scene   int
	Notices []match.Notice
}

// Look returns the table as it stands. With news, it gives the events and notices that it has not given before.
func (c *Conn) Look(news bool) (s Sight) {
	t := c.table
	t.locked(func() {
		s.Frame.Viewer = game.Viewer{Seat: game.Onlooker, AtTable: true}
		c.checkSaving()
		if news {
			s.Notices, c.inbox = c.inbox, nil
		}
		if !c.sentAway.IsZero() {
			s.State, s.Scene = t.closedState(c.sentAway), -1
			return
		}
		c.follow()
		s.State, s.Scene = t.state(c.key), c.scenes
		c.ofMany.Store(s.State.Crowd)
		if t.match != nil {
			if s.Frame = c.frame(news); s.State.Contest && len(s.Frame.Legal) > 0 {
				s.State.Awaited = c.seat
			}
		} else if s.State.MayStart() {
			s.Frame.Legal = []string{StartMove}
		}
	})
	return s
}

// Recap returns the game as it stands, with the events since the seat's own last move. It has no View in a lobby.
func (c *Conn) Recap() (f game.Frame) {
	c.table.locked(func() {
		if m := c.table.match; m != nil && c.sentAway.IsZero() && !c.behind() {
			f = m.Frame(c.seat, m.Recap()[c.seat])
		}
	})
	return f
}

// behind reports whether the table has gone on to another game or its lobby, or the connection's seat has changed.
// A last look after leaving is from the same seat.
func (c *Conn) behind() bool {
	return c.deal != c.table.deals || !c.gone && c.seat != c.table.seatOf(c.key)
}

func (c *Conn) follow() {
	if t := c.table; c.behind() {
		c.deal, c.seat, c.inGame, c.moves = t.deals, t.seatOf(c.key), t.match != nil, -1
		c.unseen = 0
		if c.scenes++; c.inGame {
			c.told = t.match.Recap()[c.seat]
		}
	}
}

func (c *Conn) frame(news bool) game.Frame {
	since := match.NoEvents
	if news {
		since = c.told
	}
	latest := c.table.match.Status().News
	f := c.table.match.Frame(c.seat, since)
	if news {
		c.moves, c.told = latest, f.First+len(f.Events)+f.Unseen
		f.First, c.unseen = f.First-c.unseen, c.unseen+f.Unseen
	}
	if c.table.Paused {
		f.Legal = nil
	}
	return f
}

// try is the table's, for a connection that may have been sent away.
func (c *Conn) try(work func() error) error {
	return c.table.try(func() error {
		if !c.sentAway.IsZero() {
			return c.sentAway
		}
		return work()
	})
}

// checkSaving works from how the table stands, so that somebody who comes late is told too.
func (c *Conn) checkSaving() {
	switch trouble := c.table.trouble; {
	case c.table.closed, !c.sentAway.IsZero():
	case trouble != nil && !c.warned:
		c.warned = true
		c.notify(match.Warning(msg.New("This table is not being saved: {cause}").Because(trouble).Stop()))
	case trouble == nil && c.warned:
		c.warned = false
		c.notify(match.Warning(msg.New("This table is being saved again.")))
	}
}

func (c *Conn) notify(notice match.Notice) {
	const mostUnread = 50
	if notice.Seat != nil && *notice.Seat == c.table.seatOf(c.key) {
		notice.Text = notice.Yours
	}
	if !notice.Text.IsZero() {
		c.inbox = append(c.inbox[max(0, len(c.inbox)-mostUnread):], notice)
	}
}

// Changed returns a channel that is closed at the next change. Ask for it before looking, so as to miss none.
func (c *Conn) Changed() <-chan struct{} {
	if c.ofMany.Load() {
		return c.table.changed.many.Next()
	}
	return c.table.changed.few.Next()
}

// Wait returns when there is something that Look has not given, or the table has closed.
func (c *Conn) Wait(ctx context.Context) error {
	for t := c.table; ; {
		changed, untold := c.Changed(), true
		t.locked(func() {
			c.checkSaving()
			untold = t.closed || !c.sentAway.IsZero() || len(c.inbox) > 0 || c.behind() || t.match != nil && c.moves != t.match.Status().News
		})
		if untold {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// CheckSeat refuses any seat but the connection's own.
func (c *Conn) CheckSeat(seat int) (err error) {
	c.table.locked(func() {
		if seat != c.seat && c.seat == game.Onlooker {
			err = msg.New("You have no seat in this game.")
		} else if seat != c.seat {
			err = msg.New("Your seat is {seat}, and you cannot use another.").Int("seat", c.seat)
		}
	})
	return err
}

var (
	errNotBegun = msg.New("The game has not begun.")
	errPaused   = msg.New("The game is paused.")
)

// Play makes a move in the game that the connection last looked at or, in the lobby, takes StartMove.
// Once made, the move is the table's to save, so it does not need the context.
func (c *Conn) Play(_ context.Context, seat int, move string, at int) error {
	t := c.table
	return c.try(func() error {
		switch own := t.seatOf(c.key); {
		case !c.inGame && strings.EqualFold(prose.Clean(move), StartMove):
			return t.start(c.key)
		case !c.inGame || t.match == nil:
			return msg.Join(errNotBegun, t.state(c.key).Advice(TypeStart))
		case own == game.Onlooker:
			return game.ErrOnlyWatching
		case c.deal != t.deals || own != seat:
			return msg.New("Another game has begun.")
		case t.Paused:
			return errPaused
		}
		defer t.passOn()
		return t.match.Play(t.open, seat, move, at)
	})
}

// Advise asks the game's coach on behalf of the connection's own seat, whichever is named.
func (c *Conn) Advise(ctx context.Context, _ int, topic game.Topic) ([]game.Advice, error) {
	var m *match.Match
	var seat int
	c.table.locked(func() {
		if !c.behind() && c.sentAway.IsZero() {
			m, seat = c.table.match, c.seat
		}
	})
	if m == nil {
		return nil, match.ErrNoCoach
	}
	return m.Advise(ctx, seat, topic)
}

// Again asks for another game, which begins when everybody here has asked.
func (c *Conn) Again() error { return c.try(func() error { return c.table.again(c.key) }) }

// Leave ends the connection, because its person meant to go or else because they were cut off.
func (c *Conn) Leave(meant bool) { c.table.locked(func() { c.table.depart(c, meant) }) }
