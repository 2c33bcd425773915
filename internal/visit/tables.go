package visit

import (
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/room"
	"parlour/internal/store"
)

func (v *Visit) person() room.Person {
	r := v.config.Remote
	return room.Person{Key: r.Key, Name: v.name, Guest: r.Guest, WrongCodes: r.WrongCodes, Changed: v.changed}
}

// Changed is nudged whenever the player's table has changed. It is nil for a local player.
func (v *Visit) Changed() <-chan struct{} { return v.changed }

// TableGames lists the games for which a remote player can open a table.
func (v *Visit) TableGames() []*front.Game {
	var games []*front.Game
	for _, g := range v.Games {
		if g.AtTable != nil && v.IsRemote() {
			games = append(games, g.AtTable)
		}
	}
	return games
}

// Tables tells of the tables where the player has a seat, the latest first.
func (v *Visit) Tables() []room.State {
	if !v.IsRemote() {
		return nil
	}
	return v.config.Remote.House.Tables(v.person())
}

// TableToResume is the latest of those whose game has not ended, if there is one.
func (v *Visit) TableToResume() (room.State, bool) {
	tables := v.Tables()
	for _, stage := range []room.Stage{room.Playing, room.Waiting} {
		if i := slices.IndexFunc(tables, func(t room.State) bool { return t.Stage == stage }); i >= 0 {
			return tables[i], true
		}
	}
	return room.State{}, false
}

func (v *Visit) openTable(g *front.Game) (*Round, error) {
	if err := v.ready(g); err != nil {
		return nil, err
	}
	return v.sitAt(v.config.Remote.House.OpenTable(g, v.seriesOf(g).options, v.person()))
}

// Join takes a remote player to the table with a code, to play or only to watch.
func (v *Visit) Join(code string, watch bool) (*Round, error) {
	return v.sitAt(v.config.Remote.House.Join(code, v.person(), watch))
}

// GiveUp gives up a remote player's seat at a table.
func (v *Visit) GiveUp(code string) error { return v.config.Remote.House.GiveUp(code, v.person()) }

func (v *Visit) sitAt(place *room.Place, err error) (*Round, error) {
	if err != nil {
		return nil, err
	}
	v.LeaveTable(false)
	v.place, place.Invitation = place, strings.Replace(v.Command("join"), "ssh", "ssh -t", 1)
	r := &Round{Game: place.Game, Place: place, visit: v, record: &store.Game{Options: place.Options}}
	_, err = r.Follow()
	return r, err
}

// LeaveTable takes the player away from the table that they are at, if any: by choice, or because their connection has gone.
func (v *Visit) LeaveTable(meant bool) {
	if v.place != nil {
		v.place.Leave(meant)
		v.place = nil
	}
}

// End ends a visit. A guest cannot come back, so their seats are given up.
func (v *Visit) End() {
	if v.LeaveTable(false); v.IsGuest() {
		v.config.Remote.House.Forget(v.person())
	}
}

// Follow brings a round at a shared table up to date. After room.Dealt it is another game, with a new scene.
func (r *Round) Follow() (room.Change, error) {
	if r.Place == nil {
		return room.Nothing, nil
	}
	change, err := r.Place.Follow()
	if change == room.Dealt && err == nil {
		if r.Round = r.Place.Round; r.controls != nil {
			r.Stage(r.controls)
		}
	}
	return change, err
}

// News returns, once each, the comings and goings at a shared table.
func (r *Round) News() []front.Report {
	if r.Place == nil {
		return nil
	}
	return r.Place.News()
}
