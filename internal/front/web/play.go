package web

import (
	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/msg"
)

func (s *sitting) classes() string {
	classes := "play " + s.look(s.game.Kind).Name
	if s.View == nil || s.covered { // The game's own ground is for its own picture.
		classes = "play"
	}
	if s.big {
		classes += " big"
	}
	if s.paused() {
		classes += " paused"
	}
	if s.Over() {
		classes += " over"
	}
	return classes
}

func (s *sitting) title(picture markup.Picture) msg.Message {
	if picture.Turn && len(s.Seats) > 1 {
		return msg.New("Your turn! · {game}").With("game", s.game.Kind.Title)
	}
	return titled(s.game.Kind.Title)
}

// toolsState is all that what is in the bar depends on.
type toolsState struct {
	config                          game.Config
	begun, unsaved, hosts, mayReact bool
}

func (s *sitting) overTo() msg.Message {
	return msg.New("Over to {player}.").With("player", s.Name(s.Seat))
}

func (s *sitting) awaitingNext() msg.Message {
	switch you, member := s.Table.You(); {
	case you.Ready:
		return s.Table.Rematch()
	case you.HostOnly:
		return msg.New("You are hosting.")
	case member && s.Table.Occasion && s.Over():
		return msg.New("If the caller plays again, you will get a new book.")
	case member:
		return msg.New("You will have a seat in the next game.")
	}
	return msg.New("You are watching.")
}
