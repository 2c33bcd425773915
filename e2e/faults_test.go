//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"parlour/internal/store"
	"parlour/internal/sweep"
)

type frame struct {
	ID     string
	Moves  int
	Error  string
	Over   bool
	Events []struct{ Type, Text string }
}

func framesIn(t *testing.T, output []byte) []frame {
	t.Helper()
	var frames []frame
	for line := range bytes.Lines(output) {
		var f frame
		if bytes.HasSuffix(line, []byte("\n")) { // A killed program may leave half a line.
			must(t, json.Unmarshal(line, &f))
			frames = append(frames, f)
		}
	}
	return frames
}

func notices(frames []frame) []string {
	var texts []string
	for _, f := range frames {
		for _, event := range f.Events {
			if event.Type == "notice" {
				texts = append(texts, event.Text)
			}
		}
	}
	return texts
}

// rolls plays some whole games of Faery Bingo.
func rolls(games int) io.Reader {
	return strings.NewReader(strings.Repeat(strings.Repeat("roll\n", 12)+"quit\nagain\n", games))
}

func inFolder(t testing.TB, folder string, args ...string) *exec.Cmd {
	t.Helper()
	_, cmd := command(t, append(args, "--data-dir", folder)...)
	return cmd
}

func playBingo(t *testing.T, cmd *exec.Cmd, games int) []frame {
	t.Helper()
	cmd.Stdin = rolls(games)
	output, err := cmd.Output()
	must(t, err)
	frames := framesIn(t, output)
	if want := 14*games + 1; len(frames) != want || !frames[want-2].Over {
		t.Fatalf("got %d frames, want %d that finish their games", len(frames), want)
	}
	return frames
}

func wantOneNotice(t *testing.T, frames []frame, cause string) {
	t.Helper()
	if got := notices(frames); len(got) != 1 || !strings.Contains(got[0], "not being saved") || !strings.Contains(got[0], cause) {
		t.Errorf("the notices are %q, want one that says %q", got, cause)
	}
}

func withDatabase(t testing.TB, folder string, use func(*sql.DB)) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
	must(t, err)
	use(db)
	must(t, db.Close())
}

func alter(t testing.TB, folder, statements string) {
	t.Helper()
	withDatabase(t, folder, func(db *sql.DB) {
		_, err := db.Exec(statements)
		must(t, err)
	})
}

// wantSaved holds that the database is sound and has every move that was shown.
func wantSaved(t *testing.T, folder string, frames []frame) {
	t.Helper()
	withDatabase(t, folder, func(db *sql.DB) {
		var verdict string
		if must(t, db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict)); verdict != "ok" {
			t.Fatalf("the integrity check says %s", verdict)
		}
	})
	s, err := store.Open(t.Context(), folder)
	must(t, err)
	shown := map[string]int{}
	for _, f := range frames {
		if f.Moves > 0 {
			shown[f.ID] = f.Moves
		}
	}
	for id, moves := range shown {
		if game, err := s.Local("").Load(t.Context(), id); err != nil || len(game.Moves) < moves {
			t.Fatalf("game %q showed %d moves, but the store has %+v (%v)", id, moves, game, err)
		}
	}
	must(t, s.Close())
}

func TestNoShownMoveIsLostToAKill(t *testing.T) {
	t.Parallel()
	random, folder := rand.New(rand.NewPCG(1, 1)), ""
	for kill := range sweep.Size(30, 200) {
		if kill%10 == 0 {
			folder = t.TempDir() // so that first starts are killed too
		}
		cmd := inFolder(t, folder, "bingo", "--json")
		cmd.Stdin = rolls(50)
		pipe, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())

		// The program runs ahead of this reader, so the kill lands anywhere in its work.
		var output bytes.Buffer
		lines := bufio.NewReader(io.TeeReader(pipe, &output))
		for range random.IntN(16) {
			_, err := lines.ReadString('\n')
			must(t, err)
		}
		must(t, cmd.Process.Kill())
		_, err = io.Copy(io.Discard, lines)
		must(t, err)
		_ = cmd.Wait() // It was killed.

		frames := framesIn(t, output.Bytes())
		if got := notices(frames); len(got) > 0 {
			t.Fatalf("after %d kills: %q", kill, got)
		}
		wantSaved(t, folder, frames)
	}
}

