package table

import (
	"cmp"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

func (t *table) steer(move string) error {
	if t.Paused {
		return errPaused
	}
	defer t.passOn()
	return t.match.Steer(t.open, move)
}

// keeperOfResults is the history of the table's own host, and their seat, until the game is filed.
func (t *table) keeperOfResults() (*store.Player, int) {
	host := t.person(t.Host)
	if host == nil || host.Guest || t.Filed || t.forOccasion() {
		return nil, game.Onlooker
	}
	return t.house.Store.Remote(cmp.Or(host.History, host.Key)), host.Seat
}

func (t *table) noteResults() {
	if desk := t.match.Desk(); desk != nil && desk.Results != "" && desk.Results != t.Results {
		t.Results, t.unsaved = desk.Results, true
	}
}

func (t *table) playMissed() error {
	switch {
	case !t.seating.Contest:
		return match.ErrNoContest
	case t.match == nil:
		return errNotBegun
	case t.playing():
		return msg.New("This game is not over yet.")
	case t.match.Desk().Missed == nil:
		return msg.New("Nothing was missed.")
	}
	return t.dealFrom(t.match.Desk().Missed)
}

// Report returns the results so far of the game on the table, to its host or whoever is standing in. It works for a Glance too.
func (c *Conn) Report() (report game.Report, err error) {
	t := c.table
	err = c.try(func() (err error) {
		if err := t.checkHost(c.key); err != nil && c.key != t.Host {
			return err
		} else if t.match == nil {
			return errNotBegun
		}
		report, err = t.match.Report()
		return err
	})
	return report, err
}
