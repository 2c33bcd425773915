package table

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// mostBans bounds what a table has to remember.
const mostBans = 100

// host is the member who is in charge now: the table's own host if they are awake or do not play, and otherwise
// their deputy, or whoever is awake and has been a member longest. The table must have a member.
func (t *table) host() store.Member {
	for _, key := range []string{t.Host, t.Deputy} {
		if m := t.member(key); m != nil && (m.HostOnly || t.isAwake(*m)) {
			return *m
		}
	}
	if i := slices.IndexFunc(t.Members, t.isAwake); i >= 0 {
		return t.Members[i]
	}
	return *cmp.Or(t.member(t.Host), &t.Members[0])
}

// standingIn reports whether the table is in the charge of somebody other than its own host, whose bans and lock they cannot undo.
func (t *table) standingIn() bool { return t.host().Key != t.Host }

func (t *table) notYours() error {
	return msg.New("The table is {name}'s, and you are only standing in.").Str("name", t.person(t.Host).Name)
}

func (t *table) checkHost(key string) error {
	if host := t.host(); host.Key != key {
		return msg.New("Only the host, {host}, can do that.").Str("host", host.Name)
	}
	return nil
}

// keep saves a change that the host has made, and then tells everybody.
func (t *table) keep(notice match.Notice) {
	t.unsaved = true
	t.peopleChanged()
	t.announce(nil, notice)
}

func said(kind string, text msg.Pattern) match.Notice {
	return match.Notice{Type: kind, Text: msg.New(text).In(msg.Accent)}
}

func (t *table) chooseNext(kind game.Kind, changes game.Values) error {
	if t.playing() {
		return msg.New("This game is not over yet. Finish it or end it first.")
	}
	return t.change(kind, changes)
}

// pause holds up a game or, after one, the next.
func (t *table) pause(on bool) error {
	switch {
	case t.match == nil:
		return errNotBegun
	case t.Paused == on && on:
		return msg.New("The game is paused already.")
	case t.Paused == on:
		return msg.New("The game is not paused.")
	}
	t.Paused, t.firstReady = on, time.Now()
	if t.match.Pause(on); on {
		t.keep(said(Pause, "The host has paused the game."))
	} else {
		t.keep(said(Continue, "The game goes on."))
	}
	return nil
}

func (t *table) endEarly() error {
	switch {
	case t.match == nil:
		return errNotBegun
	case t.forOccasion():
		t.close()
		return nil
	case t.seating.Contest && t.playing(): // A lesson may end before its list does, and its results must not be lost.
		t.Paused, t.unsaved = false, true
		t.match.Pause(false)
		return t.steer(game.Finish)
	}
	t.match.Pause(true) // Or it might end by itself just now, and miss the score.
	if t.passOn(); !t.playing() {
		t.match.Pause(t.Paused)
		return game.ErrOver
	}
	t.toLobby(said("ended", "The host has ended the game. It does not count.")) // A game has an "end" of its own.
	return nil
}

func (t *table) lock(on bool) error {
	if t.standingIn() && t.Locked && !t.LockLent {
		return t.notYours()
	}
	if t.Locked, t.LockLent = on, t.standingIn(); on {
		t.keep(said(Lock, "The table is locked, so nobody new can come."))
	} else {
		t.keep(said(Unlock, "The table is unlocked."))
	}
	return nil
}

func (t *table) chooseNames(choice string) error {
	if choice != friendly && choice != typed {
		return msg.New("Type names friendly, or names typed.")
	} else if on := choice == friendly; on != t.FriendlyNames {
		t.useFriendlyNames(on)
	}
	if t.FriendlyNames {
		t.keep(said(Names, "The table gives out the names."))
	} else {
		t.keep(said(Names, "People go by their own names."))
	}
	return nil
}

func (t *table) allowReactions(choice string) error {
	if choice != on && choice != off {
		return msg.New("Type reactions on, or reactions off.")
	}
	if t.NoReactions = choice == off; t.NoReactions {
		t.keep(said(Reactions, "Reactions are off."))
	} else {
		t.keep(said(Reactions, "Reactions are on."))
	}
	return nil
}

// The words that follow Names and Reactions.
const friendly, typed, on, off = "friendly", "typed", "on", "off"

// named finds the member or the onlooker with a name, which may be in quotes.
func (t *table) named(name string) *store.Member {
	for _, name := range []string{name, strings.Trim(name, `"'`)} {
		for _, m := range t.everybody() {
			if prose.SameName(m.Name, name) && (t.member(m.Key) != nil || t.isHere(*m)) {
				return m
			}
		}
	}
	return nil
}

func nobodyCalled(name string) error {
	return msg.New("Nobody at this table is called {name}.").With("name", msg.Quote(strings.Trim(name, `"`)))
}

