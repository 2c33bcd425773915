package ui

import (
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
)

// The sizes of a card in a hand and on a pile.
const (
	cardWidth, cardHeight = 7, 5
	pileWidth, pileHeight = 11, 6
)

// A face is a card ready to draw.
type face struct {
	corner, middle string
	style          paint.Style
	wild           bool // it shows the four colours
	chosen         bool // it has a double frame
}

// faceOf is a card in its own colour or, for a wild card, in the one named.
func faceOf(card uno.Card, named uno.Colour, bright bool) face {
	colour := max(card.Colour(), named)
	f := face{corner: initial(card), middle: symbol(card), wild: card.IsWild(), style: paint.Style{Ink: inkOf(colour)}}
	if bright {
		f.style = paint.Style{Paper: inkOf(colour), Bold: true}
	}
	return f
}

func backFace(corner, middle string) face {
	return face{corner: corner, middle: middle, style: paint.Style{Paper: paint.Night, Bold: true}}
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
	row := func(indent int, text paint.Text) paint.Text {
		side := string(frame[3])
		return paint.Join(f.style.Text(side+strings.Repeat(" ", indent)), text,
			f.style.Text(strings.Repeat(" ", inside-indent-text.Width())+side))
	}

	lines := make([]paint.Text, height)
	for y := range lines {
		lines[y] = row(0, nil)
	}
	lines[0], lines[height-1] = edge(frame[0], frame[2]), edge(frame[4], frame[5])
	lines[1] = row(0, f.style.Text(f.corner))
	lines[height-2] = row(inside-len(f.corner), f.style.Text(f.corner))
	middle := max(2, (height-1)/2)
	lines[middle] = row((inside-len(f.middle))/2, f.style.Text(f.middle))
	if f.wild && middle+1 < height-1 {
		lines[middle+1] = row((inside-len(fourInks()))/2, fourColours())
	}
	return lines
}

func fourColours() paint.Text {
	var swatch paint.Text
	for _, ink := range fourInks() {
		swatch = append(swatch, paint.Style{Ink: ink, Paper: paint.Night}.Text("■")...)
	}
	return swatch
}

func drawPileLines(count int) []paint.Text {
	lines := backFace("", "").lines(pileWidth, pileHeight)
	night := paint.Style{Paper: paint.Night, Bold: true}
	label := night.Text("│  ")
	for i, letter := range []string{"U ", "N ", "O"} {
		label = append(label, paint.Style{Ink: fourInks()[i], Paper: paint.Night, Bold: true}.Text(letter)...)
	}
	lines[(pileHeight-1)/2] = paint.Join(label, night.Text("  │"))
	left := strconv.Itoa(count)
	if count < 100 {
		left += " left"
	}
	lines[pileHeight-2] = night.Text("│" + paint.Plain(strings.Repeat(" ", (pileWidth-1-len(left))/2)+left).Pad(pileWidth-2).String() + "│")
	return lines
}

func headline() []paint.Text { return paint.Headline("UNO!", fourInks()...) }

func banner() []paint.Text {
	var name paint.Text
	for i, letter := range "UNO!" {
		name = append(name, fourInks()[i].Bold(string(letter))...)
	}
	return append(headline(), nil, paint.Format("Welcome to {}", name))
}

// emblem is a fan of cards.
func emblem() []paint.Text {
	cards := []uno.Card{uno.Of(uno.Red, 7), uno.Of(uno.Yellow, uno.DrawTwo), uno.Of(uno.Green, 3), uno.Of(uno.Blue, uno.Skip)}
	const step = 5
	drops := []int{2, 1, 1, 2}
	lines := make([]paint.Text, cardHeight+2)
	for i, card := range cards {
		for y, line := range faceOf(card, uno.NoColour, true).lines(cardWidth, cardHeight) {
			y += drops[i]
			lines[y] = paint.Join(lines[y].Pad(i*step).Cut(i*step), line)
		}
	}
	return lines
}
