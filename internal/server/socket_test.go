package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

// pipes is a listener with no network, for fake time. Nothing is buffered, so a write waits until it is read.
type pipes struct {
	net.Listener
	ctx   context.Context
	conns chan net.Conn
}

func (p pipes) Close() error { return nil }

func (p pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p.conns <- far
	return near, nil
}

func TestASocketLastsJustAsLongAsItsPageAnswers(t *testing.T) {
	for _, answersFor := range []time.Duration{0, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			door, err := NewWeb(WebConfig{KeyFile: filepath.Join(t.TempDir(), "key"), Limits: DefaultLimits(), Log: slog.New(slog.DiscardHandler)})
			must(t, err)
			listener, ended := pipes{ctx: t.Context(), conns: make(chan net.Conn)}, make(chan time.Time)
			go func() {
				_ = door.Serve(t.Context(), listener, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
					socket := BrowserOf(r).Accept(r)
					defer socket.Close()
					_ = socket.Send([]byte("a page")) // It waits for ever, unless the silence ends it.
					<-socket.Messages
					ended <- time.Now()
				}))
			}()
			began := time.Now()
			client := &http.Client{Transport: &http.Transport{DialContext: listener.dial}}
			//nolint:bodyclose // The library closes it.
			conn, _, err := websocket.Dial(t.Context(), "http://localhost/", &websocket.DialOptions{HTTPClient: client})
			must(t, err)
			defer func() { _ = conn.CloseNow() }()
			for time.Since(began) < answersFor {
				_, _, err := conn.Read(t.Context())
				must(t, err)
				must(t, conn.Write(t.Context(), websocket.MessageText, nil))
			}
			if lasted := (<-ended).Sub(began); lasted != answersFor+silence {
				t.Errorf("answering for %v, the socket lasted %v", answersFor, lasted)
			}
		})
	}
}
