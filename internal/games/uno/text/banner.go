package text

import (
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/msg"
)

// Headline is the game's name in large letters.
func Headline() []paint.Text { return paint.Headline("UNO!", Inks...) }

// Banner is the game's title in plain mode.
func Banner(layout ui.Layout) []paint.Text {
	// Each letter is an argument, so that it can have a colour of its own.
	welcome := msg.New("Welcome to {u}{n}{o}{mark}")
	for i, name := range []string{"u", "n", "o", "mark"} {
		welcome = welcome.With(name, msg.Raw("UNO!"[i:i+1]).In(Inks[i].Tone()|msg.Bold))
	}
	return append(Headline(), nil, layout.Say(welcome))
}
