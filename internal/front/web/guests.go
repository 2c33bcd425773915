package web

import (
	"net/url"
	"time"

	"parlour/internal/msg"
	"parlour/internal/table"
)

// takesGuests reports whether the page is that of an occasion at home, which phones can be let into.
func (s *sitting) takesGuests() bool { return s.held != nil && s.game.Kind.Occasion }

// findDoor keeps the invitation to an occasion's table, if it has one.
func (s *sitting) findDoor() {
	switch code := s.player.Tables().DoorTo(s.Status.ID); {
	case code == "":
		s.invitation = nil
	case s.invitation == nil || s.invitation.code != code:
		s.invitation = s.invite(code)
	}
}

// obeyAboutGuests lets them in, or closes their table.
func (s *sitting) obeyAboutGuests(request url.Values) (err error) {
	defer s.notes.changed.Raise()
	switch {
	case request.Get("do") == "invite" && !s.Status.Saved:
		return msg.New("Phones can join only a party that is being saved.")
	case request.Get("do") == "invite":
		_, err = s.player.Invite(s.site.open, s.Status.ID)
	case request.Get(orderField) == table.End && s.invitation != nil:
		err = s.player.Tables().GiveUp(s.invitation.code)
	}
	return err
}

// timeToLookOn comes now and then once an occasion is over, since a terminal may play it again.
func (s *sitting) timeToLookOn() <-chan time.Time {
	if s.takesGuests() && s.Over() {
		return time.After(time.Second)
	}
	return nil
}

func (s *sitting) lookOn() {
	live := s.player.Latest(s.site.open, s.Status.ID)
	if live == s.Status.ID {
		return
	}
	if next, err := s.player.History.Load(s.site.open, live); err == nil {
		s.held.replace(s.player, next)
	}
}
