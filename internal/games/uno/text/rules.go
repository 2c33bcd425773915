package text

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// Rules tells the rules in force.
func Rules(r uno.Rules) []game.Section {
	sections := []game.Section{{Title: msg.New("Rules in force"), Points: []msg.Message{DescribeRules(r)}}, turnRules(r), {
		Title: msg.New("Special cards"), Points: []msg.Message{
			msg.New("Skip: the next player loses a turn."),
			msg.New("Reverse: play goes the other way round. With two players it works as Skip."),
			msg.New("Draw Two and Wild Draw Four: the next player draws that many cards and loses a turn."),
		},
	}}
	if !r.Has(uno.FreeWildDrawFour) {
		sections = append(sections, bluffRules(r))
	}
	for _, s := range uno.Switches() {
		if r.Has(s) {
			sections = append(sections, Switch(s))
		}
	}
	return append(sections, endRules(r))
}

// DescribeRules names the rules in two sentences.
func DescribeRules(r uno.Rules) msg.Message {
	set, length := msg.New("Parlour rules, {length}."), msg.New("one hand")
	if r.Official {
		set = msg.New("Official rules, {length}.")
	}
	if r.Target > 0 {
		length = msg.New("a match to {target} points").Int("target", int(r.Target))
	}
	var names []msg.Message
	for _, s := range uno.Switches() {
		if r.Has(s) {
			names = append(names, switches[s].Title)
		}
	}
	on := msg.New("Switched on: nothing.")
	if names != nil {
		on = msg.New("Switched on: {switches}.").With("switches", msg.Clauses(names...))
	}
	return msg.Join(set.With("length", length), on)
}

func turnRules(r uno.Rules) game.Section {
	s := game.Section{Title: msg.New("How to play"), Points: []msg.Message{
		msg.New("Everyone is dealt 7 cards. The first to play them all wins."),
		msg.New("On your turn, play a card that matches the top one by colour, number or symbol, or play a wild card and name a colour."),
		msg.New("Or draw. If the card that you draw matches, you may play it or keep it; if not, your turn ends."),
	}}
	if r.Has(uno.ForcePlay) {
		s.Points[2] = msg.New("Or draw. If the card that you draw matches, you must play it; if not, your turn ends.")
	}
	if !r.Has(uno.Calling) {
		s.Points = append(s.Points, msg.New(`"UNO!" is called for you when you have one card left.`))
	}
	if r.Official {
		s.Points = append(s.Points, msg.New("The opening card takes effect. After a Wild, the first player names the colour."))
	}
	return s
}

func bluffRules(r uno.Rules) game.Section {
	honest := msg.New("A Wild Draw Four is honest if you have no other card that you could play. Otherwise it is a bluff, which you may still risk.")
	if r.Official {
		honest = msg.New("A Wild Draw Four is honest if you have no card of the colour in play. Otherwise it is a bluff, which you may still risk.")
	}
	return game.Section{Title: msg.New("Bluffs and challenges"), Points: []msg.Message{honest, msg.Join(
		msg.New("The next player may challenge it, and is shown your hand."),
		msg.New("If you bluffed, you draw {penalty} and they take their turn. If not, they draw 6 and lose it.").Int("penalty", r.BluffPenalty()),
	)}}
}

func endRules(r uno.Rules) game.Section {
	s := game.Section{Title: msg.New("The end"), Points: []msg.Message{
		msg.New("The winner scores the cards left in other hands: numbers at face value, wild cards 50, the rest 20."),
		msg.New("When the pile runs out the discards are shuffled. If nobody can play or draw, the fewest points in hand wins."),
	}}
	if r.Has(uno.Partners) {
		s.Points[0] = msg.New("The winners each score the cards left in the other teams' hands: numbers at face value, wild cards 50, the rest 20.")
		s.Points[1] = msg.New("When the pile runs out the discards are shuffled. If nobody can play or draw, the team with the fewest points in hand wins.")
	} else if r.Has(uno.PlayOn) {
		s.Points[0] = msg.New("The first out scores the last player's cards: numbers at face value, wild cards 50, the rest 20.")
		s.Points[1] = msg.New("When the pile runs out the discards are shuffled. If nobody can play or draw, fewer points in hand take the better place.")
	}
	if r.Target > 0 {
		s.Points = append(s.Points, msg.New("Hands are dealt until somebody has {target} points.").Int("target", int(r.Target)))
	}
	return s
}
