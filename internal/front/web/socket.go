package web

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/table"
)

// sit shows a game on a page or, if that is what has been asked for, keeps a page up to date.
// It calls open only once there is room for the page.
func (v *visit) sit(open func(live bool) (*sitting, error)) error {
	if !server.WantsSocket(v.request) {
		s, err := open(false)
		if err != nil {
			return err
		}
		s.catchUp()
		picture := s.picture()
		s.news = nil // The socket brings it.
		return v.show(s.page(picture))
	}
	socket := v.browser.Accept(v.request)
	if socket == nil {
		return nil
	}
	defer socket.Close()
	err := socket.Refusal
	if err == nil {
		var s *sitting
		if s, err = open(true); err == nil {
			err = s.follow(socket)
		}
	}
	// When the server is stopping, the page is to come back.
	if err != nil && socket.Context().Err() == nil && v.site.open.Err() == nil {
		v.sendEnd(socket, err)
	}
	return nil
}

// sendEnd tells a page why it can go on no further.
func (v *visit) sendEnd(socket *server.Socket, why error) {
	_ = push(socket, v.reader(), v.ended(msg.Sentence(why), errors.Is(why, table.ErrRemoved) || errors.Is(why, table.ErrLeft))) // The page may have gone.
}

func push(socket *server.Socket, reader *markup.Reader, part templ.Component) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := reader.Draw(socket.Context(), html, part); err != nil {
		return err
	}
	return socket.Send(html.Bytes())
}

// follow draws the game after everything that happens, until the page goes.
func (s *sitting) follow(socket *server.Socket) error {
	if s.held != nil {
		defer s.held.attend(s.player.Settings.Pace())()
	} else {
		defer s.leaveSoon()
	}
	reader := s.reader()
	for {
		var replaced <-chan struct{}
		if s.held != nil {
			if replaced = s.held.notes.changed.Next(); s.held.current() == nil {
				return nil // The page comes back, and finds what there is now.
			}
		}
		watched, changed := s.game, s.game.Changed()
		if s.catchUp(); s.game != watched {
			continue
		} else if s.Table != nil && !s.Table.SentAway.IsZero() {
			return s.Table.SentAway
		} else if s.Table != nil && s.Table.Stage == table.Closed {
			return table.ErrClosed
		}
		if err := push(socket, reader, s.play(s.picture())); err != nil {
			return err
		}
		s.news, s.remarks = nil, nil
		select {
		case <-changed:
		case <-replaced:
		case <-s.reactionsFaded():
		case <-s.timeToLookOn():
			s.lookOn()
		case message, open := <-socket.Messages:
			if !open {
				return nil
			}
			request, _ := url.ParseQuery(message) // What cannot be read is left out.
			if request.Get("do") == "leave" && s.Table != nil && !s.big {
				s.leave()
				return push(socket, reader, s.goHome())
			}
			s.remark(s.obey(socket.Context(), request))
		}
	}
}

func (s *sitting) leave() {
	s.player.LeaveTable(true)
	_ = s.player.Tables().GiveUp(s.Table.Code) // An onlooker has no seat, and going may have given it up already.
}

// obey does what a button has asked. The package markup lists them.
func (s *sitting) obey(ctx context.Context, request url.Values) error {
	switch {
	case s.big:
	case request.Get("do") == "pass":
		s.covered = s.waitingToPass()
	case request.Get("do") == "uncover":
		s.covered = false
	case request.Has("question"):
		s.remarks = append(s.remarks, s.answer(game.Question(request.Get("question"))))
	case s.covered:
	case request.Has("move"):
		return s.move(ctx, request.Get("move"), request.Get("at"))
	case request.Has("verb"):
		return s.move(ctx, strings.Join(append(request["verb"], request["text"]...), " "), request.Get("at"))
	case request.Has("ask"):
		return s.ask(ctx, game.Topic(request.Get("ask")))
	case request.Has("note"):
		name, value, _ := strings.Cut(request.Get("note"), "=")
		s.notes.set(name, value)
	case request.Has("set"):
		name, value, _ := strings.Cut(request.Get("set"), "=")
		s.set(name, value)
	case s.Table != nil:
		return s.obeyAtTable(request)
	case s.takesGuests():
		return s.obeyAboutGuests(request)
	}
	return nil
}

// move drops a move that was meant for a position which has gone, such as a second tap's, and the page
// then shows why. But what others do meanwhile must not spoil a call or a claim, if the seat's choices are still the same.
func (s *sitting) move(ctx context.Context, move, shown string) error {
	at, err := strconv.Atoi(shown)
	if err != nil {
		return nil //nolint:nilerr // No page sends that.
	}
	for range 3 {
		if s.catchUp(); at != s.at() && (at < s.steady || at > s.Moves || len(s.Seats) < 2) {
			return nil
		}
		if s.Over() && s.game.Offers(move) {
			return s.again(move)
		}
		now := s.Moves
		if s.Table != nil && s.Table.Seating.AtOnce { // Other people move all the time, and it changes nothing for this one.
			now = match.Anytime
		}
		err = s.game.Play(ctx, s.Seat, move, now)
		if !errors.Is(err, match.ErrNotAt) {
			break
		}
	}
	if err == nil {
		s.steady = s.Moves + 1
	}
	return err
}

func (s *sitting) again(move string) error {
	err := s.game.Again(s.site.open, move)
	if err == nil && s.held != nil {
		s.held.replace(s.player, s.game.Match)
		s.Update = player.Update{}
	}
	return err
}

func (s *sitting) ask(ctx context.Context, topic game.Topic) error {
	advice, err := s.game.Advise(ctx, s.Seat, topic)
	switch {
	case err != nil:
	case topic == game.Review:
		s.review = advice
		s.reviews++
	default:
		s.hint, s.remarks = advice[0].Move, append(s.remarks, advice[0].Text)
	}
	return err
}

// allSettings lists those that mean something in a browser.
func (v *visit) allSettings() []game.Setting {
	settings := v.player.Settings.Offered(player.InBrowser)
	for _, spec := range v.player.Specs {
		settings = append(settings, v.site.Looks[spec].Settings...)
	}
	return settings
}

// set changes a setting, if there is one of that name and value.
func (v *visit) set(name, value string) {
	for _, setting := range v.allSettings() {
		if setting.Name == name && slices.Contains(setting.Values(), value) && v.player.Settings.Get(setting).Value != value {
			v.player.Settings.Set(v.ctx, setting, value)
		}
	}
}
