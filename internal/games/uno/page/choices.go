package page

import (
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// An action is the button for a move that names no card.
type action struct {
	move, key, class string
	label            msg.Message
}

var (
	pass      = action{"pass", "p", "button plum", msg.New("Pass")}
	challenge = action{"challenge", "c", "button berry", msg.New("Challenge")}
	call      = action{"uno", "u", "shout", msg.Raw("UNO!")}
	catch     = action{"catch", "k", "shout", msg.New("Catch!")}
)

var jumpIn = msg.New("Jump in!")

func (s *scene) accept() action {
	return action{"accept", "a", "button plum", msg.New("Take {owed}").Int("owed", s.View.Owed)}
}

// needsChoice reports whether there is more than one way to play a card.
func (s *scene) needsChoice(card uno.Card) bool {
	return card.IsWild() || s.View.Swaps(card) && s.View.Left() > 2
}

// mustChoose reports whether a choice is all that the viewer can do, so that it needs no opening.
func (s *scene) mustChoose() bool {
	v := &s.View
	return s.toAct() && (v.Phase == uno.Naming || v.Phase == uno.Drawn && s.needsChoice(v.Drawn) && !s.Allows(pass.move))
}

func choiceID(card uno.Card) string { return "choose-" + card.String() }

// question asks how a card is to be played. Here and below, NoCard stands for an opening Wild.
func question(card uno.Card) msg.Message {
	if card.Colour() == uno.NoColour {
		return msg.New("Which colour?")
	}
	return msg.New("Swap hands with whom?")
}

func naming(card uno.Card, colour uno.Colour) string {
	if card == uno.NoCard {
		return uno.Move{Action: uno.Name, Colour: colour}.String()
	}
	return uno.Move{Action: uno.Play, Card: card, Colour: colour}.String()
}
