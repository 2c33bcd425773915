package text

import (
	"strings"

	"parlour/internal/games/bingo"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Summary says how a game stands, to follow its title.
func Summary(s bingo.Standing, aloud bool) msg.Message {
	var said msg.Message
	switch pattern := patternName(s.Pattern); {
	case s.Won:
		return msg.Plural(s.Calls, "for {pattern}: won, {count} call", "for {pattern}: won, {count} calls").With("pattern", pattern)
	case s.OnScreens:
		return msg.Plural(s.Calls, "for {pattern}: not won, {count} call", "for {pattern}: not won, {count} calls").With("pattern", pattern)
	case s.Title != "":
		said = msg.New("{title}, {cards}: call {call} of {balls}").With("title", title(prose.Quote(s.Title), aloud))
	default:
		said = msg.New("with {kind}, {cards}: call {call} of {balls}").With("kind", KindName(s.Kind))
	}
	return said.With("cards", cardsInPlay(s.Cards)).Int("call", s.Calls).Int("balls", s.Balls)
}

// title counts each run of blanks for a screen reader, which would spell them out one by one.
func title(words string, aloud bool) msg.Message {
	start := strings.IndexByte(words, '_')
	if !aloud || start < 0 {
		return msg.Raw(words)
	}
	after := strings.TrimLeft(words[start:], "_")
	return msg.Plural(len(words)-start-len(after), "{before}({count} blank){after}", "{before}({count} blanks){after}").
		Str("before", words[:start]).With("after", title(after, aloud))
}
