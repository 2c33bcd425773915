package table

import (
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// Why somebody is not at a table.
var (
	ErrLocked  = msg.New("That table is locked. Ask its host to unlock it.")
	ErrBanned  = msg.New("The host has banned you from this table.")
	ErrRemoved = msg.New("The host has removed you from this table.")
	ErrLeft    = msg.New("You have left this table.")
)

// An arrival is somebody's coming to a table.
type arrival struct {
	Visitor
	name            string
	watch, hostOnly bool
	// unasked is set if a page has only connected again by itself.
	unasked bool
}

// admit connects a visitor. It takes the lock.
func (t *table) admit(who arrival) (*Conn, error) {
	c := t.connect(who.Visitor)
	return c, t.try(func() error {
		if len(t.present()) == 0 {
			clear(t.ready)
		}
		reloaded := c.sleeps && slices.ContainsFunc(t.conns, func(other *Conn) bool { return other.key == c.key && !other.dozing })
		stoodIn := who.Key == t.Host && len(t.Members) > 0 && t.standingIn()
		coming, err := t.seat(c, who)
		if err != nil {
			if len(t.Members) == 0 {
				t.shut()
			}
			return err
		}
		if m := t.person(c.key); t.FriendlyNames && !m.HostOnly {
			c.notify(yourName(m.Name))
		} else if who.hostOnly && who.Guest {
			c.notify(match.Warning(msg.New("You are a guest, so the table passes to a player if your connection is lost. Come with an SSH key to keep it.")))
		}
		t.setConns(append(slices.DeleteFunc(t.conns, func(other *Conn) bool { return other.key == c.key && other.dozing }), c))
		t.peopleChanged()
		if reloaded && coming.Type != "join" {
			coming.Text = msg.Message{}
		}
		t.mention(c, coming)
		if stoodIn && !t.standingIn() {
			t.announce(c, news(HandOver, "{name} is the host again.", coming.Name))
		}
		return nil
	})
}

// isBanned knows a guest only by the name that they give.
func (t *table) isBanned(who Visitor, name string) bool {
	return slices.ContainsFunc(t.Others, func(m store.Member) bool {
		return m.Exit == store.Banned && (m.Key == who.Key || who.Guest && name != "" && prose.SameName(m.Typed, name))
	})
}

// bar returns the reason, if any, to keep out somebody who is not a member. A lock is for newcomers, and for those who were removed.
func (t *table) bar(who arrival) error {
	switch known := t.person(who.Key); {
	case t.isBanned(who.Visitor, who.name):
		return ErrBanned
	case who.unasked && known != nil && known.Exit == store.Removed:
		return ErrRemoved
	case who.unasked && known != nil && known.Exit == store.Left && !who.watch:
		return ErrLeft
	case t.Locked && who.Key != t.Host && (known == nil || known.Exit == store.Removed):
		return ErrLocked
	}
	return nil
}

// seat makes a visitor a member if they can be one, and returns the news of their coming.
func (t *table) seat(c *Conn, who arrival) (match.Notice, error) {
	if m := t.member(who.Key); m != nil {
		return t.welcomeBack(c, m, who.History), nil
	} else if err := t.bar(who); err != nil {
		return match.Notice{}, err
	}
	if who.Sleeps && !who.watch && t.full() {
		t.unseatLongGone()
	}
	m := t.recall(who)
	if who.watch || t.full() {
		if len(t.onlookers()) >= MostOnlookers && !t.isHere(m) {
			return match.Notice{}, msg.New("that table has its limit of {limit} people watching").Int("limit", MostOnlookers)
		} else if !who.watch {
			c.notify(match.Warning(msg.New("Every seat is taken, so you are watching.")))
		}
		t.remember(m)
		return news("watch", "{name} is watching.", m.Name), nil
	}
	if err := t.house.reserve(who.Key, t); err != nil {
		return match.Notice{}, err
	}
	if t.playing() && m.Seat == game.Onlooker {
		if m.Seat = t.match.Admit(t.open, m.Name); m.Seat == game.Onlooker {
			c.notify(match.Warning(msg.New("This game has begun. You can watch it, and have a seat in the next.")))
		}
	}
	t.Members, t.Others, t.unsaved = append(t.Members, m), without(t.Others, m.Key), true
	return news("join", "{name} has come to the table.", m.Name), nil
}

func (t *table) welcomeBack(c *Conn, m *store.Member, history string) match.Notice {
	if m.History != history {
		m.History, t.unsaved = history, true
	}
	if t.match != nil {
		t.match.Welcome(m.Seat)
	}
	if t.playing() && m.Seat == game.Onlooker && !m.HostOnly {
		m.Seat, t.unsaved = t.match.Admit(t.open, m.Name), true
	}
	if t.isHere(*m) && !c.sleeps {
		c.notify(match.Warning(msg.New("You are at this table in another window too, as the same player.")))
	}
	return news("back", "{name} is back.", m.Name)
}

// recall returns somebody who is not a member, with whatever the table remembers of them, and a name that is free.
func (t *table) recall(who arrival) store.Member {
	m := store.Member{Key: who.Key, Seat: game.Onlooker}
	if known := t.person(who.Key); known != nil {
		m = *known
	}
	m.Guest, m.History, m.HostOnly, m.Exit = who.Guest, who.History, who.hostOnly, ""
	if m.Name == "" || !who.unasked && !m.Renamed && !t.FriendlyNames && !t.isHere(m) && (m.Seat == game.Onlooker || !t.playing()) {
		m.Typed = who.name
		m.Name = t.nameFor(m)
	}
	m.Name = t.freeName(m.Name, m)
	return m
}

// unseatLongGone frees the place of one member who would lose it at the next deal in any case, if there is one.
func (t *table) unseatLongGone() {
	gone := func(m store.Member) bool {
		return !m.HostOnly && !t.isHere(m) && (!t.playing() || m.Seat == game.Onlooker)
	}
	if i := slices.IndexFunc(t.Members, gone); i >= 0 && len(t.Members) > 1 {
		t.unseat(t.Members[i].Key, "")
	}
}

// depart ends a connection, and any membership that does not outlast it.
func (t *table) depart(c *Conn, meant bool) {
	i := slices.Index(t.conns, c)
	if i < 0 {
		return
	}
	t.setConns(slices.Delete(t.conns, i, i+1))
	c.gone = true
	switch m := t.person(c.key); {
	case t.closed, t.isAwake(*m):
	case t.member(c.key) == nil:
		t.mention(nil, news("gone", "{name} has stopped watching.", m.Name))
	case c.dozing:
		t.peopleChanged()
		t.mention(nil, match.Notice{Name: m.Name})
	case t.keepsPlace(*m, c, meant):
		if c.dozing = c.sleeps && !meant; c.dozing {
			t.setConns(append(t.conns, c))
			time.AfterFunc(Doze, func() { c.Leave(false) })
		}
		t.peopleChanged()
		t.mention(nil, news("away", "{name} is away.", m.Name))
	case meant:
		t.unseat(m.Key, store.Left)
	default:
		t.unseat(m.Key, "")
	}
}

// keepsPlace holds for anybody with a part in a game that is not over. Unless they meant to leave, it also
// holds in the lobby, for somebody who sleeps, and for a host who does not play.
func (t *table) keepsPlace(m store.Member, c *Conn, meant bool) bool {
	return t.playing() && (m.Seat != game.Onlooker || m.HostOnly) || !meant && (t.match == nil || c.sleeps || m.HostOnly)
}

// unseat ends a membership. The computer plays on in any seat that went with it.
func (t *table) unseat(key string, exit store.Exit) {
	m := t.member(key)
	if m == nil || t.closed {
		return
	}
	going, owner := news("gone", "{name} has left the table.", m.Name), t.Host
	t.setConns(slices.DeleteFunc(t.conns, func(c *Conn) bool { return c.key == key && c.dozing }))
	if t.standDown(key, exit); len(t.Members) == 0 || key == owner && t.forOccasion() {
		t.close()
		return
	}
	t.peopleChanged()
	if t.mention(nil, going); t.Host != owner {
		t.tell(t.Host, youAreHost(t.host().Name))
	}
}
