package ui

import (
	"cmp"
	"fmt"

	"parlour/internal/front"
	"parlour/internal/games/uno"
	"parlour/internal/prose"
)

func rules(options front.Options) []front.Section {
	r, _ := rulesOf(options) // The options in force have been checked.
	sections := []front.Section{{Title: "Rules in force", Points: []string{DescribeRules(r)}}, turnRules(r), {
		Title: "Special cards", Points: []string{
			"Skip: the next player loses a turn.",
			"Reverse: play goes the other way round. With two players it works as Skip.",
			"Draw Two and Wild Draw Four: the next player draws that many cards and loses a turn.",
		},
	}}
	if !r.Has(uno.FreeWildDrawFour) {
		sections = append(sections, bluffRules(r))
	}
	for _, s := range uno.Switches() {
		if r.Has(s) {
			sections = append(sections, front.Section{Title: prose.Capital(s.String()), Points: switchRules(s)})
		}
	}
	return append(sections, endRules(r))
}

// DescribeRules names the rules in a sentence.
func DescribeRules(r uno.Rules) string {
	name, length := "Parlour", "one hand"
	if r.Official {
		name = "Official"
	}
	if r.Target > 0 {
		length = fmt.Sprintf("a match to %d points", r.Target)
	}
	return fmt.Sprintf("%s rules, %s. Switched on: %s.", name, length, cmp.Or(prose.List(switchNames(r.On), "and"), "nothing"))
}

func turnRules(r uno.Rules) front.Section {
	s := front.Section{Title: "How to play", Points: []string{
		"Everyone is dealt 7 cards. The first to play them all wins.",
		"On your turn, play a card that matches the top one by colour, number or symbol, or play a wild card and name a colour.",
		"Or draw. If the card that you draw matches, you may play it or keep it; if not, your turn ends.",
	}}
	if r.Has(uno.ForcePlay) {
		s.Points[2] = "Or draw. If the card that you draw matches, you must play it; if not, your turn ends."
	}
	if !r.Has(uno.Calling) {
		s.Points = append(s.Points, `"UNO!" is called for you when you have one card left.`)
	}
	if r.Official {
		s.Points = append(s.Points, "The opening card takes effect. After a Wild, the first player names the colour.")
	}
	return s
}

func bluffRules(r uno.Rules) front.Section {
	honest := "no other card that you could play"
	if r.Official {
		honest = "no card of the colour in play"
	}
	return front.Section{Title: "Bluffs and challenges", Points: []string{
		"A Wild Draw Four is honest if you have " + honest + ". Otherwise it is a bluff, which you may still risk.",
		fmt.Sprintf("The next player may challenge it, and is shown your hand. If you bluffed, you draw %d and they take their turn. "+
			"If not, they draw 6 and lose it.", r.BluffPenalty()),
	}}
}

// switchRules tells what a switch does. The first point can stand alone.
func switchRules(s uno.Switch) []string {
	return map[uno.Switch][]string{
		uno.Exchanging: {
			"With nothing to play, you may offer the next player an action card.",
			"That is a Skip, Reverse or Draw Two. If they have a card of the colour in play, they must give you one for it. Then your turn goes on, with no second exchange.",
		},
		uno.Calling: {
			`Call "UNO!" for your last card, or be caught and draw 2.`,
			"Call on your turn with two cards, or at any time with one. Anybody can catch you until you call or the next turn begins.",
		},
		uno.Stacking: {
			"Answer a Draw Two or a Wild Draw Four with another, to pass on the total.",
			"The two kinds never mix, and only the first Wild Draw Four can be challenged.",
		},
		uno.SevenZero: {"A 7 swaps your hand with anyone's, and a 0 passes every hand on."},
		uno.JumpIn: {
			"Holding the very card that is on top, you may play it out of turn.",
			"Play goes on from you. It cannot be a wild card, or interrupt a penalty, an exchange or a drawn card.",
		},
		uno.DrawToMatch: {"Drawing goes on until a card comes that can be played."},
		uno.ForcePlay: {
			"A drawn card that matches must be played.",
			"You may still keep a Wild Draw Four that would be a bluff.",
		},
		uno.FreeWildDrawFour: {"A Wild Draw Four is always allowed, and cannot be challenged."},
	}[s]
}

func endRules(r uno.Rules) front.Section {
	s := front.Section{Title: "The end", Points: []string{
		"The winner scores the cards left in other hands: numbers at face value, wild cards 50, the rest 20.",
		"When the pile runs out the discards are shuffled. If nobody can play or draw, the fewest points in hand wins.",
	}}
	if r.Target > 0 {
		s.Points = append(s.Points, fmt.Sprintf("Hands are dealt until somebody has %d points.", r.Target))
	}
	return s
}

func moves(options front.Options) []front.Usage {
	r, _ := rulesOf(options) // The options in force have been checked.
	var usages []front.Usage
	for _, u := range []struct {
		used       bool
		form, does string
	}{
		{true, "r5, red 5 or 3", "play a card, by name or by its place in your hand"},
		{true, "wild green", "play a wild card and name a colour (also wild+4 green)"},
		{true, "draw", "draw a card"},
		{true, "pass", "end your turn, when that is allowed"},
		{true, "accept, challenge", "answer a penalty"},
		{r.Has(uno.Exchanging), "exchange rskip", "offer an action card when you cannot play"},
		{r.Has(uno.Exchanging), "give g3", "answer an exchange"},
		{r.Has(uno.Calling), "r5 uno, uno", "call as you play your last card but one, or by itself"},
		{r.Has(uno.Calling), "catch", "catch a player who has not called"},
		{r.Has(uno.SevenZero), "r7 1", "play a 7 and swap hands with seat 1"},
		{r.Official, "colour g", "name the colour of an opening Wild"},
		{true, "hint", "ask what the hard player would do"},
		{true, "review", "after a hand, see where you could have done better"},
	} {
		if u.used {
			usages = append(usages, front.Usage{Form: u.form, Does: u.does})
		}
	}
	return usages
}
