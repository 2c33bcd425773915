package player

import (
	"context"
	"math"
	"slices"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/table"
)

// A Game is one that a player has open, and each that follows it when they play again. It is how
// a front end plays, at home or at a table, and it keeps count of what each seat has been told.
type Game struct {
	source
	// At a table, Kind and Config are those of the last look.
	Kind   game.Kind
	Config game.Config
	// Match is set at home, where the front end has it Step. At a table, Table is.
	Match *match.Match
	Table *table.Conn

	player *Player
	link   string // to the table
	// awaited is set if the table was waiting for the player at the last look.
	awaited bool
	// These are for a match at home.
	told           map[int]int
	deals, reloads int
	followed       bool
}

// source is what a match and a connection to a table have in common.
type source interface {
	Play(ctx context.Context, seat int, move string, at int) error
	CheckSeat(seat int) error
	Advise(ctx context.Context, seat int, topic game.Topic) ([]game.Advice, error)
	Changed() <-chan struct{}
}

// SitWith opens one of the player's matches. Several windows may have the same one open.
func (p *Player) SitWith(m *match.Match) *Game {
	g := &Game{player: p}
	g.take(m)
	p.noteAbsentBots(m)
	return g
}

func (g *Game) take(m *match.Match) {
	g.source, g.Kind, g.Config, g.Match, g.told, g.reloads = m, m.Kind, m.Config, m, m.Recap(), m.Status().Reloads
	g.deals++
}

// An Update is all that a front end needs to show a game to one seat.
type Update struct {
	// Frame has no View in a table's lobby.
	game.Frame
	// Deal changes when the frame does not follow from those before it.
	Deal int
	// Status, at a table, has only what is the seat's to know: Moves, Over and Focus.
	Status match.Status
	Table  *table.State
	// Notices are the table's.
	Notices []match.Notice
	// Ring is set if the player's turn at a table has just come, or is running out.
	Ring bool
}

// Focus stands for the seat that is the Focus of an Update's Status.
const Focus = math.MinInt

// Look returns how the game stands for a seat, with what that has not been told. At a table there is only the player's own.
func (g *Game) Look(seat int) Update { return g.look(seat, true) }

// Peek is Look without the telling.
func (g *Game) Peek() Update { return g.look(Focus, false) }

func (g *Game) look(seat int, news bool) Update {
	if g.Table != nil {
		return g.lookAtTable(news)
	}
	status := g.Match.Status()
	g.player.warn(status.Trouble)
	g.player.notices = append(g.player.notices, g.Match.Notices()...)
	if status.Reloads != g.reloads {
		g.take(g.Match)
	}
	if seat == Focus {
		seat = status.Focus
	}
	if !news {
		return Update{Frame: g.Match.Frame(seat, match.NoEvents), Deal: g.deals, Status: status}
	}
	frame := g.Match.Frame(seat, g.told[seat])
	g.told[seat] = frame.First + len(frame.Events) + frame.Unseen
	return Update{Frame: frame, Deal: g.deals, Status: status}
}

func (g *Game) lookAtTable(news bool) Update {
	sight := g.Table.Look(news)
	t, f := &sight.State, sight.Frame
	g.Kind, g.Config, t.Link = t.Kind, t.Config, g.link
	u := Update{Frame: f, Deal: sight.Scene, Status: match.Status{Moves: f.Moves, Over: f.Over(), Focus: f.Seat}, Table: t, Notices: sight.Notices}
	if news {
		awaited := f.Seat != game.Onlooker && t.Awaited == f.Seat && !t.Paused
		u.Ring = awaited && !g.awaited || slices.ContainsFunc(u.Notices, func(n match.Notice) bool { return n.Type == match.Hurry })
		g.awaited = awaited
	}
	return u
}

// Sequels lists what can follow the game once it is over, the likeliest first.
func (g *Game) Sequels() []game.Sequel {
	if g.Table != nil || g.Kind.Sequels == nil {
		return []game.Sequel{game.PlayAgain}
	}
	return g.Kind.Sequels([]byte(EntryOf(g.Match).Standing))
}

// Offers reports whether a move asks for one of the Sequels.
func (g *Game) Offers(move string) bool {
	return slices.ContainsFunc(g.Sequels(), func(s game.Sequel) bool { return s.Move == move })
}

// Again deals the sequel that a move asks for, by the same options. At a table it only asks for one.
func (g *Game) Again(ctx context.Context, move string) error {
	if g.Table != nil {
		return g.Table.Again()
	}
	s, over := g.player.Series(g.Kind), g.Match.Record()
	values := g.Kind.Options().Without(over.Options, g.player.absentBots(g.Kind, over.Options))
	if err := s.settle(values, nil, nil); err != nil {
		return err
	}
	defer s.Remember(ctx)
	m, err := s.newMatch(ctx, game.Draw{Previous: g.Match.Previous(), Standing: []byte(EntryOf(g.Match).Standing), Sequel: move})
	if err == nil {
		g.followed = EntryOf(g.Match).Midway()
		g.take(m)
	}
	return err
}

// Followed reports whether the game has been dealt after one that was Midway, and so can be resumed from that.
func (g *Game) Followed() bool { return g.followed }
