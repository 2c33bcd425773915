package text

import (
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Summary says how a game stands, to follow its title.
func Summary(s bingo.Standing, aloud bool) msg.Message {
	var said msg.Message
	switch pattern := s.Pattern.Title(); {
	case s.Won:
		return msg.Plural(s.Calls, "for {pattern}: won, {count} call", "for {pattern}: won, {count} calls").With("pattern", pattern)
	case s.OnScreens:
		return msg.Plural(s.Calls, "for {pattern}: not won, {count} call", "for {pattern}: not won, {count} calls").With("pattern", pattern)
	case s.Title != "" && s.Rounds > 1:
		said = msg.New("{title}, {cards}: round {round} of {rounds}, call {call} of {balls}").With("title", game.WithBlanks(prose.Quote(s.Title), aloud))
	case s.Rounds > 1:
		said = msg.New("with {kind}, {cards}: round {round} of {rounds}, call {call} of {balls}").With("kind", KindName(s.Kind))
	case s.Title != "":
		said = msg.New("{title}, {cards}: call {call} of {balls}").With("title", game.WithBlanks(prose.Quote(s.Title), aloud))
	default:
		said = msg.New("with {kind}, {cards}: call {call} of {balls}").With("kind", KindName(s.Kind))
	}
	cards := cardsInPlay(s.Cards)
	if s.Rounds > 1 {
		if said = said.Int("round", s.Round).Int("rounds", s.Rounds); s.Cards > 0 {
			cards = msg.Plural(s.Cards, "{count} book", "{count} books")
		}
	}
	return said.With("cards", cards).Int("call", s.Calls).Int("balls", s.Balls)
}
