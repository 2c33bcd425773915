package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"parlour/internal/server/sshtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program stands in for Parlour.
func program(ctx context.Context, s *Session) Outcome {
	switch command := strings.Join(s.Arguments, " "); command {
	case "who":
		_, _ = fmt.Fprint(s.Output, s.Key, s.Environ)
	case "count":
		n, _ := io.Copy(io.Discard, s.Input)
		_, _ = fmt.Fprint(s.Output, n)
	case "size":
		_, _ = fmt.Fprintln(s.Output, s.Terminal.Size)
		for size := range s.Terminal.Resized {
			if size != s.Terminal.Size {
				_, _ = fmt.Fprintln(s.Output, size)
				break
			}
		}
	case "flood":
		_, _ = io.Copy(s.Output, zeros{})
	case "panic":
		panic("on purpose")
	case "stay":
		_, _ = fmt.Fprintln(s.Output, "here")
		<-ctx.Done()
	default:
		_, _ = fmt.Fprintf(s.Output, "%q", s.Arguments)
	}
	return Outcome{Saved: s.Key != ""}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { return len(p), nil }

type running struct {
	*testing.T
	*Server
	address string
	stop    func()
}

func start(t *testing.T, change func(*Config)) running {
	t.Helper()
	config := Config{HostKey: filepath.Join(t.TempDir(), "key"), Limits: DefaultLimits(), Log: slog.New(slog.DiscardHandler), Run: program}
	change(&config)
	s, err := New(config)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		must(t, <-served)
	})
	t.Cleanup(stop)
	return running{t, s, listener.Addr().String(), stop}
}

func asItIs(*Config) {}

func (r running) guest() *ssh.Client {
	r.Helper()
	client, err := sshtest.Dial(r.T, r.address, "guest", sshtest.Keyless())
	must(r.T, err)
	return client
}

// stay starts a session and waits until it is running.
func (r running) stay(client *ssh.Client) *sshtest.Session {
	r.Helper()
	session := sshtest.Start(r.T, client, "stay")
	_, err := bufio.NewReader(session.Out).ReadString('\n')
	must(r.T, err)
	return session
}

// who returns the key that the server knows a client by, or why it was refused.
func (r running) who(auth ...ssh.AuthMethod) string {
	r.Helper()
	client, err := sshtest.Dial(r.T, r.address, "ada", auth...)
	if err != nil {
		return "refused: " + err.Error()
	}
	defer func() { _ = client.Close() }()
	output, _ := sshtest.Start(r.T, client, "who").Finish()
	return strings.TrimSuffix(output, "[]")
}

func (r running) wantEnd(session *sshtest.Session, status int, words string) {
	r.Helper()
	if _, got := session.End(); got != status || !strings.Contains(session.Errors.String(), words) {
		r.Errorf("the session ended with status %d and %q, want %d and %q", got, session.Errors.String(), status, words)
	}
}

func TestTheHostKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "key")
	var fingerprints []string
	for range 2 {
		fingerprints = append(fingerprints, start(t, func(c *Config) { c.HostKey = path }).Fingerprint())
		info, err := os.Stat(path)
		if must(t, err); info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("the key's mode is %v", info.Mode())
		}
		must(t, os.Chmod(path, 0o644))
	}
	if fingerprints[0] != fingerprints[1] {
		t.Errorf("the key changed: %v", fingerprints)
	}
}

func TestThereIsNoForwardingAndNoSubsystem(t *testing.T) {
	t.Parallel()
	r := start(t, asItIs)
	client := r.guest()
	_, local := client.Dial("tcp", r.address)
	_, remote := client.Listen("tcp", "127.0.0.1:0")
	session, err := client.NewSession()
	must(t, err)
	if files := session.RequestSubsystem("sftp"); local == nil || remote == nil || files == nil {
		t.Errorf("want three refusals, got: %v; %v; %v", local, remote, files)
	}
}

func TestOnlyDisplaySettingsComeFromAClient(t *testing.T) {
	t.Parallel()
	session, err := start(t, asItIs).guest().NewSession()
	must(t, err)
	must(t, errors.Join(session.Setenv("PARLOUR_DATA", "elsewhere"), session.Setenv("NO_COLOR", "1")))
	if output, err := session.Output("who"); err != nil || string(output) != "[NO_COLOR=1]" {
		t.Errorf("got %s (%v)", output, err)
	}
}

func TestAPanicEndsOnlyItsOwnSession(t *testing.T) {
	t.Parallel()
	r := start(t, asItIs)
	other := sshtest.Start(t, r.guest(), "count")
	r.wantEnd(sshtest.Start(t, r.guest(), "panic"), 1, "something went wrong")
	if output, status := other.Finish(); output != "0" || status != 0 {
		t.Errorf("another session ended with %q and status %d", output, status)
	}
}

func TestAClientThatStopsReadingHoldsUpNeitherOthersNorTheStop(t *testing.T) {
	t.Parallel()
	r := start(t, asItIs)
	stuck := sshtest.Start(t, r.guest(), "flood")
	_, err := stuck.Out.Read(make([]byte, 1))
	must(t, err)
	listening := r.stay(r.guest())
	r.stop()
	r.wantEnd(listening, 1, "the server is stopping")
}

func TestCommandsThatCannotBeRead(t *testing.T) {
	t.Parallel()
	r := start(t, asItIs)
	r.wantEnd(sshtest.Start(t, r.guest(), "uno --name O'Brien"), 2, "quotation mark")
	r.wantEnd(sshtest.Start(t, r.guest(), `uno --name Ada\`), 2, `ends in \`)
	r.wantEnd(sshtest.Start(t, r.guest(), strings.Repeat("x", longestCommand+1)), 2, "at most 1024 bytes")
}

func TestACommandIsSplitAsAShellWouldAndNothingIsExpanded(t *testing.T) {
	t.Parallel()
	client := start(t, asItIs).guest()
	for command, want := range map[string]string{
		`stats --name "" --json`:     `["stats" "--name" "" "--json"]`,
		`stats --name ''`:            `["stats" "--name" ""]`,
		`O\'Brien "Zoë B"  'a "b"'c`: `["O'Brien" "Zoë B" "a \"b\"c"]`,
		`#1 $HOME * a;b`:             `["#1" "$HOME" "*" "a;b"]`,
	} {
		if got, _ := sshtest.Start(t, client, command).Finish(); got != want {
			t.Errorf("%s gave %s, want %s", command, got, want)
		}
	}
}
