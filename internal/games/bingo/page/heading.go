package page

import (
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// headingKey is all that the heading depends on.
type headingKey struct {
	title, roundName, prize, wonBy string
	round, rounds                  int
	screens, had, missed           int
}

func (s *scene) headingKey() headingKey {
	v := s.View
	key := headingKey{title: v.Title, roundName: v.RoundName, prize: v.Prize, round: v.Round, rounds: v.Rounds}
	if won := s.wonBy(); !won.IsZero() {
		key.wonBy = won.String()
	}
	if v.Own == nil {
		key.screens, key.had, key.missed = v.Screens, v.Had, v.Missed
	}
	return key
}

func (s *scene) prize() msg.Message {
	if s.View.Prize == "" {
		return msg.Message{}
	}
	return msg.New("Prize: {prize}").Str("prize", s.View.Prize)
}

// wonBy is left to the banner at a table, and for a winner. It waits for a word that is kept back, as a verdict does.
func (s *scene) wonBy() msg.Message {
	if s.View.OnScreens || s.View.Withheld || s.View.Won() && len(s.View.Winners) == 1 {
		return msg.Message{}
	}
	return text.WonBy(s.View, s.Viewer)
}

// crowd is not for the phones, each of which would be sent it again whenever somebody came.
func (s *scene) crowd() msg.Message {
	switch v := s.View; {
	case v.Own != nil || v.Screens == 0:
		return msg.Message{}
	case v.OnScreens:
		return msg.Plural(v.Screens, "{count} player", "{count} players")
	}
	return msg.Plural(s.View.Screens, "{count} phone", "{count} phones")
}

// missed is the caller's to know, and not the room's.
func (s *scene) missed() msg.Message {
	if !s.calling() {
		return msg.Message{}
	}
	return text.Missed(s.View)
}
