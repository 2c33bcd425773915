package page

import (
	"fmt"
	"slices"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// An utterance is what the page is to call aloud. Its id is the same on the desk and in the hall, so that only one of them does.
type utterance struct {
	id       string
	words    msg.Message
	language string // "" for the page's own
}

// speaks leaves out the phones, since a hall full of them would be a din.
func (s *scene) speaks() bool { return (s.calling() || s.Big) && !s.Over() }

// utterance has no words unless the last change to the calls was a new one: neither taking one back nor going back a round says it again.
func (s *scene) utterance() utterance {
	v, e := s.View, s.latest(bingo.Called, bingo.Shown, bingo.Clued, bingo.Undone, bingo.Begun)
	u := utterance{id: fmt.Sprintf("say-%s-%d-%d", e.Kind, v.Round, e.Count)}
	if v.Kind == cards.Words {
		u.language = v.Voice
	}
	switch {
	case e.Kind == bingo.Clued:
		u.words = msg.Raw(e.Clue)
	case !slices.Contains([]bingo.EventKind{bingo.Called, bingo.Shown}, e.Kind):
	case v.Withheld:
		u.words = msg.Raw(v.Clue)
	default:
		u.words = spoken(v, lastOf(v))
	}
	return u
}

func spoken(v bingo.View, ball string) msg.Message {
	call := msg.Raw(bingo.Spoken(v.Kind, ball))
	if nickname := text.NicknameIn(v, ball); !nickname.IsZero() {
		return msg.New("{nickname}, {ball}").With("nickname", nickname).With("ball", call)
	}
	return call
}

func noVoice(language string) msg.Message {
	if language == "" {
		return msg.New("This device has no voice, so read the calls out yourself.")
	}
	return msg.New("This device has no voice for the language of these words ({tag}), so read them out yourself.").Str("tag", language)
}
