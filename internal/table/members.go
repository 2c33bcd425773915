package table

import (
	"cmp"
	"slices"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// mostRemembered bounds a table's Others, apart from those that it cannot do without.
const mostRemembered = 200

func withKey(people []store.Member, key string) *store.Member {
	for i := range people {
		if people[i].Key == key {
			return &people[i]
		}
	}
	return nil
}

func without(people []store.Member, key string) []store.Member {
	return slices.DeleteFunc(people, func(m store.Member) bool { return m.Key == key })
}

// member returns the member with a key, or nil.
func (t *table) member(key string) *store.Member { return withKey(t.Members, key) }

// person is member for anybody whom the table remembers.
func (t *table) person(key string) *store.Member {
	return cmp.Or(t.member(key), withKey(t.Others, key))
}

// everybody lists all whom the table remembers, the members first.
func (t *table) everybody() []*store.Member {
	all := make([]*store.Member, 0, len(t.Members)+len(t.Others))
	for _, people := range [][]store.Member{t.Members, t.Others} {
		for i := range people {
			all = append(all, &people[i])
		}
	}
	return all
}

// seatOf is game.Onlooker for anybody who has no seat in the game on the table.
func (t *table) seatOf(key string) int {
	if m := t.member(key); m != nil {
		return m.Seat
	}
	return game.Onlooker
}

func (t *table) isHere(m store.Member) bool {
	_, connected := t.attendance[m.Key]
	return connected
}

// isAwake is isHere, less those who doze.
func (t *table) isAwake(m store.Member) bool { return t.attendance[m.Key] }

// players lists the members who play, in the order that they came.
func (t *table) players() []store.Member {
	return slices.DeleteFunc(slices.Clone(t.Members), func(m store.Member) bool { return m.HostOnly })
}

// present lists those of them who are here.
func (t *table) present() []store.Member {
	return slices.DeleteFunc(t.players(), func(m store.Member) bool { return !t.isHere(m) })
}

func (t *table) full() bool { return len(t.players()) >= t.seating.Most }

// onlookers names those who are connected and not members.
func (t *table) onlookers() []string {
	names := []string{}
	for _, m := range t.Others {
		if t.isHere(m) {
			names = append(names, m.Name)
		}
	}
	return names
}

func (t *table) playing() bool { return t.match != nil && !t.match.Status().Over }

// peopleChanged follows anybody's coming or going.
func (t *table) peopleChanged() {
	if t.match != nil {
		t.match.Attend(t.people())
		t.match.Host(t.keeperOfResults())
	}
	t.noteEmptiness()
	t.save()
	t.wind()
}

// people says who has each seat of the game on the table.
func (t *table) people() []match.Person {
	people := make([]match.Person, len(t.match.Record().Seats))
	for _, m := range t.everybody() {
		if m.Seat >= len(people) { // Their coming could not be saved, and another window has played on.
			m.Seat = game.Onlooker
		}
	}
	for _, m := range t.Others {
		if m.Seat != game.Onlooker {
			people[m.Seat] = match.Person{Name: m.Name}
		}
	}
	for _, m := range t.Members {
		if m.Seat == game.Onlooker {
			continue
		}
		people[m.Seat] = match.Person{Name: m.Name, Member: true, Here: t.isAwake(m)}
		if !m.Guest && !t.Filed && !t.forOccasion() {
			people[m.Seat].History = t.house.Store.Remote(cmp.Or(m.History, m.Key))
		}
	}
	return people
}

// setConns follows any change in the connections, or in which of them doze.
func (t *table) setConns(conns []*Conn) {
	t.conns = conns
	clear(t.attendance)
	for _, c := range conns {
		t.attendance[c.key] = t.attendance[c.key] || !c.dozing
	}
}

// standDown notes how somebody went, and ends any membership. Their score and their seat are remembered in case they
// come back. A host who meant to go, or cannot come back, leaves the table to somebody else.
func (t *table) standDown(key string, exit store.Exit) {
	m := *t.person(key)
	m.Exit, m.HostOnly = exit, false
	t.Members = without(t.Members, key)
	t.house.release(key, t)
	t.remember(m)
	delete(t.ready, key)
	if key == t.Host && (exit == store.Left || m.Guest) && len(t.Members) > 0 {
		t.Host, t.Deputy = t.host().Key, ""
	}
}

// remember puts somebody among the Others, and forgets any guest who has gone or, past the limit, whoever went first.
func (t *table) remember(m store.Member) {
	needless := func(m store.Member) bool {
		return m.Seat == game.Onlooker && m.Exit != store.Banned && m.Key != t.Host && !t.isHere(m)
	}
	t.Others = slices.DeleteFunc(without(t.Others, m.Key), func(m store.Member) bool { return m.Guest && needless(m) })
	if i := slices.IndexFunc(t.Others, needless); i >= 0 && len(t.Others) >= mostRemembered {
		t.Others = slices.Delete(t.Others, i, i+1)
	}
	t.Others, t.unsaved = append(t.Others, m), true
}

// news is a notice about somebody, whose {name} is in it.
func news(kind string, text msg.Pattern, name string) match.Notice {
	return match.Notice{Type: kind, Name: name, Text: msg.New(text).Str("name", name).In(msg.Accent)}
}

// tell gives a notice to each of one person's connections.
func (t *table) tell(key string, notice match.Notice) {
	for _, c := range t.conns {
		if c.key == key {
			c.notify(notice)
		}
	}
}
