package table

import (
	"context"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A Conn is one connection to a table. It holds nothing of the game but how much of it has been told.
type Conn struct {
	Code   string
	Kind   game.Kind
	Config game.Config

	table  *table
	key    string
	sleeps bool

	// The rest need the table's lock.
	name  string // of an onlooker
	inbox []match.Notice
	// dozing is set once the connection has gone, while it still holds its person's place.
	dozing bool
	// deal is the number of the game that the connection last saw, seat its seat in that, and moves and told the moves and events given.
	deal, seat, moves, told int
	warned                  bool // that the table is not saved
}

func (t *table) connect(who Visitor) *Conn {
	return &Conn{Code: t.Code, Kind: t.kind, Config: t.config, table: t, key: who.Key, sleeps: who.Sleeps, seat: game.Onlooker}
}

// A Sight is what a connection is given of its table.
type Sight struct {
	State State
	// Frame has no View before the first game.
	Frame   game.Frame
	Notices []match.Notice
}

// Look returns the table as it stands. With news, it gives the events and notices that it has not given before.
func (c *Conn) Look(news bool) (s Sight) {
	t := c.table
	t.locked(func() {
		s = Sight{State: t.state(c.key), Frame: game.Frame{Viewer: game.Viewer{Seat: game.Onlooker, AtTable: true}}}
		c.checkSaving()
		if news {
			s.Notices, c.inbox = c.inbox, nil
		}
		if t.match != nil {
			s.Frame = c.frame(news)
		} else if s.State.MayStart() {
			s.Frame.Legal = []string{StartMove}
		}
	})
	return s
}

// frame follows the game that is on the table.
func (c *Conn) frame(news bool) game.Frame {
	t := c.table
	if c.deal != t.deals {
		c.seat = t.seatOf(c.key)
		c.deal, c.moves, c.told = t.deals, -1, t.match.Recap()[c.seat]
	}
	if !news {
		return t.match.Frame(c.seat, match.NoEvents)
	}
	f := t.match.Frame(c.seat, c.told)
	c.moves, c.told = f.Moves, f.First+len(f.Events)
	return f
}

// checkSaving works from how the table stands, so that somebody who comes late is told too.
func (c *Conn) checkSaving() {
	switch trouble := c.table.trouble; {
	case c.table.closed:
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
	c.inbox = append(c.inbox[max(0, len(c.inbox)-mostUnread):], notice)
}

// Changed returns a channel that is closed at the next change. Ask for it before looking, so as to miss none.
func (c *Conn) Changed() <-chan struct{} { return c.table.changed.Next() }

// Wait returns when there is something that Look has not given, or the table has closed.
func (c *Conn) Wait(ctx context.Context) error {
	for t := c.table; ; {
		changed, untold := c.Changed(), true
		t.locked(func() {
			c.checkSaving()
			untold = t.closed || len(c.inbox) > 0 || t.match != nil && (c.deal != t.deals || c.moves != t.match.Status().Moves)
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

// Play makes a move in the game that the connection last looked at or, before the first, takes StartMove.
// Once made, the move is the table's to save, so it does not need the context.
func (c *Conn) Play(_ context.Context, seat int, move string, at int) error {
	t := c.table
	return t.try(func() error {
		switch own := t.seatOf(c.key); {
		case c.deal == 0 && strings.EqualFold(prose.Clean(move), StartMove):
			return t.start(c.key)
		case c.deal == 0:
			return msg.Join(msg.New("The game has not begun."), t.state(c.key).Advice(TypeStart))
		case own == game.Onlooker:
			return game.ErrOnlyWatching
		case c.deal != t.deals || own != seat:
			return msg.New("Another game has begun.")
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
		if c.deal > 0 && c.deal == c.table.deals {
			m, seat = c.table.match, c.seat
		}
	})
	if m == nil {
		return nil, match.ErrNoCoach
	}
	return m.Advise(ctx, seat, topic)
}

// Again asks for another game, which begins when everybody here has asked.
func (c *Conn) Again() error { return c.table.try(func() error { return c.table.again(c.key) }) }

// Leave ends the connection, because its person meant to go or else because they were cut off.
func (c *Conn) Leave(meant bool) { c.table.locked(func() { c.table.depart(c, meant) }) }
