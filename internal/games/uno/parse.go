package uno

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// longestCard bounds the work that a line of nonsense can cause.
const longestCard = 40

func normalise(text string) string { return strings.ToLower(prose.Clean(text)) }

// Parse reads a move as a person might type it: in its exact form, or as
// "red 5", "5 red", "wild green", "r5 uno" or the place of a card in the sorted hand.
func (v *View) Parse(line string) (Move, error) {
	words := strings.Fields(strings.ReplaceAll(normalise(line), "!", ""))
	if len(words) == 0 {
		return Move{}, msg.New("Type a move first; help lists them.")
	}
	calls := false
	if i := slices.Index(words, Call.String()); i >= 0 && len(words) > 1 {
		words, calls = slices.Delete(words, i, i+1), true
	}
	move, err := v.parseWords(words)
	if move.Action == Play && move.Swap == 0 && v.Swaps(move.Card) && (v.Left() == 2 || v.Counts[v.Seat] == 1) {
		move = move.Swapping(v.After(v.Seat)) // There is nothing to choose.
	}
	// A call that nobody needs is let pass, but not one that is too early.
	move.Calls = calls && (v.NeedsCall() || v.Has(Calling) && v.Counts[v.Seat] > 2)
	return move, err
}

func (v *View) parseWords(words []string) (Move, error) {
	line, rest := strings.Join(words, " "), strings.Join(words[1:], " ")
	action, isVerb := parseAction(words[0])
	switch {
	case isVerb && action.takesCard():
		return v.parseCardMove(action, rest)
	case isVerb && action == Name && (rest == "" || parseColour(rest) != NoColour):
		return Move{Action: Name, Colour: parseColour(rest)}, nil
	case isVerb && rest == "":
		return Move{Action: action}, nil
	case v.Phase == Naming && parseColour(line) != NoColour:
		return Move{Action: Name, Colour: parseColour(line)}, nil
	case v.Phase == Giving && v.ToAct():
		action = Give
	default:
		action = Play
	}
	move, err := v.parseCardMove(action, line)
	if err != nil && !isNumber(line) {
		err = msg.New("{typed} is not a move or a card; help lists the moves.").With("typed", msg.Quote(line))
	}
	return move, err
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
	case "color":
		return Name, true
	case "x":
		return Exchange, true
	}
	return Play, false
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (v *View) parseCardMove(action Action, text string) (Move, error) {
	if text == "" {
		return Move{}, whichCard(action)
	}
	if len(text) > longestCard {
		return Move{}, msg.New("{typed} is not a card.").With("typed", msg.Quote(text))
	}
	if isNumber(text) {
		hand := v.Hand.List()
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > len(hand) {
			return Move{}, msg.New("Your cards are numbered from 1 to {last}.").Int("last", len(hand))
		}
		return Move{Action: action, Card: hand[n-1]}, nil
	}
	card, colour := parseCard(text)
	if i := strings.LastIndexByte(text, ' '); card == NoCard && i >= 0 && len(text) == i+2 && isNumber(text[i+1:]) {
		if move, err := v.parseCardMove(action, text[:i]); err == nil && move.Swap == 0 {
			move.Swap = SwapWith(int(text[i+1] - '0'))
			return move, nil
		}
	}
	if card == NoCard {
		return Move{}, msg.New("{typed} is not a card; write cards like r5, blue skip or wild green.").With("typed", msg.Quote(text))
	}
	return Move{Action: action, Card: card, Colour: colour}, nil
}

func whichCard(action Action) msg.Message {
	switch action {
	case Exchange:
		return msg.New("Say which card to exchange.")
	case Give:
		return msg.New("Say which card to give.")
	}
	return msg.New("Say which card to play.")
}

// parseCard reads a card with its colour before or after it. For a wild card
// that colour is the one named.
func parseCard(text string) (card Card, named Colour) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), "-", "")
	if wild := parseWild(text); wild != NoCard {
		return wild, NoColour
	}
	for _, colour := range Colours() {
		for _, word := range []string{colour.word(), colour.String()} {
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

// word is the colour as it may be typed, whatever the player's language.
func (c Colour) word() string { return [...]string{"", "red", "yellow", "green", "blue"}[c] }

func parseColour(word string) Colour {
	for _, colour := range Colours() {
		if word == colour.String() || word == colour.word() {
			return colour
		}
	}
	return NoColour
}
