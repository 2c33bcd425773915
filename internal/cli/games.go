package cli

import (
	"io"

	"parlour/internal/front/ui"
	"parlour/internal/game"
	bingoscreen "parlour/internal/games/bingo/screen"
	bingo "parlour/internal/games/bingo/spec"
	faeryscreen "parlour/internal/games/faery/screen"
	faery "parlour/internal/games/faery/spec"
	hangmanscreen "parlour/internal/games/hangman/screen"
	hangman "parlour/internal/games/hangman/spec"
	unoscreen "parlour/internal/games/uno/screen"
	uno "parlour/internal/games/uno/spec"
	"parlour/internal/wordlist"
)

// Games lists the games in the order of the menu, with a shelf of word packs. A list called "-" is read from input, unless that is nil.
func Games(shelf wordlist.Shelf, input io.Reader) (specs game.Specs, looks ui.Looks) {
	looks = ui.Looks{}
	add := func(spec *game.Spec, look ui.Look) { specs, looks[spec] = append(specs, spec), look }
	add(hangman.New(shelf), hangmanscreen.Look())
	add(faery.New(), faeryscreen.Look())
	add(uno.New(), unoscreen.Look())
	add(bingo.New(shelf, input), bingoscreen.Look())
	return specs, looks
}
