package server

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// A connection is one client's, from before its handshake.
type connection struct {
	net.Conn
	ctx   context.Context
	log   *slog.Logger
	from  *address
	leave func()
	// refusal is set if the connection is only to be told why it cannot come in.
	refusal error
	bytes   *rate.Limiter

	mu       sync.Mutex
	channels int
	running  int
	// unused closes the connection if it runs no command in time.
	unused    *time.Timer
	handshake time.Duration
}

type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// refusalTime is long enough to be told of a refusal.
const refusalTime = 10 * time.Second

// accept returns nil for a connection that there is not even room to refuse.
func (s *Server) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	c := &connection{
		Conn: conn, ctx: ctx, log: s.config.Log.With("address", conn.RemoteAddr().String()),
		bytes: rate.NewLimiter(byteRate, 2*byteRate), handshake: s.config.Limits.Handshake,
	}
	if c.from, c.leave, c.refusal = s.gate.enter(ipOf(conn.RemoteAddr()), bySSH); c.refusal != nil {
		if c.leave = s.gate.refuse(); c.leave == nil {
			return nil
		}
		c.log.Warn("connection refused", "reason", c.refusal)
		c.handshake = min(c.handshake, refusalTime)
	}
	c.unused = time.AfterFunc(c.handshake, func() {
		c.log.Info("connection closed", "reason", "it ran no command in time")
		_ = conn.Close() // Its reader then fails, and closes the rest.
	})
	ctx.SetValue(connectionKey{}, c)
	return c
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), byteRate)])
	_ = c.bytes.WaitN(c.ctx, n) // It fails only once the connection has closed.
	return n, err
}

func (c *connection) Close() error {
	c.unused.Stop()
	c.leave()
	return c.Conn.Close()
}

// run counts commands in and out, and keeps the timer going while there are none.
func (c *connection) run(by int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.running += by; c.running > 0 {
		c.unused.Stop()
	} else if c.ctx.Err() == nil {
		c.unused.Reset(c.handshake)
	}
}

func (c *connection) countChannels(by int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels += by
	return c.channels
}

// A channelContext ends with its channel, where the library's ends only with the connection.
type channelContext struct {
	ssh.Context
	open context.Context
}

func (c channelContext) Done() <-chan struct{} { return c.open.Done() }
func (c channelContext) Err() error            { return c.open.Err() }

// openChannel counts each session but a connection's first as another connection.
func (s *Server) openChannel(srv *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	defer c.countChannels(-1)
	if c.countChannels(1) > 1 {
		_, leave, err := s.gate.enter(ipOf(c.RemoteAddr()), bySSH)
		if err != nil {
			_ = channel.Reject(gossh.ResourceShortage, err.Error()) // The client may have gone.
			return
		}
		defer leave()
	}
	open, closed := context.WithCancel(ctx)
	defer closed()
	ssh.DefaultSessionHandler(srv, conn, channel, channelContext{ctx, open})
}
