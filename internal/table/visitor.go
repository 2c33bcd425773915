package table

import (
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// A Visitor is somebody who has come to a house.
type Visitor struct {
	House *House
	// Key is the same each time that they come. A guest's lasts for one connection.
	Key   string
	Guest bool
	// History, if set, is the key of the player in whose history their games go.
	History string
	// Sleeps is set for a browser, whose connection comes and goes as a phone sleeps or a page is loaded.
	Sleeps bool
	// From is their address, or "" for somebody whose tables are not counted.
	From string
	// WrongCodes is nil for somebody who has no need to guess.
	WrongCodes Tries
}

// Tries has a token for each wrong code that may still be tried, as a rate.Limiter does.
type Tries interface {
	Tokens() float64
	Allow() bool
}

// Open opens a table, and sits the visitor at it under a name.
func (v Visitor) Open(kind game.Kind, values game.Values, name string, how Opening) (*Conn, error) {
	evening := store.Evening{Host: v.Key, From: v.From, FriendlyNames: how.FriendlyNames}
	t, err := v.House.newTable(kind, store.Table{Game: kind.Name, Options: values, Evening: evening})
	if err != nil {
		return nil, err
	}
	v.makeRoom(t)
	return t.admit(arrival{Visitor: v, name: name, hostOnly: how.HostOnly})
}

// Join takes the visitor to the table with a code: to their own seat, if they have or had one there.
func (v Visitor) Join(code, name string, watch bool) (*Conn, error) {
	return v.come(code, arrival{Visitor: v, name: name, watch: watch})
}

// Rejoin is Join for a page that has connected by itself. It does not bring back somebody who has left or been removed.
func (v Visitor) Rejoin(code, name string, watch bool) (*Conn, error) {
	return v.come(code, arrival{Visitor: v, name: name, watch: watch, unasked: true})
}

func (v Visitor) come(code string, who arrival) (*Conn, error) {
	t, err := v.find(code)
	if err != nil {
		return nil, err
	}
	if !who.watch {
		v.makeRoom(t)
	}
	return t.admit(who)
}

// makeRoom gives up the oldest seat that a browser has walked away from, if it has too many to sit at another table.
// People close a page and think no more of it. A seat in a game that is going on is the last to go.
func (v Visitor) makeRoom(at *table) {
	for _, inPlay := range []bool{false, true} {
		for _, t := range v.House.tablesOf(v.Key) {
			if seats := v.House.tablesOf(v.Key); !v.Sleeps || len(seats) < TablesAPlayer || slices.Contains(seats, at) {
				return
			}
			t.locked(func() {
				if m := t.member(v.Key); m != nil && !t.isAwake(*m) && t.playing() == inPlay {
					t.unseat(v.Key, "")
				}
			})
		}
	}
}

// Glance returns a connection that is only for looking: it changes nothing, and nobody knows of it.
// It sees what the visitor's seat may know or, asOnlooker, only what everybody may.
func (v Visitor) Glance(code string, asOnlooker bool) (*Conn, error) {
	t, err := v.find(code)
	if err != nil {
		return nil, err
	}
	t.locked(func() {
		if t.isBanned(v, "") {
			err = ErrBanned
		}
	})
	if err != nil {
		return nil, err
	} else if asOnlooker {
		return t.connect(Visitor{}), nil
	}
	return t.connect(Visitor{Key: v.Key}), nil
}

// HasSeat reports whether the visitor is a member of the table with a code. Asking is not a guess.
func (v Visitor) HasSeat(code string) bool {
	return slices.ContainsFunc(v.House.tablesOf(v.Key), func(t *table) bool { return t.Code == CleanCode(code) })
}

// CleanCode reads a typed code.
func CleanCode(typed string) string {
	return strings.ToUpper(strings.ReplaceAll(prose.Clean(typed), " ", ""))
}

// The refusals of a code.
var (
	ErrNoTable      = msg.New("no table has the code {code}; check it with whoever opened the table")
	ErrTooManyCodes = msg.New("too many wrong codes have come from your address; wait a minute, and try again")
)

func (v Visitor) find(typed string) (*table, error) {
	h := v.House
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[CleanCode(typed)]
	switch {
	case slices.Contains(h.seats[v.Key], t):
	case v.WrongCodes != nil && v.WrongCodes.Tokens() < 1: // Even a right code is refused, or guessing could go on.
		return nil, ErrTooManyCodes
	case t == nil:
		if v.WrongCodes != nil {
			v.WrongCodes.Allow()
		}
		h.Log.Info("wrong code")
		return nil, ErrNoTable.With("code", msg.Quote(typed))
	}
	return t, nil
}

// GiveUp gives up the visitor's seat at a table.
func (v Visitor) GiveUp(code string) error {
	for _, t := range v.House.tablesOf(v.Key) {
		if t.Code == CleanCode(code) {
			t.locked(func() { t.unseat(v.Key, store.Left) })
			return nil
		}
	}
	return msg.New("you have no seat at a table with the code {code}").With("code", msg.Quote(code))
}

// GiveUpAll gives up every seat, as for a guest who has gone.
func (v Visitor) GiveUpAll() {
	for _, t := range v.House.tablesOf(v.Key) {
		t.locked(func() { t.unseat(v.Key, store.Left) })
	}
}

// Seats tells of the tables where the visitor has a seat, the latest first.
func (v Visitor) Seats() []State {
	tables := []State{}
	for _, t := range slices.Backward(v.House.tablesOf(v.Key)) {
		t.locked(func() { tables = append(tables, t.state(v.Key)) })
	}
	return tables
}

// ToResume is the latest of those whose game has not ended, if there is one.
func (v Visitor) ToResume() (State, bool) {
	tables := v.Seats()
	for _, stage := range []Stage{Playing, Waiting} {
		if i := slices.IndexFunc(tables, func(t State) bool { return t.Stage == stage }); i >= 0 {
			return tables[i], true
		}
	}
	return State{}, false
}
