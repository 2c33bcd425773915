package server

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
)

const (
	// heartbeat is how often a page is sent an empty message, which it returns. Its own timers stop while it is out of sight.
	heartbeat = 10 * time.Second
	// silence is how long a page may return none, or take over reading a message, before its socket is closed.
	silence = 35 * time.Second
)

// A Socket is a page's line to the server.
type Socket struct {
	// Messages are the page's. It is closed when the page has gone.
	Messages <-chan string
	// Refusal, if set, is why there is no room for the page, which is only to be told so.
	Refusal error

	conn  *websocket.Conn
	ctx   context.Context
	end   context.CancelFunc
	leave func()
	beat  *time.Timer
}

// WantsSocket reports whether a request is for one.
func WantsSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// Accept opens a socket for one of this server's own pages. If it cannot, it has answered the request and returns nil.
func (b *Browser) Accept(r *http.Request) *Socket {
	s := &Socket{}
	if _, s.leave, s.Refusal = b.web.gate.enter(b.ip, byBrowser); s.Refusal != nil {
		if s.leave = b.web.gate.refuse(); s.leave == nil {
			http.Error(b.out, s.Refusal.Error(), http.StatusServiceUnavailable)
			return nil
		}
		b.web.config.Log.Warn("connection refused", "address", b.ip.String(), "reason", s.Refusal)
	}
	var err error
	if s.conn, err = websocket.Accept(b.out, r, nil); err != nil {
		b.web.config.Log.Warn("socket refused", "origin", r.Header.Get("Origin"), "host", r.Host)
		s.leave()
		return nil
	}
	s.conn.SetReadLimit(longestMessage)
	s.ctx, s.end = context.WithCancel(r.Context())
	messages := make(chan string)
	s.Messages = messages
	s.beat = time.AfterFunc(time.Hour, func() {
		if s.Send(nil) == nil {
			s.beat.Reset(heartbeat)
		}
	})
	s.beat.Reset(heartbeat)
	go s.read(messages)
	return s
}

// read slows a page that sends too fast, as it would a program over SSH.
func (s *Socket) read(messages chan<- string) {
	defer close(messages)
	defer s.end()
	// This also ends a Send to a page that has stopped reading, since such a page answers no heartbeat.
	silent := time.AfterFunc(silence, s.end)
	defer silent.Stop()
	for limiter := rate.NewLimiter(lineRate, burst); ; silent.Reset(silence) {
		_, message, err := s.conn.Read(s.ctx)
		if err != nil || limiter.Wait(s.ctx) != nil {
			return
		} else if len(message) == 0 {
			continue
		}
		select {
		case messages <- string(message):
		case <-s.ctx.Done():
			return
		}
	}
}

// Context ends when the page has gone, or the server stops.
func (s *Socket) Context() context.Context { return s.ctx }

// Send sends the page some text.
func (s *Socket) Send(text []byte) error { return s.conn.Write(s.ctx, websocket.MessageText, text) }

// Close closes the socket, once the page has had what was sent.
func (s *Socket) Close() {
	s.beat.Stop()
	_ = s.conn.Close(websocket.StatusNormalClosure, "") // The page may have gone.
	s.end()
	s.leave()
}
