package room

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// longestName leaves room for a number, in a name that has to fit every game's screen.
const longestName = 20

// member returns the member with a key, or nil.
func (r *room) member(key string) *store.Member {
	if i := slices.IndexFunc(r.Members, func(m store.Member) bool { return m.Key == key }); i >= 0 {
		return &r.Members[i]
	}
	return nil
}

func (r *room) isHere(m store.Member) bool {
	return slices.ContainsFunc(r.places, func(p *Place) bool { return p.person.Key == m.Key })
}

// present lists the members who are connected, in the order that they came. The first is the host.
func (r *room) present() []store.Member {
	return slices.DeleteFunc(slices.Clone(r.Members), func(m store.Member) bool { return !r.isHere(m) })
}

func (r *room) playing() bool { return r.round != nil && !r.round.Over() }

// admit gives a person a place. It takes the lock.
func (r *room) admit(who Person, watch bool) (*Place, error) {
	p := &Place{Game: r.kind, Options: r.Options, room: r, person: who, deals: -1}
	err := r.try(func() error {
		if !r.attended() {
			r.resetClock()
		}
		news, err := r.seat(p, watch)
		if err != nil {
			if len(r.Members) == 0 {
				r.shut()
			}
			return err
		}
		r.places = append(r.places, p)
		r.announce(p, news)
		r.startClock()
		return nil
	})
	return p, err
}

// seat makes a new place's person a member if they can be one, and returns the news of their coming.
func (r *room) seat(p *Place, watch bool) (front.Report, error) {
	if m := r.member(p.person.Key); m != nil {
		if delete(r.missed, m.Seat); r.isHere(*m) {
			p.inbox = append(p.inbox, notice("You are at this table in another window too, as the same player."))
		}
		return newsOf("back", m.Name, "is back."), nil
	}
	p.name = r.freeName(p.person.Name)
	if i := slices.IndexFunc(r.places, func(other *Place) bool { return other.person.Key == p.person.Key }); i >= 0 {
		p.name = r.places[i].name // They are watching in another window.
	}
	if full := len(r.Members) >= r.kind.Seating.Most; watch || full {
		if len(r.onlookers()) >= MostOnlookers {
			return front.Report{}, fmt.Errorf("that table has its limit of %d people watching", MostOnlookers)
		} else if !watch {
			p.inbox = append(p.inbox, notice("Every seat is taken, so you are watching."))
		}
		return newsOf("watch", p.name, "is watching."), nil
	}
	if err := r.house.reserve(p.person.Key, r); err != nil {
		return front.Report{}, err
	}
	r.Members = append(r.Members, store.Member{Key: p.person.Key, Name: p.name, Seat: game.Onlooker, Guest: p.person.Guest})
	if r.playing() {
		p.inbox = append(p.inbox, notice("This game has begun. You can watch it, and have a seat in the next."))
	}
	r.saveTable()
	return newsOf("join", p.name, "has come to the table."), nil
}

// freeName shortens a name, and numbers it if somebody here has it already.
func (r *room) freeName(wish string) string {
	taken := append(r.onlookers(), "you", "the caller", "computer")
	for _, m := range r.Members {
		taken = append(taken, m.Name)
	}
	if r.playing() {
		for _, seat := range r.record.Seats {
			taken = append(taken, seat.Name)
		}
	}
	// Brackets are for what the table says of a person.
	wish = prose.Clean(strings.NewReplacer("(", " ", ")", " ").Replace(wish))
	stem := cmp.Or(strings.TrimSpace(paint.Plain(wish).Fit(longestName).String()), "Guest")
	name := stem
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// onlookers names those who are connected and not members.
func (r *room) onlookers() []string {
	var names []string
	for _, p := range r.places {
		if r.member(p.person.Key) == nil && !slices.Contains(names, p.name) {
			names = append(names, p.name)
		}
	}
	return names
}

// depart takes a place away. A member keeps their seat in a game that is not
// over, and in the lobby unless they meant to leave.
func (r *room) depart(p *Place, meant bool) {
	r.places = slices.DeleteFunc(r.places, func(other *Place) bool { return other == p })
	switch m := r.member(p.person.Key); {
	case r.closed:
	case m == nil:
		r.announce(nil, newsOf("gone", p.name, "has stopped watching."))
	case r.isHere(*m):
	case r.playing() && m.Seat != game.Onlooker, r.round == nil && !meant:
		r.lastSeen = time.Now()
		r.announce(nil, newsOf("away", m.Name, "is away."))
	default:
		r.unseat(m.Key)
	}
}

// unseat ends a membership. The computer plays on in any seat that went with it.
func (r *room) unseat(key string) {
	m := r.member(key)
	if m == nil || r.closed {
		return
	}
	news := newsOf("gone", m.Name, "has left the table.")
	for _, p := range r.places {
		if p.person.Key == key {
			p.name = m.Name
		}
	}
	r.Members = slices.DeleteFunc(r.Members, func(m store.Member) bool { return m.Key == key })
	r.house.release(key, r)
	if len(r.Members) == 0 {
		r.close()
		return
	}
	r.saveTable()
	r.announce(nil, news)
}

func newsOf(kind, name, does string) front.Report {
	return front.Report{Type: kind, Name: name, Text: paint.Accent.Text(name + " " + does)}
}

func notice(text string) front.Report {
	return front.Report{Type: "notice", Text: paint.Orange.Text(text)}
}
