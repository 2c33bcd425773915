package ui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/prose"
)

// advice says whose turn it is and what can be done.
func advice(v *uno.View, to front.Audience) paint.Text {
	if !to.Plays() || !v.ToAct() {
		if chance := chanceOutOfTurn(v, to); chance != "" {
			return paint.Yellow.Bold(chance)
		}
		return paint.Plain(to.Seats[v.Turn].Name + " is thinking...")
	}
	turn := "Your turn:"
	if !to.IsYou(v.Seat) {
		turn = to.Name(v.Seat) + ":"
	}
	text := paint.JoinWith(" ", paint.Default.Bold(turn), choices(v))
	switch {
	case v.Allows(uno.Move{Action: uno.Catch}), v.Exposed.Has(v.Seat):
		return paint.JoinWith(" ", paint.Yellow.Bold(chanceOutOfTurn(v, to)), text)
	case v.NeedsCall() && v.Playable() != 0:
		return paint.JoinWith(" ", text, paint.Yellow.Bold(`Remember to call "UNO!"`))
	}
	return text
}

// chanceOutOfTurn is something that must be done before the next move, or "".
func chanceOutOfTurn(v *uno.View, to front.Audience) string {
	switch {
	case !to.Plays():
		return ""
	case v.Exposed.Has(v.Seat):
		return `Quick, call "UNO!"`
	case v.Exposed != 0:
		return to.Name(others(v)[slices.IndexFunc(others(v), v.Exposed.Has)]) + " has not called: catch them!"
	case v.Playable() != 0:
		return "You have the same card: jump in!"
	}
	return ""
}

func choices(v *uno.View) paint.Text {
	switch {
	case v.Phase == uno.Naming:
		return paint.Plain("name the colour of the opening Wild.")
	case v.Phase == uno.Answering && v.Challengeable:
		return paint.Plain(v.Answers() + "? A wrong challenge costs 6.")
	case v.Phase == uno.Answering:
		return paint.Plain(v.Answers() + "?")
	case v.Phase == uno.Giving:
		return paint.Format("give a {} card in exchange for {}.", colourName(v.Colour), cardName(v.Offer))
	case v.Drawn == uno.WildDrawFour && v.WouldBluff():
		return paint.Format("bluff with the {}, or pass to keep it.", cardName(v.Drawn))
	case v.Phase == uno.Drawn && v.Allows(uno.Move{Action: uno.Pass}):
		return paint.Format("play the {} that you drew, or pass to keep it.", cardName(v.Drawn))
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
	seat := v.Seat
	if seat == game.Onlooker {
		seat = v.Before(0)
	}
	for range v.Seats {
		if seat = v.After(seat); seat != v.Seat {
			seats = append(seats, seat)
		}
	}
	return seats
}
