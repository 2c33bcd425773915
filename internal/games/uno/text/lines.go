package text

import (
	"slices"
	"strconv"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// WouldBluff warns of a Wild Draw Four that could be challenged and lose.
var WouldBluff = msg.New("The Wild Draw Four would be a bluff.").In(msg.Orange)

// Lines shows a position in plain mode.
func Lines(view uno.MatchView, to game.Viewer, layout ui.Layout) []paint.Text {
	v := &view.View
	if view.Over() {
		return endLines(view, to, layout)
	}
	if to.AtTable && layout.AfterMove && !v.ToAct() {
		return nil // The events have told of the others' moves.
	}
	table := msg.Join(TopCard(v), cardCounts(v, to), drawPile(v))
	if table = msg.Join(table, Placings(v, to)); !layout.AfterMove {
		table = msg.Join(table, Teams(v, to))
	}
	if v.Target > 0 && !layout.AfterMove {
		table = msg.Join(table, matchScores(view, to))
	}
	var lines []paint.Text
	switch {
	case v.Seat == game.Onlooker, v.Out.Has(v.Seat):
		return layout.Wrap(table)
	case layout.Art:
		lines = slices.Concat([]paint.Text{nil}, layout.Wrap(table), handLines(v, layout))
	default:
		lines = layout.SayEach(table, held(v), uses(v))
	}
	if maySwap(v) {
		lines = append(lines, layout.Wrap(msg.New("After a 7, give the seat number of the player to swap hands with.").In(msg.Dim))...)
	}
	if mayBluff(v) {
		lines = append(lines, layout.Wrap(WouldBluff)...)
	}
	return lines
}

func maySwap(v *uno.View) bool { return v.Has(uno.SevenZero) && v.Playable()&uno.Rank(7).Set() != 0 }

func mayBluff(v *uno.View) bool { return v.Playable().Has(uno.WildDrawFour) && v.WouldBluff() }

func drawPile(v *uno.View) msg.Message {
	return msg.New("Draw pile: {cards}.").Int("cards", v.DrawPile)
}

func matchScores(view uno.MatchView, to game.Viewer) msg.Message {
	return msg.New("Scores, in a match to {target}: {scores}.").Int("target", int(view.Target)).With("scores", scoreList(view.Scores, to))
}

// TopCard says what is to be matched.
func TopCard(v *uno.View) msg.Message {
	if hasNamedColour(v.Top, v.Colour) {
		return msg.New("Top card: {card}, colour {colour}.").With("card", CardName(v.Top)).With("colour", Colour(v.Colour))
	}
	return msg.New("Top card: {card}.").With("card", CardName(v.Top))
}

func cardCounts(v *uno.View, to game.Viewer) msg.Message {
	counts := msg.List(msg.Each(v.OthersIn(), func(seat int) msg.Message {
		has := msg.New("{player} has {cards}")
		if v.Has(uno.SevenZero) {
			has = msg.New("{player} (seat {seat}) has {cards}").Int("seat", seat)
		}
		player := Listed(seat, to)
		if IsPartner(v, seat) {
			player = msg.New("your partner {player}").With("player", player)
		}
		return has.With("player", player).With("cards", CardCount(int(v.Counts[seat])))
	})...)
	if v.Seats > 2 {
		return msg.New("Next in order: {counts}.").With("counts", counts)
	}
	return counts.Stop()
}

func endLines(view uno.MatchView, to game.Viewer, layout ui.Layout) []paint.Text {
	lines := layout.SayEach(finalStanding(view, to))
	if to.Plays() && !to.Replay {
		lines = append(lines, layout.Wrap(msg.New("Type review to see where you could have done better.").In(msg.Dim))...)
	}
	return lines
}

func finalStanding(view uno.MatchView, to game.Viewer) msg.Message {
	switch {
	case view.Has(uno.PlayOn):
		return Placings(&view.View, to)
	case view.Target > 0:
		return msg.New("Final scores: {scores}.").With("scores", scoreList(view.Scores, to))
	}
	return msg.Message{}
}

// handLines numbers the cards, and stars those that the next move could use.
func handLines(v *uno.View, layout ui.Layout) []paint.Text {
	usable := v.Playable() | v.Givable() | v.Offerable()
	var cards []paint.Text
	for i, card := range v.Hand.List() {
		number := paint.Dim.Text("[" + strconv.Itoa(i+1) + "] ")
		if usable.Has(card) {
			cards = append(cards, paint.Join(number, layout.Say(CardName(card)), paint.Default.Bold("*")))
		} else {
			cards = append(cards, paint.Join(number, layout.Say(card.Name().In(Ink(card.Colour()).Tone()))))
		}
	}
	heading := msg.New("Your hand:")
	switch {
	case v.Playable() != 0:
		heading = msg.New("Your hand (* can be played):")
	case v.Givable() != 0:
		heading = msg.New("Your hand (* can be given):")
	case v.Offerable() != 0:
		heading = msg.New("Your hand (* can be exchanged):")
	}
	return append([]paint.Text{layout.Say(heading)}, paint.Beside(nil, 2, paint.Flow(cards, "  ", layout.Width-2))...)
}

// held is for reading aloud, where "3 red 5" would run two numbers together.
func held(v *uno.View) msg.Message {
	return msg.Plural(v.Hand.Len(), "Your {count} card: {cards}.", "Your {count} cards: {cards}.").With("cards", CardList(v.Hand.List()))
}

// uses names the cards that the next move could use.
func uses(v *uno.View) (said msg.Message) {
	add := func(use msg.Message, cards uno.Set) {
		if cards != 0 {
			said = msg.Join(said, use.With("cards", CardList(slices.Collect(cards.All))))
		}
	}
	add(msg.New("You can play: {cards}."), v.Playable())
	add(msg.New("You can give: {cards}."), v.Givable())
	add(msg.New("You can exchange: {cards}."), v.Offerable())
	return said
}