// splitRename finds where the old name ends and the new begins, since either may have spaces: at "to", or else after the longest name.
func (t *table) splitRename(words []string) (old, wish string) {
	old = strings.Join(words, " ")
	for i := 1; i <= len(words); i++ {
		if name := strings.Join(words[:i], " "); t.named(name) == nil {
			continue
		} else if i < len(words) && strings.EqualFold(words[i], "to") {
			return name, strings.Trim(strings.Join(words[i+1:], " "), `"`)
		} else if i < len(words) || wish == "" {
			old, wish = name, strings.Trim(strings.Join(words[i:], " "), `"`)
		}
	}
	if wish == "" && t.named(old) == nil {
		old, _, _ = strings.Cut(old, " to ")
	}
	return old, wish
}

// obeyAbout carries out an order about one person.
func (t *table) obeyAbout(o Order) error {
	const mostWords = 2*longestName + 1
	if words := strings.Fields(o.Of); o.Verb == Rename && o.To == "" && len(words) <= mostWords {
		o.Of, o.To = t.splitRename(words)
	}
	m, host := t.named(o.Of), t.host()
	switch {
	case o.Of == "":
		return msg.New("Say whom, by adding their name.")
	case m == nil:
		return nobodyCalled(o.Of)
	case m.Key == t.Host && t.standingIn() && o.Verb != Remove:
		return t.notYours()
	case o.Verb == Rename:
		return t.rename(m, o.To)
	case m.Key == host.Key:
		return msg.New("That is you.")
	case o.Verb == HandOver:
		return t.handOver(host, *m)
	case o.Verb == Ban && len(t.banned()) >= mostBans:
		return msg.New("This table has its limit of {limit} bans. Lock it instead.").Int("limit", mostBans)
	case o.Verb == Ban:
		m.BanLent = t.standingIn()
		t.sendAway(*m, store.Banned, ErrBanned)
	default:
		t.sendAway(*m, store.Removed, ErrRemoved)
	}
	return nil
}

// sendAway cuts somebody's connections off from the table. The others are not told whether it is for good.
func (t *table) sendAway(m store.Member, exit store.Exit, why msg.Message) {
	t.tell(m.Key, match.Notice{Type: "removed", Name: m.Name, Text: why.In(msg.Orange)})
	for _, c := range t.conns {
		if c.key == m.Key {
			c.sentAway = why
		}
	}
	t.setConns(slices.DeleteFunc(t.conns, func(c *Conn) bool { return c.key == m.Key }))
	t.standDown(m.Key, exit)
	t.keep(news(Remove, "The host has removed {name}.", m.Name))
	if exit == store.Banned && m.Guest {
		t.tell(t.host().Key, news(Ban, "{name} is banned, but a guest can come back under another name. To stop that, lock the table.", m.Name))
	} else if exit == store.Banned {
		t.tell(t.host().Key, news(Ban, "{name} is banned.", m.Name))
	}
}

func (t *table) banned() (names []string) {
	for _, m := range t.Others {
		if m.Exit == store.Banned {
			names = append(names, m.Name)
		}
	}
	return names
}

func (t *table) unban(name string) error {
	i := slices.IndexFunc(t.Others, func(m store.Member) bool { return m.Exit == store.Banned && prose.SameName(m.Name, name) })
	if i < 0 {
		return msg.New("Nobody called {name} is banned from this table.").With("name", msg.Quote(name))
	} else if t.standingIn() && !t.Others[i].BanLent {
		return t.notYours()
	}
	t.Others[i].Exit, t.unsaved = store.Removed, true
	t.save()
	t.tell(t.host().Key, news(Unban, "{name} may come back.", t.Others[i].Name))
	t.changed.Raise()
	return nil
}

// handOver gives the table away. Somebody who is standing in can give away only that. An onlooker gets it without a seat.
func (t *table) handOver(from, to store.Member) error {
	switch watching := t.member(to.Key) == nil; {
	case !t.isAwake(to):
		return msg.New("{name} is away, and so cannot be the host.").Str("name", to.Name)
	case t.standingIn() && watching:
		return t.notYours()
	case t.standingIn():
		t.Deputy = to.Key
	case watching:
		if err := t.house.reserve(to.Key, t); err != nil {
			return msg.New("{name} is at too many tables to be the host.").Str("name", to.Name)
		}
		to.HostOnly, to.Seat, to.Exit = true, game.Onlooker, ""
		t.Members, t.Others = append(t.Members, to), without(t.Others, to.Key)
		fallthrough
	default:
		t.Host, t.Deputy = to.Key, ""
	}
	if from.HostOnly {
		t.standDown(from.Key, store.Left)
	}
	t.unsaved = true
	t.peopleChanged()
	for _, c := range t.conns {
		if c.key == to.Key {
			c.notify(youAreHost(to.Name))
		} else {
			c.notify(news(HandOver, "{name} is the host now.", to.Name))
		}
	}
	t.changed.Raise()
	return nil
}

func youAreHost(name string) match.Notice {
	return match.Notice{Type: HandOver, Name: name, Text: msg.New("You are the host now.").In(msg.Accent | msg.Bold)}
}
