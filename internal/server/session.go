package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"parlour/internal/msg"

	"charm.land/ssh"
	"github.com/kballard/go-shellquote"
	"golang.org/x/time/rate"
)

// A Session is one run of the program for a client.
type Session struct {
	Arguments      []string
	Environ        []string
	Input          io.Reader
	Output, Errors io.Writer
	// Terminal is nil if the client has none.
	Terminal *Terminal

	// Key is the fingerprint of the key that the client has shown it holds, or "".
	Key   string
	Login string
	// WrongCodes has a token for each wrong code that the client's address may still try.
	WrongCodes *rate.Limiter
	// From is the client's address, as the limits count it.
	From string
	// Local is the address at which the client reached the server.
	Local net.Addr
}

// The exit statuses of sessions that the server ends.
const (
	exitFailure = 1
	exitUsage   = 2
)

func (s *Server) serveSession(client ssh.Session) {
	c := connectionOf(client.Context())
	c.run(1)
	defer c.run(-1)

	ctx, end := context.WithCancelCause(client.Context())
	defer end(nil)
	session := &Session{
		Environ: displaySettings(client.Environ()), Errors: client.Stderr(), Terminal: terminalOf(client),
		Key: client.Permissions().Extensions[verifiedKey], Login: client.User(), WrongCodes: c.from.wrongCodes, Local: client.LocalAddr(),
		From: prefixOf(ipOf(client.RemoteAddr())).String(),
	}
	if s.open.Err() != nil || !s.sessions.TryRLock() {
		_ = client.Exit(session.fail(errStopping, exitFailure)) // The client may have gone.
		return
	}
	defer s.sessions.RUnlock()

	// A client that has stopped reading cannot be told anything, and must not hold the server up.
	cutOff := time.AfterFunc(math.MaxInt64, func() { _ = c.Conn.Close() })
	defer cutOff.Stop()
	dismiss := func(why error) {
		end(dismissal{why})
		cutOff.Reset(lastWords)
	}
	defer context.AfterFunc(s.open, func() { dismiss(errStopping) })()
	idle := time.AfterFunc(s.config.Limits.Idle, func() {
		dismiss(msg.New("nothing has happened for {time}, so the connection is closed").Str("time", s.config.Limits.Idle.String()))
	})
	context.AfterFunc(ctx, func() { idle.Stop() })
	session.connect(ctx, client, func() {
		// A read can outlast its session, and must not set the timer going again.
		if idle.Reset(s.config.Limits.Idle); ctx.Err() != nil {
			idle.Stop()
		}
	})

	log, began := c.log.With("key", cmp.Or(session.Key, "guest")), time.Now()
	log.Info("session began", "terminal", session.Terminal != nil)
	outcome := s.run(ctx, session, client.RawCommand(), log)
	if why, dismissed := errors.AsType[dismissal](context.Cause(ctx)); dismissed {
		if outcome.Saved {
			why.error = msg.New("{cause}; your games and seats are saved for when you come back").Because(why.error)
		}
		outcome.Status = session.fail(why.error, exitFailure)
	}
	log.Info("session ended", "command", outcome.Command, "status", outcome.Status, "seconds", int(time.Since(began).Seconds()))
	_ = client.Exit(outcome.Status) // The client may have gone.
}

// A dismissal is the server's reason for ending a session.
type dismissal struct{ error }

// run runs the program. A panic in it ends this session and no other.
func (s *Server) run(ctx context.Context, session *Session, line string, log *slog.Logger) (outcome Outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("session failed", "panic", cause, "stack", string(debug.Stack()))
			outcome = Outcome{Status: session.fail(msg.New("something went wrong in the server"), exitFailure)}
		}
	}()
	if len(line) > longestCommand {
		return Outcome{Status: session.fail(msg.New("a command can have at most {most} bytes").Int("most", longestCommand), exitUsage)}
	}
	var err error
	if session.Arguments, err = shellquote.Split(line); errors.Is(err, shellquote.UnterminatedEscapeError) {
		return Outcome{Status: session.fail(msg.New(`the command ends in \; put another before it`), exitUsage)}
	} else if err != nil {
		return Outcome{Status: session.fail(msg.New(`the command has a quotation mark that is never closed; put \ before it`), exitUsage)}
	}
	return s.config.Run(ctx, session)
}

func (s *Session) fail(why error, status int) int {
	_, _ = fmt.Fprintln(s.Errors, "parlour: "+msg.Of(why).Stop().String()) // The client may have gone.
	return status
}

// displaySettings keeps those of a client's variables that say how its screen looks, and what its user reads.
func displaySettings(environ []string) []string {
	return slices.DeleteFunc(environ, func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !slices.Contains([]string{"TERM", "COLORTERM", "COLORFGBG", "NO_COLOR", "ACCESSIBLE", "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"}, name)
	})
}
