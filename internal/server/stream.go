package server

import (
	"bytes"
	"context"
	"io"
	"sync"

	"parlour/internal/msg"

	"golang.org/x/time/rate"
)

// A stream is a session's input and output. It slows input that comes too fast, and notes that something has happened.
type stream struct {
	ctx    context.Context
	client io.ReadWriter
	active func()

	limiter *rate.Limiter
	cost    func([]byte) int
	warn    func()
}

// connect gives a session its streams, and calls active whenever they are used.
func (s *Session) connect(ctx context.Context, client io.ReadWriter, active func()) {
	limit, slowed := lineRate, msg.New("your input is being slowed to the limit of {limit} lines a second; none of it is lost")
	cost := func(p []byte) int { return bytes.Count(p, []byte("\n")) }
	if s.Terminal != nil {
		limit, slowed = keyRate, msg.New("your input is being slowed to the limit of {limit} bytes a second; none of it is lost")
		cost = func(p []byte) int { return len(p) }
		s.Environ = append(s.Environ, "TERM="+s.Terminal.name)
	}
	both := &stream{ctx: ctx, client: client, active: active, limiter: rate.NewLimiter(rate.Limit(limit), burst), cost: cost}
	both.warn = sync.OnceFunc(func() { s.fail(slowed.Int("limit", limit), 0) })
	s.Input, s.Output = both, both
}

func (s *stream) Read(p []byte) (int, error) {
	const piece = burst / 4 // so that a wait is short, and never for more than the limiter can give
	n, err := s.client.Read(p[:min(len(p), piece)])
	if n > 0 {
		s.active()
	}
	cost := s.cost(p[:n])
	if s.limiter.Tokens() < float64(cost) {
		s.warn()
	}
	_ = s.limiter.WaitN(s.ctx, cost) // It fails only once the session is ending.
	return n, err
}

func (s *stream) Write(p []byte) (int, error) {
	n, err := s.client.Write(p)
	s.active()
	return n, err
}