func TestEightProcessesShareANewDatabase(t *testing.T) {
	t.Parallel()
	const processes, games = 8, 3
	folder := filepath.Join(t.TempDir(), "new")
	var all sync.WaitGroup
	outputs := make([][]byte, processes)
	for i := range outputs {
		cmd := inFolder(t, folder, "bingo", "--json")
		cmd.Stdin = rolls(games)
		all.Go(func() { outputs[i], _ = cmd.CombinedOutput() }) // A failure shows in the output.
	}
	all.Wait()
	frames := framesIn(t, bytes.Join(outputs, nil))
	if got := notices(frames); len(got) > 0 {
		t.Errorf("the notices are %q", got)
	}
	wantSaved(t, folder, frames)
	stats, err := inFolder(t, folder, "stats", "--json").Output()
	if want := fmt.Sprintf(`"bingo":{"games":%d,`, processes*games); err != nil || !strings.Contains(string(stats), want) {
		t.Errorf("the statistics are %s (%v), want %s", stats, err, want)
	}
}

// onSmallDisk limits the size of files, which fails a write part-way as a full disk does.
func onSmallDisk(cmd *exec.Cmd) *exec.Cmd {
	cmd.Args = append([]string{"sh", "-c", `ulimit -f 400 && exec "$0" "$@"`, cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
	return cmd
}

func TestAFullDiskDoesNotStopTheGame(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	frames := playBingo(t, onSmallDisk(inFolder(t, folder, "bingo", "--json", "--seed", "1")), 4)
	wantOneNotice(t, frames, "full")
	for i := range frames {
		if len(notices(frames[i:i+1])) > 0 {
			wantSaved(t, folder, frames[:i])
		}
	}
}

func TestAReadOnlyFolderDoesNotStopTheGame(t *testing.T) {
	t.Parallel()
	user := newOrdinaryUser(t)
	folder := filepath.Join(user.home, "data")
	id := playBingo(t, user.inFolder(folder, "bingo", "--json"), 1)[0].ID
	database := filepath.Join(folder, store.FileName)
	must(t, errors.Join(os.Chmod(database, 0o444), os.Chmod(folder, 0o555)))

	wantOneNotice(t, playBingo(t, user.inFolder(folder, "bingo", "--json"), 2), "read-only")
	wantOneNotice(t, playBingo(t, user.inFolder(filepath.Join(folder, "new"), "bingo", "--json"), 2), "permission denied")
	if history, err := user.inFolder(folder, "history").Output(); err != nil || !bytes.Contains(history, []byte(id)) {
		t.Errorf("the history is %q (%v), want it to list %s", history, err, id)
	}
	must(t, os.Chmod(folder, 0o755))
	wantOneNotice(t, playBingo(t, user.inFolder(folder, "bingo", "--json"), 2), "the file "+database+" is read-only")
}

func TestADatabaseThatCannotBeUsedIsLeftAlone(t *testing.T) {
	t.Parallel()
	rewrite := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, folder string) {
			path := filepath.Join(folder, store.FileName)
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, change(data), 0o600))
		}
	}
	for name, c := range map[string]struct {
		spoil func(t *testing.T, folder string)
		want  string
	}{
		"text":      {rewrite(func([]byte) []byte { return bytes.Repeat([]byte("not a database\n"), 99) }), "start afresh"},
		"one byte":  {rewrite(func([]byte) []byte { return []byte("x") }), "start afresh"},
		"cut short": {rewrite(func(data []byte) []byte { return data[:len(data)/2] }), "start afresh"},
		"bad pages": {rewrite(func(data []byte) []byte { return append(data[:8192], bytes.Repeat([]byte{0xff}, len(data)-8192)...) }), "start afresh"},
		"foreign":   {func(t *testing.T, folder string) { alter(t, folder, `PRAGMA application_id = 7`) }, "start afresh"},
		"newer":     {func(t *testing.T, folder string) { alter(t, folder, `PRAGMA user_version = 999`) }, "newer release"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			path := filepath.Join(folder, store.FileName)
			playBingo(t, inFolder(t, folder, "bingo", "--json"), 1)
			c.spoil(t, folder)
			before, err := os.ReadFile(path)
			must(t, err)

			wantOneNotice(t, playBingo(t, inFolder(t, folder, "bingo", "--json", "--name", "Ada"), 2), c.want)
			output, err := inFolder(t, folder, "history").CombinedOutput()
			if statusOf(err) != 1 || !strings.Contains(string(output), path) || !strings.Contains(string(output), c.want) {
				t.Errorf("history gave %v and %q", err, output)
			}
			if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
				t.Errorf("the database was changed (%v)", err)
			}
		})
	}
}
