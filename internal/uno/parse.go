package uno

import (
	"fmt"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/prose"
)

func normalise(text string) string { return strings.ToLower(prose.Clean(text)) }

// Parse reads a move as a person might type it: in its exact form, or as
// "red 5", "5 red", "wild green" or the number of a card in the sorted hand.
func (v *View) Parse(line string) (Move, error) {
	line = normalise(line)
	if line == "" {
		return Move{}, game.Refusal("Type a move first; help lists them.")
	}
	verb, rest := prose.FirstWord(line)
	action, isVerb := parseAction(verb)
	switch {
	case isVerb && action.takesCard():
		return v.parseCardMove(action, rest)
	case isVerb && rest == "":
		return Move{Action: action}, nil
	case v.Phase == Giving:
		action = Give
	default:
		action = Play
	}
	if card, _ := parseCard(line); card == NoCard && !isNumber(line) {
		return Move{}, game.Refusal(prose.Quote(line) + " is not a move or a card; help lists the moves.")
	}
	return v.parseCardMove(action, line)
}

func parseAction(word string) (Action, bool) {
	for action := range actionCount {
		if word == action.String() {
			return action, true
		}
	}
	switch word {
	case "d":
		return Draw, true
	case "keep":
		return Pass, true
	case "x":
		return Exchange, true
	}
	return Play, false
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (v *View) parseCardMove(action Action, text string) (Move, error) {
	if text == "" {
		return Move{}, game.Refusal(fmt.Sprintf("Say which card, as in: %s rskip.", action))
	}
	if isNumber(text) {
		hand := v.Hand.List()
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > len(hand) {
			return Move{}, game.Refusal(fmt.Sprintf("Your cards are numbered from 1 to %d.", len(hand)))
		}
		return Move{Action: action, Card: hand[n-1]}, nil
	}
	card, colour := parseCard(text)
	if card == NoCard {
		return Move{}, game.Refusal(prose.Quote(text) + " is not a card; write cards like r5, blue skip or wild green.")
	}
	return Move{Action: action, Card: card, Colour: colour}, nil
}

// parseCard reads a card with its colour before or after it. For a wild card
// that colour is the one named.
func parseCard(text string) (card Card, named Colour) {
	text = strings.NewReplacer(" ", "", "-", "").Replace(text)
	if wild := parseWild(text); wild != NoCard {
		return wild, NoColour
	}
	for _, colour := range Colours() {
		for _, word := range []string{colour.Name(), colour.String()} {
			for _, face := range []string{strings.TrimPrefix(text, word), strings.TrimSuffix(text, word)} {
				if face == text {
					continue
				}
				if wild := parseWild(face); wild != NoCard {
					return wild, colour
				}
				if rank := parseRank(face); rank != noRank {
					return Of(colour, rank), NoColour
				}
			}
		}
	}
	return NoCard, NoColour
}

func parseWild(face string) Card {
	switch face {
	case "wild", "w":
		return Wild
	case "wild+4", "wild4", "wilddrawfour", "wilddraw4", "wildfour", "drawfour", "draw4", "w+4", "w4", "+4":
		return WildDrawFour
	}
	return NoCard
}

func parseRank(face string) Rank {
	switch face {
	case "skip":
		return Skip
	case "rev", "reverse":
		return Reverse
	case "+2", "drawtwo", "draw2", "plus2", "plustwo":
		return DrawTwo
	}
	for n, word := range []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"} {
		if face == word || face == strconv.Itoa(n) {
			return Rank(n)
		}
	}
	return noRank
}

func parseColour(word string) Colour {
	for _, colour := range Colours() {
		if word == colour.String() || word == colour.Name() {
			return colour
		}
	}
	return NoColour
}
