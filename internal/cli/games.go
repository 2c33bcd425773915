package cli

import (
	"io"

	"parlour/internal/front/markup"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	bingopage "parlour/internal/games/bingo/page"
	bingoscreen "parlour/internal/games/bingo/screen"
	bingo "parlour/internal/games/bingo/spec"
	faerypage "parlour/internal/games/faery/page"
	faeryscreen "parlour/internal/games/faery/screen"
	faery "parlour/internal/games/faery/spec"
	hangmanpage "parlour/internal/games/hangman/page"
	hangmanscreen "parlour/internal/games/hangman/screen"
	hangman "parlour/internal/games/hangman/spec"
	unopage "parlour/internal/games/uno/page"
	unoscreen "parlour/internal/games/uno/screen"
	uno "parlour/internal/games/uno/spec"
	"parlour/internal/wordlist"
)

// A Catalogue is the games, in the order of the menu, with how each appears in a terminal and in a browser.
type Catalogue struct {
	Specs game.Specs
	Looks ui.Looks
	Pages markup.Looks
}

// Games lists the games, with a shelf of word packs. A list called "-" is read from input, unless that is nil.
func Games(shelf wordlist.Shelf, input io.Reader) Catalogue {
	c := Catalogue{Looks: ui.Looks{}, Pages: markup.Looks{}}
	add := func(spec *game.Spec, look ui.Look, page markup.Look) {
		c.Specs, c.Looks[spec], c.Pages[spec] = append(c.Specs, spec), look, page
	}
	add(hangman.New(shelf), hangmanscreen.Look(), hangmanpage.Look())
	add(faery.New(), faeryscreen.Look(), faerypage.Look())
	add(uno.New(), unoscreen.Look(), unopage.Look())
	add(bingo.New(shelf, input), bingoscreen.Look(), bingopage.Look())
	return c
}
