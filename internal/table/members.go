package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// longestName leaves room for a number, in a name that has to fit every game's screen.
const longestName = 20

// member returns the member with a key, or nil.
func (t *table) member(key string) *store.Member {
	if i := slices.IndexFunc(t.Members, func(m store.Member) bool { return m.Key == key }); i >= 0 {
		return &t.Members[i]
	}
	return nil
}

// seatOf is game.Onlooker for anybody who has no seat in the game on the table.
func (t *table) seatOf(key string) int {
	if m := t.member(key); m != nil {
		return m.Seat
	}
	return game.Onlooker
}

func (t *table) isHere(m store.Member) bool {
	return slices.ContainsFunc(t.conns, func(c *Conn) bool { return c.key == m.Key })
}

// isAwake is isHere, less those who doze.
func (t *table) isAwake(m store.Member) bool {
	return slices.ContainsFunc(t.conns, func(c *Conn) bool { return c.key == m.Key && !c.dozing })
}

// host is the place among the members of whoever has been at the table longest and is awake, or -1.
func (t *table) host() int { return slices.IndexFunc(t.Members, t.isAwake) }

// present lists the members who are here, in the order that they came.
func (t *table) present() []store.Member {
	return slices.DeleteFunc(slices.Clone(t.Members), func(m store.Member) bool { return !t.isHere(m) })
}

// onlookers names those who are connected and not members.
func (t *table) onlookers() []string {
	names := []string{}
	for _, c := range t.conns {
		if t.member(c.key) == nil && !slices.Contains(names, c.name) {
			names = append(names, c.name)
		}
	}
	return names
}

func (t *table) playing() bool { return t.match != nil && !t.match.Status().Over }

// peopleChanged follows anybody's coming or going.
func (t *table) peopleChanged() {
	if t.match != nil {
		var people []match.Person
		for _, seat := range t.match.Record().Seats {
			if seat.IsPerson() {
				people = append(people, t.personAt(len(people)))
			}
		}
		t.match.Attend(people)
	}
	t.save()
	t.wind()
}

func (t *table) personAt(seat int) match.Person {
	i := slices.IndexFunc(t.Members, func(m store.Member) bool { return m.Seat == seat })
	if i < 0 {
		return match.Person{}
	}
	person := match.Person{Member: true, Here: t.isAwake(t.Members[i])}
	if !t.Members[i].Guest && !t.Filed {
		person.History = t.house.Store.Remote(cmp.Or(t.Members[i].History, t.Members[i].Key))
	}
	return person
}

// admit connects a visitor. It takes the lock.
func (t *table) admit(who Visitor, name string, watch bool) (*Conn, error) {
	c := t.connect(who)
	return c, t.try(func() error {
		if len(t.present()) == 0 {
			clear(t.ready)
		}
		reloaded := c.sleeps && slices.ContainsFunc(t.conns, func(other *Conn) bool { return other.key == c.key && !other.dozing })
		coming, err := t.seat(c, who, name, watch)
		if err != nil {
			if len(t.Members) == 0 {
				t.shut()
			}
			return err
		}
		t.conns = append(slices.DeleteFunc(t.conns, func(other *Conn) bool { return other.key == c.key && other.dozing }), c)
		t.peopleChanged()
		if t.changed.Raise(); !reloaded || coming.Type == "join" {
			t.announce(c, coming)
		}
		return nil
	})
}

// seat makes a visitor a member if they can be one, and returns the news of their coming.
func (t *table) seat(c *Conn, who Visitor, name string, watch bool) (match.Notice, error) {
	if m := t.member(who.Key); m != nil {
		if m.History != who.History {
			m.History, t.unsaved = who.History, true
		}
		if t.match != nil {
			t.match.Welcome(m.Seat)
		}
		if t.isHere(*m) && !c.sleeps {
			c.notify(match.Warning(msg.New("You are at this table in another window too, as the same player.")))
		}
		return news("back", "{name} is back.", m.Name), nil
	}
	if who.Sleeps && !watch && len(t.Members) >= t.seating.Most {
		t.unseatLongGone()
	}
	c.name = t.freeName(name)
	if i := slices.IndexFunc(t.conns, func(other *Conn) bool { return other.key == c.key }); i >= 0 {
		c.name = t.conns[i].name // They are watching in another window.
	}
	if full := len(t.Members) >= t.seating.Most; watch || full {
		if len(t.onlookers()) >= MostOnlookers {
			return match.Notice{}, msg.New("that table has its limit of {limit} people watching").Int("limit", MostOnlookers)
		} else if !watch {
			c.notify(match.Warning(msg.New("Every seat is taken, so you are watching.")))
		}
		return news("watch", "{name} is watching.", c.name), nil
	}
	if err := t.house.reserve(who.Key, t); err != nil {
		return match.Notice{}, err
	}
	t.Members, t.unsaved = append(t.Members, store.Member{Key: who.Key, Name: c.name, Seat: game.Onlooker, Guest: who.Guest, History: who.History}), true
	if t.playing() {
		c.notify(match.Warning(msg.New("This game has begun. You can watch it, and have a seat in the next.")))
	}
	return news("join", "{name} has come to the table.", c.name), nil
}

