package text

import (
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// Moves explains what can be typed.
func Moves() []game.Usage {
	return []game.Usage{
		{Form: msg.New("form in bingo::roll"), Does: msg.New("draw the next ball")},
		{Form: msg.New("form in bingo::quit"), Does: msg.New("stop now and take your prize")},
	}
}

// Rules explains the game.
func Rules() []game.Section {
	return []game.Section{
		{Title: msg.New("How to play"), Points: []msg.Message{
			msg.New("Fifteen faeries are caught on your board, three under each letter of BINGO."),
			msg.New("Each ball names a letter and one of the seven faeries: {faeries}.").With("faeries", msg.Or(msg.Each(faery.Names(), msg.Raw)...)),
			msg.New("If that faery is under that letter, she flies free and her square is left empty. A ball frees only one, the topmost."),
			msg.New("You have 40 balls. Each is drawn afresh, so the same one can come again."),
			msg.New("The game ends when you quit, after the last ball, or when the board is clear."),
		}},
		{Title: msg.New("Prizes"), Points: []msg.Message{
			msg.New("Free 1 to 5 faeries for {prize}.").With("prize", PrizeFor(1).name),
			msg.New("Free 6 to 10 for {prize}.").With("prize", PrizeFor(2).name),
			msg.New("Free 11 to 15 for {prize}.").With("prize", PrizeFor(3).name),
		}},
	}
}

// Typed is the words of moves.
var Typed = msg.Vocabulary{First: []msg.Pattern{"typed in bingo::roll", "typed in bingo::quit"}}
