package player

import (
	"context"
	"math"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/table"
)

// A Game is one that a player has open, and each that follows it when they play again. It is how
// a front end plays, at home or at a table, and it keeps count of what each seat has been told.
type Game struct {
	source
	Kind   game.Kind
	Config game.Config
	// Match is set at home, where the front end has it Step. At a table, Table is.
	Match *match.Match
	Table *table.Conn

	player *Player
	link   string // to the table
	// These are for a match at home.
	told           map[int]int
	deals, reloads int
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
	return g
}

func (g *Game) take(m *match.Match) {
	g.source, g.Kind, g.Config, g.Match, g.told, g.reloads = m, m.Kind, m.Config, m, m.Recap(), m.Status().Reloads
	g.deals++
}

// An Update is all that a front end needs to show a game to one seat.
type Update struct {
	// Frame has no View at a table before its first game.
	game.Frame
	// Deal changes when the frame does not follow from those before it.
	Deal int
	// Status, at a table, has only what is the seat's to know: Moves, Over and Focus.
	Status match.Status
	Table  *table.State
	// Notices are the table's.
	Notices []match.Notice
}

// Focus stands for the seat that is the Focus of an Update's Status.
const Focus = math.MinInt

// Look returns how the game stands for a seat, with what that has not been told. At a table there is only the player's own.
func (g *Game) Look(seat int) Update { return g.look(seat, true) }

// Peek is Look without the telling.
func (g *Game) Peek() Update { return g.look(Focus, false) }

func (g *Game) look(seat int, news bool) Update {
	if g.Table != nil {
		sight := g.Table.Look(news)
		sight.State.Link = g.link
		status := match.Status{Moves: sight.Frame.Moves, Over: sight.Frame.Over(), Focus: sight.Frame.Seat}
		return Update{sight.Frame, sight.State.Deals, status, &sight.State, sight.Notices}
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
	g.told[seat] = frame.First + len(frame.Events)
	return Update{Frame: frame, Deal: g.deals, Status: status}
}

// Again deals another game by the same options. At a table it only asks for one.
func (g *Game) Again(ctx context.Context) error {
	if g.Table != nil {
		return g.Table.Again()
	}
	s, over := g.player.Series(g.Kind), g.Match.Record()
	if err := s.settle(over.Options, nil, nil); err != nil {
		return err
	}
	defer s.Remember(ctx)
	m, err := s.newMatch(ctx, over.Setup)
	if err == nil {
		g.take(m)
	}
	return err
}
