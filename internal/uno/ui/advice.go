package ui

import (
	"parlour/internal/front"
	"parlour/internal/paint"
	"parlour/internal/prose"
	"parlour/internal/uno"
)

// advice says whose turn it is and what they can do.
func advice(v *uno.View, to front.Audience) paint.Text {
	if !v.ToAct() || !to.Seats[v.Seat].IsPerson() {
		return paint.Plain(to.Seats[v.Turn].Name + " is thinking...")
	}
	turn := "Your turn:"
	if !to.IsYou(v.Seat) {
		turn = to.Name(v.Seat) + ":"
	}
	return paint.JoinWith(" ", paint.Default.Bold(turn), choices(v))
}

func choices(v *uno.View) paint.Text {
	switch {
	case v.Phase == uno.Answering:
		return paint.Plain("accept and draw 4, or challenge? Whoever is wrong draws 6.")
	case v.Phase == uno.Giving:
		return paint.Format("give a {} card in exchange for {}.", colourName(v.Colour), cardName(v.Offer))
	case v.Phase == uno.Drawn && v.Allows(uno.Move{Action: uno.Pass}):
		return paint.Format("bluff with the {}, or pass to keep it.", cardName(v.Drawn))
	case v.Phase == uno.Drawn:
		return paint.Format("play the {} that you drew.", cardName(v.Drawn))
	case v.Playable() != 0:
		return paint.Plain("play " + v.Wanted() + ".")
	}
	options := []string{"pass"}
	if v.CanDraw() {
		options = []string{"draw a card"}
	}
	if v.Offerable() != 0 {
		options = append(options, "exchange an action card")
	}
	return paint.Plain("nothing matches, so " + prose.List(options, "or") + ".")
}

// choosable is the set of cards that the seat's next move could name.
func choosable(v *uno.View) uno.Set { return v.Playable() | v.Givable() }

// others lists the other seats in the order that they play.
func others(v *uno.View) []int {
	var seats []int
	for seat := v.After(v.Seat); seat != v.Seat; seat = v.After(seat) {
		seats = append(seats, seat)
	}
	return seats
}
