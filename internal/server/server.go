// Package server lets people in over SSH and HTTP, within limits that the two share, and hands
// each session or request to the program. It knows nothing of games.
package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	"parlour/internal/msg"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

// Config says how to serve.
type Config struct {
	// HostKey is the path of the server's key, which is made if there is none.
	HostKey string
	Access  Access
	Limits  Limits
	Log     *slog.Logger
	// Run runs the program for a session.
	Run func(context.Context, *Session) Outcome
}

// An Outcome is how a session's program ended.
type Outcome struct {
	// Command is only its name, for the log.
	Command string
	Status  int
	// Saved is set if all the player's games and seats are known to be saved.
	Saved bool
}

// A Server serves sessions.
type Server struct {
	config Config
	ssh    *ssh.Server
	gate   *gate

	// open is cancelled when the server stops.
	open     context.Context
	stop     context.CancelFunc
	sessions sync.RWMutex // each holds it for reading
}

var errStopping = msg.New("the server is stopping")

// lastWords is how long a session that must end has to say why, before it is cut off.
const lastWords = 2 * time.Second

// New makes a server.
func New(config Config) (*Server, error) {
	if err := config.Access.check(); err != nil {
		return nil, err
	}
	s := &Server{config: config, gate: newGate(config.Limits)}
	s.open, s.stop = context.WithCancel(context.Background())
	var err error
	s.ssh, err = wish.NewServer(withHostKey(config.HostKey), wish.WithVersion("Parlour"), ssh.WrapConn(s.accept),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return s.serveSession }))
	if err != nil {
		return nil, fmt.Errorf("cannot use the host key %s: %w", config.HostKey, err)
	}
	s.ssh.ServerConfigCallback = s.authentication
	// With no other kind of channel, and no subsystem, there is no forwarding and no copying of files.
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openChannel}
	return s, nil
}

// withHostKey makes the key if need be, and keeps it from other users.
func withHostKey(path string) ssh.Option {
	return func(s *ssh.Server) error {
		if err := wish.WithHostKeyPath(path)(s); err != nil {
			return err
		}
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 == 0 {
			return err
		}
		return os.Chmod(path, 0o600)
	}
}

// Fingerprint is that of the host key, as ssh shows it on a first visit.
func (s *Server) Fingerprint() string {
	return gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())
}

// Serve serves until the context ends, and then tells every session and waits for it to go.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- s.ssh.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	_ = listener.Close() // It may have failed already.
	s.stop()
	s.sessions.Lock()
	defer s.sessions.Unlock()

	// Clients hang up by themselves once they have read the last words.
	farewell, cancel := context.WithTimeout(context.Background(), lastWords)
	defer cancel()
	_ = s.ssh.Shutdown(farewell)
	_ = s.ssh.Close() // This cuts off the rest.
	return err
}
