package player

import (
	"cmp"
	"context"
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/table"
)

// A Remote is somebody who has come to a server. They can reach no file and no other player.
type Remote struct {
	table.Visitor
	// Login is their name until they choose another.
	Login string
	// Command is the one that reaches this server.
	Command string
	// Link, if set, returns the invitation by which a browser comes to a table.
	Link func(code string) string
}

// GuestNote tells a guest what they are missing.
var GuestNote = msg.New("You are a guest: come with an SSH key to keep your games.")

const nameSetting = store.NameSetting

// IsGuest reports whether the player has come to a server with no key.
func (p *Player) IsGuest() bool { return p.Remote != nil && p.Remote.Guest }

func (p *Player) arrive(ctx context.Context) {
	if p.config.Store != nil && !p.IsGuest() {
		p.store = p.config.Store.Remote(p.Remote.Key)
	}
	p.Settings.load(ctx)
	login, _ := game.CleanName(p.Remote.Login) // One that is too long is no name.
	p.name = cmp.Or(prose.Name(p.Settings.values[nameSetting]), login)
	if p.config.Name != nil {
		p.name = *p.config.Name
		p.Settings.remember(ctx, map[string]string{nameSetting: p.name})
	}
}

// ownersKey holds the seats of whoever plays on this computer, so that a change of name or of player loses none.
const ownersKey = "owner"

// Key tells the player from every other. It needs a store.
func (p *Player) Key() string { return p.store.Key() }

// Tables is the player as tables know them. It has no House unless they have come to a server.
func (p *Player) Tables() table.Visitor {
	switch {
	case p.Remote != nil:
		return p.Remote.Visitor
	case p.config.House != nil:
		return table.Visitor{House: p.config.House, Key: ownersKey, History: p.Key(), Sleeps: true}
	}
	return table.Visitor{}
}

// TableToResume is the table that Resume would go back to, if there is one.
func (p *Player) TableToResume() (table.State, bool) {
	if p.Tables().House == nil {
		return table.State{}, false
	}
	return p.Tables().ToResume()
}

// Join takes the player to the table with a code, to play or only to watch.
func (p *Player) Join(code string, watch bool) (*Game, error) {
	return p.sitAt(p.Tables().Join(code, p.name, watch))
}

// JoinAs is Join under a name that is only for that table.
func (p *Player) JoinAs(code, name string, watch bool) (*Game, error) {
	return p.sitAt(p.Tables().Join(code, name, watch))
}

// Rejoin is Join for a page that has connected by itself.
func (p *Player) Rejoin(code string, watch bool) (*Game, error) {
	return p.sitAt(p.Tables().Rejoin(code, p.name, watch))
}

// Glance shows the player the table with a code, in place of any that they are at. Nobody there knows of it.
func (p *Player) Glance(code string, asOnlooker bool) (*Game, error) {
	return p.sitAt(p.Tables().Glance(code, asOnlooker))
}

func (p *Player) sitAt(conn *table.Conn, err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	p.LeaveTable(false)
	p.conn, conn.Language = conn, p.Language
	g := &Game{source: conn, Table: conn, player: p}
	g.Kind, g.Config = conn.Game()
	if p.Remote != nil && p.Remote.Link != nil {
		g.link = p.Remote.Link(conn.Code)
	}
	return g, nil
}

// LeaveTable takes the player away from the table that they are at, if any: by choice, or because their connection has gone.
func (p *Player) LeaveTable(meant bool) {
	if p.conn != nil {
		p.conn.Leave(meant)
		p.conn = nil
	}
}

// End ends a remote player's visit, and reports whether all their games and seats are
// known to be saved. A guest cannot come back, so their seats are given up.
func (p *Player) End() (saved bool) {
	saved = p.Saves() && !p.warned && (p.conn == nil || p.conn.Look(false).State.Saved)
	p.LeaveTable(false)
	if p.IsGuest() {
		p.Remote.GiveUpAll()
	}
	return saved && !slices.ContainsFunc(p.Remote.Seats(), func(t table.State) bool { return !t.Saved })
}

// Results returns those of a game: the one at a table that the player hosts, by its code, or else one in their history.
func (p *Player) Results(ctx context.Context, id string) (game.Report, error) {
	if tables := p.Tables(); tables.House != nil && tables.HasSeat(id) {
		conn, err := tables.Glance(id, false)
		if err != nil {
			return game.Report{}, err
		}
		return conn.Report()
	}
	m, err := p.History.Load(ctx, id)
	if err != nil {
		return game.Report{}, err
	}
	return m.Report()
}

// Invite lets guests into one of the player's saved games, and returns the code of their table.
func (p *Player) Invite(ctx context.Context, id string) (string, error) {
	return p.Tables().Invite(ctx, p.store, id, cmp.Or(p.name, "Host"))
}
