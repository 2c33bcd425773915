//go:build linux

package e2e

import (
	"bytes"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlour/internal/server/sshtest"
)

// pangram takes exactly the 26 letters to guess, so that clients need not read their screens.
const pangram = "the quick brown fox jumps over a lazy dog"

// BenchmarkLoad has many people, each with a key and a full screen, make one
// saved move a second. The clients share the server's cores. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	program := build(b, "..")
	for _, l := range []load{{"hangman", 500, 1}, {"bingo", 500, 1}, {"hangman", 500, 2}, {"uno", 500, 2}, {"hangman", 1000, 1}} {
		b.Run(fmt.Sprintf("%s/%d connections/%d a table", l.game, l.connections, l.together), func(b *testing.B) {
			for b.Loop() {
				l.run(b, program)
			}
		})
	}
}

type load struct {
	game                  string
	connections, together int
}

func (l load) run(b *testing.B, program string) {
	lists, folder := b.TempDir(), b.TempDir()
	must(b, os.WriteFile(filepath.Join(lists, "pangram.txt"), []byte(pangram), 0o600))
	server := listen(b, exec.CommandContext(b.Context(), program, "serve", "--listen", "127.0.0.1:0",
		"--data-dir", folder, "--words-dir", lists, "--max-per-address", "1000", "--max-connections", "1010"))
	var tables [][]*screen
	for range l.connections / l.together {
		tables = append(tables, l.sitDown(b, server))
	}
	<-time.After(5 * time.Second) // for the news of people's coming to leave the screens

	var mu sync.Mutex
	var waits []time.Duration
	var typing sync.WaitGroup
	_, before := usage(b, server.cmd)
	began := time.Now()
	every := time.Second / time.Duration(l.together)
	for i, screens := range tables {
		typing.Go(func() {
			offset := every * time.Duration(i) / time.Duration(len(tables))
			for move := range 24 {
				<-time.After(time.Until(began.Add(offset + time.Duration(move)*every)))
				if s, key := l.next(screens, move); s != nil {
					wait := s.press(key)
					mu.Lock()
					waits = append(waits, wait)
					mu.Unlock()
				}
			}
		})
	}
	typing.Wait()
	b.ReportMetric(float64(len(waits))/time.Since(began).Seconds(), "keys/s")
	peak, after := usage(b, server.cmd)
	withDatabase(b, folder, func(db *sql.DB) {
		var saved int // not counting the copies in the histories of those who sat at a table
		must(b, db.QueryRow(`SELECT count(*) FROM moves JOIN games ON games.number = moves.game WHERE seats NOT LIKE '%"own"%'`).Scan(&saved))
		b.ReportMetric(100*float64(saved)/float64(len(waits)), "%-of-keys-saved")
	})
	b.ReportMetric(milliseconds(waits, 50), "median-ms")
	b.ReportMetric(milliseconds(waits, 99), "p99-ms")
	b.ReportMetric(float64(peak)/1e6/float64(l.connections), "peak-MB/connection")
	b.ReportMetric((after-before).Seconds()/time.Since(began).Seconds(), "server-cores")
	b.ReportMetric(0, "ns/op")
}

// next is who is to press which key, or nil if a hand of UNO has ended early.
func (l load) next(screens []*screen, move int) (*screen, string) {
	switch l.game {
	case "hangman":
		return screens[move%len(screens)], string(rune('a' + move))
	case "bingo":
		return screens[0], " "
	}
	if i := slices.IndexFunc(screens, func(s *screen) bool { return s.hasTurn.Load() }); i >= 0 {
		return screens[i], "\r" // The cursor is always on something that can be done.
	}
	return nil, ""
}

func (l load) sitDown(b *testing.B, server *running) []*screen {
	command := map[string]string{"hangman": "hangman --pack pangram", "bingo": "bingo", "uno": "uno --seats 2"}[l.game]
	all := people(b, slices.Repeat([]string{"ada"}, l.together)...)
	if l.together > 1 {
		opener := server.bot(all[0], "open "+command)
		must(b, opener.drop())
		command = "join " + opener.Table.Code
	}
	var screens []*screen
	for _, p := range all {
		s := &screen{Session: sshtest.Start(b, server.dial(p), command, 80, 24), drawn: make(chan struct{}, 1)}
		go func() { _, _ = io.Copy(s, s.Out) }()
		<-s.drawn
		screens = append(screens, s)
	}
	if l.together > 1 {
		screens[0].press("\r")
	}
	return screens
}

// A screen only notes that something has been drawn on it, and what UNO last said of whose turn it is.
type screen struct {
	*sshtest.Session
	drawn   chan struct{}
	hasTurn atomic.Bool
}

func (s *screen) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("Your turn")) {
		s.hasTurn.Store(true)
	} else if bytes.Contains(p, []byte("is thinking")) || bytes.Contains(p, []byte("scoring")) {
		s.hasTurn.Store(false)
	}
	select {
	case s.drawn <- struct{}{}:
	default:
	}
	return len(p), nil
}

// press returns the time from a key to the next thing drawn, or 10 seconds if nothing is.
func (s *screen) press(key string) time.Duration {
	select {
	case <-s.drawn:
	default:
	}
	pressed := time.Now()
	_, _ = io.WriteString(s.In, key) // A broken connection shows as a long wait.
	select {
	case <-s.drawn:
	case <-time.After(10 * time.Second):
	}
	return time.Since(pressed)
}
