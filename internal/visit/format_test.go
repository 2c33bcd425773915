package visit_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/internal/cli"
	"parlour/internal/room/roomtest"
	"parlour/internal/store"
	"parlour/internal/visit"
	"parlour/internal/wordlist"
)

// Each testdata/format* folder holds a database and exports written by the
// release that introduced that format, and what they must always open as.
// Never regenerate them: a change that fails here needs a migration.

type keptGame struct {
	ID, Game, Summary string
	Moves             int
	Over              bool
}

func eachFormat(t *testing.T, check func(t *testing.T, folder string, games []keptGame)) {
	t.Helper()
	folders, err := filepath.Glob("testdata/format*")
	if must(t, err); len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		var history struct{ Games []keptGame }
		data, err := os.ReadFile(filepath.Join(folder, "history.txt"))
		must(t, err)
		must(t, json.Unmarshal(data, &history))
		t.Run(filepath.Base(folder), func(t *testing.T) { check(t, folder, history.Games) })
	}
}

func wantGame(t *testing.T, v *visit.Visit, want keptGame) {
	t.Helper()
	r, err := v.Load(want.ID)
	must(t, err)
	if got := (keptGame{r.ID(), r.Game.Name, r.Peek(0).Summary(), r.Moves(), r.Over()}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if !r.Over() {
		must(t, r.RunComputers())
		must(t, move(r, r.Legal(r.Focus())[0]))
	}
	if notices := v.Notices(); len(notices) > 0 || !r.Saved() {
		t.Errorf("game %s was not saved: %v", want.ID, notices)
	}
}

func TestOldDatabasesStillOpen(t *testing.T) {
	eachFormat(t, func(t *testing.T, folder string, games []keptGame) {
		scratch := t.TempDir()
		must(t, os.CopyFS(scratch, os.DirFS(folder)))
		v := arrive(t, scratch, visit.Config{})
		stats, err := v.Statistics()
		must(t, err)
		for _, record := range stats.Games {
			if record.Games != 1 || len(record.Tally) == 0 {
				t.Errorf("the record at %s is %+v, want one game", record.Game.Name, record.Totals)
			}
		}
		if history, _ := v.History(store.NoLimit); v.Name() != "Ada" || v.Get(visit.Pace) != "fast" || len(history) != len(games) {
			t.Errorf("the player is %q, with the pace %s and %d games", v.Name(), v.Get(visit.Pace), len(history))
		}
		for _, game := range games {
			wantGame(t, v, game)
		}
	})
}

func TestOldExportsStillImport(t *testing.T) {
	eachFormat(t, func(t *testing.T, folder string, games []keptGame) {
		v := arrive(t, t.TempDir(), visit.Config{})
		exports, err := filepath.Glob(filepath.Join(folder, "*.json"))
		must(t, err)
		for _, export := range exports {
			_, err := v.Import(export, nil)
			must(t, err)
		}
		for _, game := range games {
			wantGame(t, v, game)
		}
	})
}

func TestFormat3TablesAndRemotePlayersStillOpen(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/format3")))
	house := roomtest.Open(t, folder, cli.Games(wordlist.Packs()))
	bob := visit.New(visit.Config{Games: house.Games, Store: house.Store, Remote: &visit.Remote{
		Key: "SHA256:/87n66L0dHcfO+X///skWFgKE4w9obCdzRzHU4rX7PA", House: house,
	}})
	for id, want := range map[string]string{"p52sgs": "for a line: won, 18 calls", "awu63j": "lost: lamb", "ztte8c": "against 2 others: lost"} {
		r, err := bob.Load(id)
		if must(t, err); !strings.HasSuffix(r.Summary().String(), want) {
			t.Errorf("game %s is %q, want %q", id, r.Summary(), want)
		}
	}
	r, err := bob.Resume("")
	must(t, err)
	if got := r.Place.State.Summary().String() + ", " + r.Peek(r.Focus()).Summary(); got != "UNO table UAWK2, with ada, against 2 others, 10 cards left" || r.Moves() != 7 {
		t.Errorf("the open table is %q, after %d moves", got, r.Moves())
	}
}
