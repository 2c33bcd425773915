package bingo

import (
	"strconv"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// A Colour is a round's. Its Ink is dark enough to print text in, and to put white text on.
type Colour struct {
	Name msg.Pattern
	Ink  string
	Tone msg.Tone
}

var colours = [MostRounds]Colour{
	{"Red", "#c62828", msg.Red}, {"Blue", "#1565c0", msg.Blue}, {"Green", "#2e7d32", msg.Green}, {"Orange", "#b85400", msg.Orange},
	{"Purple", "#6a1b9a", msg.Violet}, {"Pink", "#c2187b", msg.Pink}, {"Gold", "#8a6d00", msg.Yellow}, {"Teal", "#00796b", msg.Cyan},
	{"Brown", "#6d4c41", msg.Orange}, {"Navy", "#1a237e", msg.Blue}, {"Olive", "#5f6b12", msg.Green}, {"Grey", "#546068", msg.Dim},
}

// ColourOf is that of a round, by its number from 1.
func ColourOf(round int) Colour { return colours[round-1] }

// RoundName is the one that a round has been given, or else its colour's.
func RoundName(round int, given string) msg.Message {
	if given != "" {
		return msg.Raw(given)
	}
	return msg.New(ColourOf(round).Name)
}

// Letter is the column that a ball is called with, if its name does not say.
func Letter(kind cards.Kind, ball string) string {
	if n, err := strconv.Atoi(ball); err == nil && kind == cards.Ball75 {
		return kind.Headings()[(n-1)/15]
	}
	return ""
}

// Spoken is a ball as it is called.
func Spoken(kind cards.Kind, ball string) string {
	if letter := Letter(kind, ball); letter != "" {
		return letter + " " + ball
	}
	return ball
}
