//go:build unix

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"syscall"
	"testing"

	"parlour/internal/server/sshtest"
)

const (
	notSaved = "This table is not being saved"
	allSaved = "your games and seats are saved"
)

// fillDisk writes the least that can be written, a name, until not even that fits.
func (s *running) fillDisk() {
	s.t.Helper()
	s.expected = "storage failed"
	client := s.dial(people(s.t, "Filler")[0])
	for i := range 1000 {
		if output, _ := sshtest.Start(s.t, client, fmt.Sprint("menu --name ", i)).Finish(); strings.Contains(output, "not being saved") {
			return
		}
	}
	s.t.Fatal("the disk is not full")
}

// A plainSession is somebody who plays by plain lines.
type plainSession struct {
	*sshtest.Session
	lines *bufio.Reader
}

func (s *running) plain(p person, command string) plainSession {
	s.t.Helper()
	session := sshtest.Start(s.t, s.dial(p), command)
	return plainSession{session, bufio.NewReader(session.Out)}
}

func (p plainSession) send(t *testing.T, line string) {
	t.Helper()
	_, err := io.WriteString(p.In, line+"\n")
	must(t, err)
}

func (p plainSession) lastWords() string {
	p.End()
	return p.Errors.String()
}

func TestEverybodyAtAnUnsavedTableIsToldAndNothingClaimsOtherwise(t *testing.T) {
	t.Parallel()
	server := listen(t, onSmallDisk(inFolder(t, t.TempDir(), "serve", "--listen", "127.0.0.1:0")))
	server.fillDisk()
	all := people(t, "Ada", "Bo", "Cy", "Di")
	ada := server.bot(all[0], "open hangman --pack animals")
	join := "join " + ada.Table.Code
	bo := server.plain(all[1], join)
	readUntil(t, bo.lines, notSaved)
	ada.do("start").do("z")
	warnings := slices.DeleteFunc(ada.told, func(e tableEvent) bool { return !strings.Contains(e.Text, notSaved) })
	if len(warnings) != 1 || ada.Table.Saved {
		t.Errorf("the host was warned %v, at the table %+v", warnings, ada.Table)
	}
	latecomer, onlooker := server.plain(all[2], join), server.plain(all[3], "watch "+ada.Table.Code)
	readUntil(t, latecomer.lines, notSaved)
	readUntil(t, onlooker.lines, notSaved)
	if output, _ := server.run(all[0], join, "leave\n"); !strings.Contains(output, "kept only until the server stops") {
		t.Errorf("somebody who left was told:\n%s", output)
	}
	// The host has a seat there, though this session is somewhere else.
	elsewhere := server.plain(all[0], "menu")
	elsewhere.send(t, "tables")
	readUntil(t, elsewhere.lines, "not being saved")

	server.stop(syscall.SIGTERM)
	for _, session := range []plainSession{bo, latecomer, onlooker, elsewhere} {
		if words := session.lastWords(); !strings.Contains(words, "the server is stopping") || strings.Contains(words, allSaved) {
			t.Errorf("the last words are %q", words)
		}
	}
}

func TestOnSIGTERMOnlyThoseWhoseGamesAreSavedAreToldSo(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Ada", "Bo", "Cy")
	ada := server.bot(all[0], "open hangman --pack animals")
	seated, guest := server.plain(all[1], "join "+ada.Table.Code), server.plain(person{name: "Di"}, "join "+ada.Table.Code)
	readUntil(t, seated.lines, "Waiting for Ada")
	readUntil(t, guest.lines, "Waiting for Ada")
	ada.do("start").do("z")
	alone := server.plain(all[2], "bingo --seed 1")
	alone.send(t, "roll")
	readUntil(t, alone.lines, "Ball 1:")

	server.stop(syscall.SIGTERM)
	for session, saved := range map[plainSession]bool{seated: true, alone: true, guest: false} {
		if words := session.lastWords(); !strings.Contains(words, "the server is stopping") || strings.Contains(words, allSaved) != saved {
			t.Errorf("the last words are %q, want saved to be %t", words, saved)
		}
	}
}

func TestSomebodyWhoIsDisconnectedShowsAsAwayInPlainMode(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"hangman --pack animals", "uno --seats 2"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			server, pair := serve(t, t.TempDir()), people(t, "Ada", "Bo")
			bots := server.sitDown(game, pair)
			bots[0].do("start")
			awaited := bots[0].View.Turn // The deal decides whose turn it is.
			name, other := pair[awaited].name, server.plain(pair[1-awaited], "resume")
			readUntil(t, other.lines, "ing...")

			must(t, bots[awaited].drop())
			readUntil(t, other.lines, name+" is away.")
			other.send(t, "look")
			readUntil(t, other.lines, name+" (away)")
			if prompt := readUntil(t, other.lines, name+" is away."); strings.Contains(prompt, "ing...") {
				t.Errorf("after look came:\n%s", prompt)
			}
			server.bot(pair[awaited], "resume")
			readUntil(t, other.lines, "ing...")
		})
	}
}
