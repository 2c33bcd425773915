package table

import (
	"context"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// An occasion is played at home, by its owner. Its table is only the door by which guests come into that
// same saved game, so it deals nothing and keeps no score, and it goes on to whatever the owner plays next with the same cards.
func (t *table) forOccasion() bool { return t.Owner != "" }

var errOwnersGame = msg.New("The caller runs this game, from their own screen.")

// Invite opens a table for the guests of a saved game, unless it has one, and returns its code. The visitor is its host.
func (v Visitor) Invite(ctx context.Context, owner *store.Player, id, name string) (string, error) {
	if code := v.DoorTo(id); code != "" {
		return code, nil
	}
	record, err := owner.Load(ctx, id)
	if err != nil {
		return "", err
	}
	t, err := v.House.reopen(store.Table{Game: record.Game, Options: record.Options, Playing: id, Evening: store.Evening{Host: v.Key, Owner: owner.Key()}})
	if err != nil {
		return "", err
	}
	v.makeRoom(t)
	return t.Code, t.try(func() error {
		t.Members, t.unsaved = []store.Member{{Key: v.Key, Seat: game.Onlooker, HostOnly: true, Typed: name}}, true
		t.Members[0].Name = t.freeName(t.nameFor(t.Members[0]), t.Members[0])
		err := t.house.reserve(v.Key, t)
		if err == nil {
			err = t.loadMatch()
		}
		if err != nil {
			t.close()
		}
		return err
	})
}

// DoorTo returns the code of the visitor's table for the guests of a saved game, or "".
func (v Visitor) DoorTo(id string) (code string) {
	for _, t := range v.House.tablesOf(v.Key) {
		t.locked(func() {
			if t.followOwner(); t.forOccasion() && t.Host == v.Key && t.Playing == id && !t.closed {
				code = t.Code
			}
		})
	}
	return code
}

// awaitOwner looks now and then for the game that follows one which is over.
func (t *table) awaitOwner(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			t.locked(t.followOwner)
		}
	}
}

// followOwner goes on to that game, if there is one, with a new book for everybody who is here.
func (t *table) followOwner() {
	if !t.forOccasion() || t.closed || t.playing() {
		return
	}
	latest, err := t.env().Owner.Latest(t.open, t.Playing)
	if err != nil || latest == t.Playing {
		return
	}
	m, err := t.openMatch(latest)
	if err != nil {
		return
	}
	t.clearAway()
	for _, guest := range t.present() {
		t.member(guest.Key).Seat = m.Admit(t.open, guest.Name)
	}
	t.begin(m)
}
