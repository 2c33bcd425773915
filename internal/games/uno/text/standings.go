package text

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

var places = [uno.MaxSeats]msg.Message{
	msg.New("1st"), msg.New("2nd"), msg.New("3rd"), msg.New("4th"), msg.New("5th"),
	msg.New("6th"), msg.New("7th"), msg.New("8th"), msg.New("9th"), msg.New("10th"),
}

// Place names one of the places, which count from 1.
func Place(place int) msg.Message { return places[max(1, min(place, uno.MaxSeats))-1] }

// Placings lists the places that are settled, or is nothing if none is.
func Placings(v *uno.View, to game.Viewer) msg.Message {
	if v.Placed() == nil {
		return msg.Message{}
	}
	return msg.New("Places: {places}.").With("places", msg.List(msg.Each(v.Placed(), func(seat int) msg.Message {
		return msg.New("{place} {player}").With("place", Place(int(v.Places[seat]))).With("player", to.Name(seat)).In(msg.Whole)
	})...))
}

// IsPartner reports whether a seat is the other half of the viewer's team.
func IsPartner(v *uno.View, seat int) bool { return seat != v.Seat && v.Team(v.Seat).Has(seat) }

// Teams says who is with whom, or is nothing if there are no partners.
func Teams(v *uno.View, to game.Viewer) msg.Message {
	if !v.Has(uno.Partners) {
		return msg.Message{}
	}
	var teams []msg.Message
	for seat := range v.Seats / 2 {
		teams = append(teams, ofTeam(seat, v.Partner(seat), to, "you with {partner}", "{player} with {partner}"))
	}
	return msg.New("Teams: {teams}.").With("teams", msg.Clauses(teams...))
}

// ofTeam is Viewer.Either for two partners, the viewer first.
func ofTeam(seat, partner int, to game.Viewer, yours, theirs msg.Pattern) msg.Message {
	if to.IsYou(partner) {
		seat, partner = partner, seat
	}
	return to.Either(seat, yours, theirs).With("partner", to.Name(partner))
}

// Champion cheers whoever has won a game that is over.
func Champion(v *uno.MatchView, to game.Viewer) msg.Message {
	switch winners := v.Winners; {
	case len(winners) == 1:
		return to.Either(winners[0], "You win!", "{player} wins!")
	case len(winners) == 2 && v.Has(uno.Partners):
		return ofTeam(winners[0], winners[1], to, "You and {partner} win!", "{player} and {partner} win!")
	}
	return msg.New("A shared win!")
}

// HandWinner cheers whoever has scored in a hand of a match.
func HandWinner(v *uno.View, seat int, to game.Viewer) msg.Message {
	if v.Has(uno.Partners) {
		return ofTeam(seat, v.Partner(seat), to, "You and {partner} win the hand!", "{player} and {partner} win the hand!")
	}
	return to.Either(seat, "You win the hand!", "{player} wins the hand!")
}

// LastHand says how the last hand of a match went.
func LastHand(v *uno.MatchView, to game.Viewer) msg.Message {
	switch win := v.Sheet[len(v.Sheet)-1]; {
	case win.Points == 0:
		return msg.New("Nobody scored in the last hand.")
	case v.Has(uno.Partners):
		return ofTeam(win.Seat, v.Partner(win.Seat), to, "You and {partner} won the last hand: {points}", "{player} and {partner} won the last hand: {points}").
			With("points", Points(win.Points))
	default:
		return to.Either(win.Seat, "You won the last hand: {points}", "{player} won the last hand: {points}").With("points", Points(win.Points))
	}
}
