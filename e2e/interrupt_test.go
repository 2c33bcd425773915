//go:build unix

package e2e

import (
	"bufio"
	"database/sql"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"parlour/internal/server/sshtest"
)

// longMatch needs no person, and prints more than a pipe holds.
const longMatch = "uno --players hard,hard --to 10000 --seed 1"

// readUntil returns the lines up to one that holds some text.
func readUntil(t *testing.T, lines *bufio.Reader, text string) string {
	t.Helper()
	var read strings.Builder
	for {
		line, err := lines.ReadString('\n')
		if read.WriteString(line); err != nil {
			t.Fatalf("never saw %q (%v) in:\n%s", text, err, &read)
		} else if strings.Contains(line, text) {
			return read.String()
		}
	}
}

func wantUnfinished(t *testing.T, output string) {
	t.Helper()
	if strings.Contains(output, "Play again?") || strings.Contains(output, `"over":true`) {
		t.Error("the match was played to its end")
	}
}

func TestComputersMovesArePrintedAsTheyComeAndCtrlCStopsThem(t *testing.T) {
	t.Parallel()
	_, cmd := command(t, strings.Fields(longMatch+" --plain")...)
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	lines := bufio.NewReader(pipe)
	readUntil(t, lines, " plays ")
	must(t, cmd.Process.Signal(os.Interrupt))
	rest, err := io.ReadAll(lines)
	must(t, err)
	if wantUnfinished(t, string(rest)); statusOf(cmd.Wait()) != 130 {
		t.Errorf("the program ended with %v, want status 130", cmd.ProcessState)
	}
}

func TestAMatchStopsWhenItsClientHangsUp(t *testing.T) {
	t.Parallel()
	for _, look := range []string{"--plain", "--json"} {
		t.Run(look, func(t *testing.T) {
			t.Parallel()
			server := serve(t, t.TempDir())
			client := server.dial(people(t, "Ada")[0])
			// With ten players, it would outlast the test's patience.
			session := sshtest.Start(t, client, "uno --to 10000 --seed 1 --players hard"+strings.Repeat(",hard", 9)+" "+look)
			if server.log.await(t, "session began"); look == "--plain" {
				readUntil(t, bufio.NewReader(session.Out), " plays ")
			}
			must(t, client.Close())
			// Plain mode may first learn of it by failing to write. JSON writes nothing until the match is over.
			if log := server.log.await(t, "session ended"); look == "--json" && !strings.Contains(log, `"status":130`) {
				t.Errorf("the session was not interrupted:\n%s", log)
			}
		})
	}
}

func TestAMatchDoesNotHoldUpSIGTERM(t *testing.T) {
	t.Parallel()
	server, ada := serve(t, t.TempDir()), people(t, "Ada")[0]
	silent := sshtest.Start(t, server.dial(ada), longMatch+" --json")
	server.log.await(t, "session began")
	plain := sshtest.Start(t, server.dial(ada), longMatch+" --plain")
	readUntil(t, bufio.NewReader(plain.Out), " plays ")

	if status := server.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("the server's exit status is %d", status)
	}
	for _, session := range []*sshtest.Session{silent, plain} {
		output, status := session.End()
		if wantUnfinished(t, output); status != 1 || !strings.Contains(session.Errors.String(), "the server is stopping") {
			t.Errorf("a player was told %q, with status %d", &session.Errors, status)
		}
	}
}

func TestCtrlCEndsAWaitForTheDatabase(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ command, input, before string }{
		"in a game":   {"bingo --json --seed 1", "roll\n", `"moves":0`},
		"in the menu": {"--plain", "party\n", "Type a game's number"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			playBingo(t, inFolder(t, folder, "bingo", "--json"), 1)
			withDatabase(t, folder, func(db *sql.DB) {
				holder, err := db.Begin()
				must(t, err)
				defer func() { must(t, holder.Rollback()) }()
				_, err = holder.Exec(`DELETE FROM settings`)
				must(t, err)

				cmd := inFolder(t, folder, strings.Fields(c.command)...)
				input, err := cmd.StdinPipe()
				must(t, err)
				pipe, err := cmd.StdoutPipe()
				must(t, err)
				_, err = io.WriteString(input, c.input)
				must(t, err)
				must(t, cmd.Start())
				lines := bufio.NewReader(pipe)
				readUntil(t, lines, c.before)
				// Reading needs no lock. By the time that another process has done so, the first is waiting.
				must(t, inFolder(t, folder, "history").Run())
				must(t, cmd.Process.Signal(os.Interrupt))
				// A wait that ran its course would end in a warning.
				if rest, _ := io.ReadAll(lines); statusOf(cmd.Wait()) != 130 || len(rest) > 0 {
					t.Errorf("the program ended with %v, after printing %q", cmd.ProcessState, rest)
				}
			})
		})
	}
}
