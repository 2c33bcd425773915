package screen

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// The sizes of a card in a hand and on a pile.
const (
	cardWidth, cardHeight = 7, 5
	pileWidth, pileHeight = 11, 6
)

// A face is a card ready to draw. With no card, it is only the frame.
type face struct {
	card           uno.Card
	corner, middle string
	style          paint.Style
	chosen         bool // it has a double frame
}

// faces holds the few words that are printed on cards, in one reader's language.
type faces struct {
	wild, skip, reverse string
	// initials tell a card's colour without colour.
	initials [uno.Blue + 1]string
}

var initials = [...]msg.Pattern{
	"wild, in 1 or 2 letters::W", "red, in 1 or 2 letters::R", "yellow, in 1 or 2 letters::Y", "green, in 1 or 2 letters::G", "blue, in 1 or 2 letters::B",
}

// longestSymbol is all that shows of a card in a close fan.
const longestSymbol = 4

func facesIn(say func(msg.Message) paint.Text) faces {
	word := func(m msg.Message) string { return say(m).Cut(longestSymbol).String() }
	f := faces{wild: word(msg.New("on a card, in 4 letters::Wild")), skip: word(msg.New("on a card, in 4 letters::Skip")), reverse: word(msg.New("on a card, in 4 letters::Rev"))}
	for colour, initial := range initials {
		f.initials[colour] = say(msg.New(initial)).Cut(2).String()
	}
	return f
}

// symbol is what is printed in the middle of a card.
func (f faces) symbol(card uno.Card) string {
	switch {
	case card == uno.Wild:
		return f.wild
	case card == uno.WildDrawFour:
		return "+4"
	case card.Rank() == uno.Skip:
		return f.skip
	case card.Rank() == uno.Reverse:
		return f.reverse
	}
	return card.Rank().String()
}

// shortName is a card in a few characters: "R5", "GSkip", "W+4".
func (f faces) shortName(card uno.Card) string {
	if card == uno.Wild {
		return f.wild
	}
	return f.initials[card.Colour()] + f.symbol(card)
}

// of is a card in its own colour or, for a wild card, in the one named.
func (f faces) of(card uno.Card, named uno.Colour, bright bool) face {
	ink := text.Ink(max(card.Colour(), named))
	style := paint.Style{Ink: ink}
	if bright {
		style = paint.Style{Paper: ink, Bold: true}
	}
	return face{card: card, corner: f.initials[card.Colour()], middle: f.symbol(card), style: style}
}

// lines draws the card. Its left part alone says what it is, since the next card may cover the rest.
func (f face) lines(width, height int) []paint.Text {
	frame := []rune("╭─╮│╰╯")
	if f.chosen {
		frame = []rune("╔═╗║╚╝")
	}
	inside := width - 2
	edge := func(left, right rune) paint.Text {
		return f.style.Text(string(left) + strings.Repeat(string(frame[1]), inside) + string(right))
	}
	row := func(indent int, content paint.Text) paint.Text {
		side := string(frame[3])
		return paint.Join(f.style.Text(side+strings.Repeat(" ", indent)), content,
			f.style.Text(strings.Repeat(" ", inside-indent-content.Width())+side))
	}

	lines := make([]paint.Text, height)
	blank := row(0, nil)
	for y := range lines {
		lines[y] = blank
	}
	lines[0], lines[height-1] = edge(frame[0], frame[2]), edge(frame[4], frame[5])
	if f.card == uno.NoCard {
		return lines
	}
	lines[1] = row(0, f.style.Text(f.corner))
	lines[height-2] = row(inside-len(f.corner), f.style.Text(f.corner))
	middle, symbol := max(2, (height-1)/2), f.style.Text(f.middle)
	lines[middle] = row((inside-symbol.Width())/2, symbol)
	if f.card.IsWild() && middle+1 < height-1 {
		lines[middle+1] = row((inside-len(text.Inks))/2, fourColours())
	}
	return lines
}

func fourColours() paint.Text {
	var swatch paint.Text
	for _, ink := range text.Inks {
		swatch = append(swatch, paint.Style{Ink: ink, Paper: paint.Night}.Text("■")...)
	}
	return swatch
}

func drawPileLines(count int, say func(msg.Message) paint.Text) []paint.Text {
	const inside = pileWidth - 2
	lines := face{style: cardBack}.lines(pileWidth, pileHeight)
	label := cardBack.Text("│  ")
	for i, letter := range []string{"U ", "N ", "O"} {
		label = append(label, paint.Style{Ink: text.Inks[i], Paper: paint.Night, Bold: true}.Text(letter)...)
	}
	lines[(pileHeight-1)/2] = paint.Join(label, cardBack.Text("  │"))
	left := paint.Plain(cardsLeft(count, inside-2, say))
	lines[pileHeight-2] = cardBack.Text("│" + paint.Plain(strings.Repeat(" ", (inside+1-left.Width())/2)+left.String()).Pad(inside).String() + "│")
	return lines
}