// unseatLongGone frees the place of one member who would lose it at the next deal in any case, if there is one.
func (t *table) unseatLongGone() {
	gone := func(m store.Member) bool { return !t.isHere(m) && (!t.playing() || m.Seat == game.Onlooker) }
	if i := slices.IndexFunc(t.Members, gone); i >= 0 && len(t.Members) > 1 {
		t.unseat(t.Members[i].Key)
	}
}

// freeName shortens a name, and numbers it if somebody here has it already or it would be taken for the program's.
func (t *table) freeName(wish string) string {
	taken := slices.Concat(t.onlookers(), t.seating.Reserved, []string{"you", "computer"})
	for _, m := range t.Members {
		taken = append(taken, m.Name)
	}
	if t.playing() {
		for _, seat := range t.match.Record().Seats {
			taken = append(taken, seat.Name)
		}
	}
	// Brackets are for what the table says of a person.
	wish = prose.Clean(strings.NewReplacer("(", " ", ")", " ").Replace(wish))
	stem := cmp.Or(strings.TrimSpace(ansi.Truncate(wish, longestName, "…")), "Guest")
	name := stem
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// depart ends a connection. A member keeps their seat in a game that is not
// over, and before the first unless they meant to leave. One who sleeps keeps it in any case, unless they meant to leave.
func (t *table) depart(c *Conn, meant bool) {
	i := slices.Index(t.conns, c)
	if i < 0 {
		return
	}
	t.conns = slices.Delete(t.conns, i, i+1)
	switch m := t.member(c.key); {
	case t.closed:
	case m == nil && c.sleeps && slices.Contains(t.onlookers(), c.name): // They have loaded the page again.
	case m == nil:
		t.announce(nil, news("gone", "{name} has stopped watching.", c.name))
	case t.isAwake(*m):
	case c.dozing:
		t.lastSeen = time.Now()
		t.peopleChanged()
		t.changed.Raise()
	case t.playing() && m.Seat != game.Onlooker, !meant && (t.match == nil || c.sleeps):
		if c.dozing = c.sleeps && !meant; c.dozing {
			t.conns = append(t.conns, c)
			time.AfterFunc(Doze, func() { c.Leave(false) })
		}
		t.lastSeen = time.Now()
		t.peopleChanged()
		t.announce(nil, news("away", "{name} is away.", m.Name))
	default:
		t.lastSeen = time.Now()
		t.unseat(m.Key)
	}
}

// unseat ends a membership. The computer plays on in any seat that went with it.
func (t *table) unseat(key string) {
	m := t.member(key)
	if m == nil || t.closed {
		return
	}
	going := news("gone", "{name} has left the table.", m.Name)
	t.conns = slices.DeleteFunc(t.conns, func(c *Conn) bool { return c.key == key && c.dozing })
	for _, c := range t.conns {
		if c.key == key {
			c.name, t.lastSeen = m.Name, time.Now()
		}
	}
	t.Members, t.unsaved = slices.DeleteFunc(t.Members, func(m store.Member) bool { return m.Key == key }), true
	t.house.release(key, t)
	if len(t.Members) == 0 {
		t.close()
		return
	}
	t.peopleChanged()
	t.announce(nil, going)
}

// news is a notice about somebody, whose {name} is in it.
func news(kind string, text msg.Pattern, name string) match.Notice {
	return match.Notice{Type: kind, Name: name, Text: msg.New(text).Str("name", name).In(msg.Accent)}
}
