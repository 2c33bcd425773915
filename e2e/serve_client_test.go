//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"parlour/internal/server/sshtest"
	"parlour/internal/table"
)

// A running is the real program serving on loopback.
type running struct {
	t             testing.TB
	cmd           *exec.Cmd
	address, port string
	log           transcript
	// expected is the message of an error that the test means it to log.
	expected string
}

func serve(t testing.TB, folder string, flags ...string) *running {
	t.Helper()
	return listen(t, inFolder(t, folder, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...))
}

// start starts a server, and returns what it prints.
func start(t testing.TB, cmd *exec.Cmd) (*running, *bufio.Scanner) {
	t.Helper()
	s := &running{t: t, cmd: cmd}
	cmd.Stderr = &s.log
	greeting, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		s.stop(syscall.SIGKILL)
		if log := strings.ReplaceAll(s.logged(), `"ERROR","msg":"`+s.expected+`"`, ""); strings.Contains(log, "DATA RACE") || strings.Contains(log, `"ERROR"`) || strings.Contains(log, "level=ERROR") {
			t.Errorf("the server's log shows a fault:\n%s", s.logged())
		}
	})
	return s, bufio.NewScanner(greeting)
}

func listen(t testing.TB, cmd *exec.Cmd) *running {
	t.Helper()
	s, lines := start(t, cmd)
	for lines.Scan() {
		if found := regexp.MustCompile(`^  ssh -p (\d+) 127.0.0.1$`).FindStringSubmatch(lines.Text()); found != nil {
			s.address, s.port = "127.0.0.1:"+found[1], found[1]
			return s
		}
	}
	t.Fatalf("the server gave no ssh command:\n%s", s.logged())
	return nil
}

// stop returns the exit status.
func (s *running) stop(signal syscall.Signal) int {
	_ = s.cmd.Process.Signal(signal) // It may have been stopped already.
	return statusOf(s.cmd.Wait())
}

// logged is the log so far, which lags behind the server until that has stopped.
func (s *running) logged() string { return s.log.String() }

// A person has a name and, unless they are a guest, a key.
type person struct {
	name string
	key  ssh.Signer
}

func people(t testing.TB, names ...string) []person {
	t.Helper()
	var all []person
	for _, name := range names {
		all = append(all, person{name, sshtest.NewKey(t)})
	}
	return all
}

func (s *running) dial(p person) *ssh.Client {
	s.t.Helper()
	auth := sshtest.Keyless()
	if p.key != nil {
		auth = ssh.PublicKeys(p.key)
	}
	client, err := sshtest.Dial(s.t, s.address, p.name, auth)
	must(s.t, err)
	return client
}

// run gives a command some input, and returns all that it wrote and its exit status.
func (s *running) run(p person, command, input string) (string, int) {
	s.t.Helper()
	client := s.dial(p)
	defer func() { _ = client.Close() }()
	session := sshtest.Start(s.t, client, command)
	_, _ = io.WriteString(session.In, input) // The command may not read it.
	output, status := session.Finish()
	return output + session.Errors.String(), status
}

// A tableFrame is a frame at a shared table, with the parts of every game's view that tests look at.
type tableFrame struct {
	Game, Error string
	Moves, Seat int
	Over        bool
	Legal       []string
	Events      []tableEvent
	View        struct {
		Hand, Missing []string
		Card          [][]string
		Mask          string
		Turn          int
	}
	Result json.RawMessage
	Table  table.State
}

type tableEvent struct {
	Type, Text, Name, Card string
	Seat                   int
	Cards                  []string
}

// A bot plays by the JSON protocol, and keeps every byte that it is sent.
type bot struct {
	t     testing.TB
	in    io.Writer
	out   *bufio.Reader
	drop  func() error
	bytes strings.Builder
	told  []tableEvent
	tableFrame
}

func (s *running) bot(p person, command string) *bot {
	s.t.Helper()
	client := s.dial(p)
	session := sshtest.Start(s.t, client, command+" --json")
	return (&bot{t: s.t, in: session.In, out: bufio.NewReader(session.Out), drop: client.Close}).read()
}

func (b *bot) read() *bot {
	b.t.Helper()
	line, err := b.out.ReadString('\n')
	must(b.t, err)
	b.bytes.WriteString(line)
	b.tableFrame = tableFrame{}
	must(b.t, json.Unmarshal([]byte(line), &b.tableFrame))
	b.told = append(b.told, b.Events...)
	return b
}

func (b *bot) say(line string) *bot {
	b.t.Helper()
	_, err := fmt.Fprintln(b.in, line)
	must(b.t, err)
	return b.read()
}

// do makes a move that must not be refused.
func (b *bot) do(line string) *bot {
	b.t.Helper()
	if b.say(line); b.Error != "" {
		b.t.Fatalf("%q is refused: %s", line, b.Error)
	}
	return b
}

func (b *bot) waitUntil(holds func() bool) *bot {
	b.t.Helper()
	for !holds() {
		b.do("wait")
	}
	return b
}

func (b *bot) heard(kind string) bool {
	return slices.ContainsFunc(b.told, func(e tableEvent) bool { return e.Type == kind })
}

// sitDown has the first person open a table, and the others join it.
func (s *running) sitDown(game string, all []person) []*bot {
	s.t.Helper()
	bots := []*bot{s.bot(all[0], "open "+game)}
	for _, p := range all[1:] {
		bots = append(bots, s.bot(p, "join "+strings.ToLower(bots[0].Table.Code)))
	}
	return bots
}

// playOn has whoever can move do so, until the game has had some moves or is over. All have then seen the same position.
func playOn(bots []*bot, moves int, choose func(*bot) string) {
	for first := bots[0]; ; {
		for _, b := range bots {
			b.do("look")
		}
		mover := slices.IndexFunc(bots, func(b *bot) bool { return len(b.Legal) > 0 && choose(b) != "" })
		switch {
		case first.Moves != bots[len(bots)-1].Moves: // A computer player moved meanwhile.
		case first.Over, first.Moves >= moves && mover >= 0:
			return
		case mover >= 0:
			bots[mover].say(fmt.Sprintf(`{"move": %q, "at": %d}`, choose(bots[mover]), first.Moves))
		default:
			first.do("wait")
		}
	}
}

const toTheEnd = 1 << 30

func firstLegal(b *bot) string { return b.Legal[0] }
