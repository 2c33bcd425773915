package page

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// widestFan is the most backs that a seat shows. Its count tells the rest.
const widestFan = 10

var away = msg.New("Away")

// A player is all that a seat is drawn from, so it need not be drawn again until it differs.
type player struct {
	seat, cards, score int
	// place is 0 until it is settled, and team unless the viewer is to be told it.
	place, team  int
	name, avatar string
	// own is set for the viewer's seat, and you if it is spoken to as such.
	own, you, partner, inMatch   bool
	toAct, away, called, exposed bool
	mark                         mark
}

func (s *scene) player(seat int) player {
	v := &s.View
	team := 0
	if v.Has(uno.Partners) && s.onlooking() {
		team = v.Team(seat).First() + 1
	}
	return player{
		place: int(v.Places[seat]), team: team, partner: text.IsPartner(&v.View, seat),
		seat: seat, cards: int(v.Counts[seat]), score: v.Scores[seat], name: s.Seats[seat].Name, avatar: s.avatar(seat),
		own: seat == s.Seat, you: s.IsYou(seat), inMatch: s.inMatch(),
		toAct: seat == v.Turn, away: s.IsAway(seat), exposed: v.Exposed.Has(seat), mark: s.marks[seat],
		called: v.Called.Has(seat) || v.Counts[seat] == 1 && !v.Has(uno.Calling),
	}
}

func seatID(seat int) string { return id("seat", seat) }

// avatar names a symbol. Each computer player has the bird that it is named after.
func (s *scene) avatar(seat int) string {
	if s.Seats[seat].IsPerson() {
		return id("uno-person", seat)
	}
	return "uno-" + s.Seats[seat].Name
}

func (p player) label() msg.Message {
	if p.you {
		return msg.New("You")
	}
	return game.Seat{Name: p.name}.Label()
}

// badge is what sets the seat apart from an ordinary rival's, if anything does.
func (p player) badge() msg.Message {
	switch {
	case p.place > 0:
		return text.Place(p.place)
	case p.partner:
		return msg.New("Partner")
	case p.team > 0:
		return msg.New("Team {number}").Int("number", p.team)
	}
	return msg.Message{}
}

// describe says all that a seat's picture shows.
func (p player) describe() msg.Message {
	facts := append(make([]msg.Message, 0, 6), p.label(), p.badge(), text.CardCount(p.cards))
	if p.inMatch {
		facts = append(facts, text.Points(p.score))
	}
	if p.away {
		facts = append(facts, away)
	}
	if p.called {
		facts = append(facts, call.label)
	}
	return msg.List(facts...)
}
