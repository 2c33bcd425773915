package text

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// Answers are the facts that can be asked for.
func Answers() []game.Answer {
	return []game.Answer{
		game.Answering(game.Hand, msg.New("your cards"), hand),
		game.Answering(game.Top, msg.New("the top card"), func(v uno.MatchView, _ game.Viewer) msg.Message { return TopCard(&v.View) }),
		game.Answering(game.Counts, msg.New("how many cards everybody has"), counts),
		game.Answering(game.Score, msg.New("the score"), score),
		game.Answering(game.Who, msg.New("whose turn it is, and the order of play"), who),
	}
}

func hand(v uno.MatchView, _ game.Viewer) msg.Message {
	if v.Seat == game.Onlooker || v.Hand.Len() == 0 {
		return msg.New("You have no cards.")
	}
	return held(&v.View)
}

func counts(view uno.MatchView, to game.Viewer) (said msg.Message) {
	v := &view.View
	if v.Seat != game.Onlooker {
		said = holding(v, v.Seat, to)
	}
	if len(v.OthersIn()) > 0 {
		said = msg.Join(said, cardCounts(v, to))
	}
	return msg.Join(said, drawPile(v))
}

func holding(v *uno.View, seat int, to game.Viewer) msg.Message {
	n := int(v.Counts[seat])
	return to.EitherOf(seat, msg.Plural(n, "You have {count} card.", "You have {count} cards."), msg.Plural(n, "{player} has {count} card.", "{player} has {count} cards."))
}

func score(v uno.MatchView, to game.Viewer) msg.Message {
	switch {
	case v.Over():
		return msg.Join(Champion(&v, to), finalStanding(v, to))
	case v.Target > 0:
		return matchScores(v, to)
	case v.Placed() != nil:
		return Placings(&v.View, to)
	}
	return msg.New("This game is one hand, so it has no score yet.")
}

func who(view uno.MatchView, to game.Viewer) msg.Message {
	v := &view.View
	if view.Over() {
		return Champion(&view, to)
	}
	order := msg.New("After you: {players}.")
	if !to.Plays() || v.Out.Has(v.Seat) {
		order = msg.New("In order of play: {players}.")
	}
	others := msg.Each(v.OthersIn(), func(seat int) msg.Message { return Listed(seat, to) })
	return msg.Join(to.Either(v.Turn, "It is your turn.", "It is {player}'s turn."), order.With("players", msg.List(others...)), Teams(v, to))
}

// Changes reads out a hand that is new, and warns of a last card. The brief prompt names the cards that can be played.
func Changes(f game.FrameOf[uno.MatchView, uno.Event]) (said msg.Message) {
	v, to := &f.View.View, f.Viewer
	if f.Over() {
		return finalStanding(f.View, to)
	}
	happened := func(is func(uno.Event) bool) bool { return slices.ContainsFunc(f.Events, is) }
	if v.Hand.Len() > 0 && happened(func(e uno.Event) bool { return givesNewHand(e, v.Seat) }) {
		said = held(v)
	}
	if v.ToAct() && maySwap(v) && v.Left() > 2 { // It has their seats' numbers.
		return msg.Join(said, cardCounts(v, to))
	}
	for _, seat := range v.OthersIn() {
		changed := happened(func(e uno.Event) bool { return e.Kind == uno.Played && e.Seat == seat || givesNewHand(e, seat) })
		if v.Counts[seat] == 1 && changed && !happened(func(e uno.Event) bool { return e.Kind == uno.Called && e.Seat == seat }) {
			said = msg.Join(said, holding(v, seat, to))
		}
	}
	return said
}

func givesNewHand(e uno.Event, seat int) bool {
	return e.Kind == uno.Rotated || e.Kind == uno.Dealt && e.Seat == seat || e.Kind == uno.Swapped && (e.Seat == seat || e.Target == seat)
}
