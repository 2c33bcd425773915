package player_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"parlour/internal/player"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/table/tabletest"
)

// Each testdata/format* folder holds a database and exports written by the
// release that introduced that format, and what they must always open as.
// Never regenerate them: a change that fails here needs a migration.

type keptGame struct {
	ID, Game, Summary string
	Moves             int
	Over              bool
}

func readHistory(t *testing.T, path string) []keptGame {
	t.Helper()
	var history struct{ Games []keptGame }
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, json.Unmarshal(data, &history))
	return history.Games
}

func copyOf(t *testing.T, folder string) string {
	t.Helper()
	scratch := t.TempDir()
	must(t, os.CopyFS(scratch, os.DirFS(folder)))
	return scratch
}

func eachFormat(t *testing.T, check func(t *testing.T, folder string, games []keptGame)) {
	t.Helper()
	folders, err := filepath.Glob("testdata/format*")
	if must(t, err); len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { check(t, folder, readHistory(t, filepath.Join(folder, "history.txt"))) })
	}
}

func wantHistory(t *testing.T, p *player.Player, want []keptGame) {
	t.Helper()
	entries, err := p.History.List(t.Context(), store.NoLimit)
	must(t, err)
	var got []keptGame
	for _, e := range entries {
		got = append(got, keptGame{e.ID, e.Game, e.Summary(false).String(), e.Moves, e.Over})
	}
	if !slices.Equal(got, want) {
		t.Errorf("the history is\n%+v, want\n%+v", got, want)
	}
}

func wantGame(t *testing.T, p *player.Player, want keptGame) {
	t.Helper()
	m, err := p.History.Load(t.Context(), want.ID)
	must(t, err)
	status := m.Status()
	if got := (keptGame{status.ID, m.Kind.Name, player.EntryOf(m).Summary(false).String(), status.Moves, status.Over}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if !status.Over {
		runComputers(t, m)
		must(t, move(t, m, legal(m, m.Status().Focus)[0]))
	}
	if notices := append(p.Notices(), m.Notices()...); len(notices) > 0 || !m.Status().Saved {
		t.Errorf("game %s was not saved: %v, %v", want.ID, notices, m.Status().Trouble)
	}
}

func TestOldDatabasesStillOpen(t *testing.T) {
	eachFormat(t, func(t *testing.T, folder string, games []keptGame) {
		p := arrive(t, copyOf(t, folder), player.Config{Seed: new(uint64(1))})
		stats, err := p.History.Statistics(t.Context())
		must(t, err)
		for _, record := range stats.Records[:3] { // the games that every format has had
			if record.Games != 1 || len(record.Tally) == 0 {
				t.Errorf("the record at %s is %+v, want one game", record.Kind.Name, record.Totals)
			}
		}
		if pace := p.Settings.Get(player.Pace).Value; p.Name() != "Ada" || pace != "fast" {
			t.Errorf("the player is %q, with the pace %s", p.Name(), pace)
		}
		wantHistory(t, p, games)
		for _, game := range games {
			wantGame(t, p, game)
		}
	})
}

func TestOldGamesAreSummedUpFromTheirMovesOnlyOnce(t *testing.T) {
	eachFormat(t, func(t *testing.T, folder string, games []keptGame) {
		scratch := copyOf(t, folder)
		wantHistory(t, arrive(t, scratch, player.Config{}), games)
		alter(t, scratch, `DELETE FROM moves`)
		wantHistory(t, arrive(t, scratch, player.Config{}), games)
	})
}

func TestOldExportsStillImport(t *testing.T) {
	eachFormat(t, func(t *testing.T, folder string, games []keptGame) {
		p := arrive(t, t.TempDir(), player.Config{Seed: new(uint64(1))})
		exports, err := filepath.Glob(filepath.Join(folder, "*.json"))
		must(t, err)
		for _, export := range exports {
			_, err := p.History.Import(t.Context(), export, nil)
			must(t, err)
		}
		for _, game := range games {
			wantGame(t, p, game)
		}
	})
}

// comeTo opens a fixture's tables, and returns the remote player who has a key.
func comeTo(t *testing.T, folder, key string) *player.Player {
	t.Helper()
	house := tabletest.Open(t, copyOf(t, folder), specs)
	return player.New(t.Context(), player.Config{Specs: specs, Store: house.Store, Remote: &player.Remote{Visitor: table.Visitor{Key: key, House: house}}})
}

// describeTable says which table a game is at, and how it stands for the player.
func describeTable(t *testing.T, g *player.Game) string {
	t.Helper()
	u := g.Peek()
	if u.View == nil {
		return u.Table.Summary().String()
	}
	stored, err := u.View.Standing(u.Viewer)
	must(t, err)
	summary, err := g.Kind.Text.Summary(stored, false)
	must(t, err)
	return fmt.Sprintf("%s, %s, after %d moves", u.Table.Summary(), summary, u.Moves)
}

func TestFormat3TablesAndRemotePlayersStillOpen(t *testing.T) {
	bob := comeTo(t, "testdata/format3", "SHA256:/87n66L0dHcfO+X///skWFgKE4w9obCdzRzHU4rX7PA")
	games := []keptGame{
		{"p52sgs", "bingo-table", "for a line: won, 18 calls", 55, true},
		{"awu63j", "hangman-table", "lost: lamb", 8, true},
		{"ztte8c", "uno-table", "against 2 others: lost", 24, true},
	}
	wantHistory(t, bob, games)
	for _, game := range games {
		wantGame(t, bob, game)
	}
	g, err := bob.Resume(t.Context(), "")
	must(t, err)
	if got := describeTable(t, g); got != "UNO table UAWK2, with ada, against 2 others, 10 cards left, after 7 moves" {
		t.Errorf("the open table is %q", got)
	}
}

func TestFormat4TablesAndRemotePlayersStillOpen(t *testing.T) {
	bob := comeTo(t, "testdata/format4", "SHA256:QSx1WrW/gbZqE25Id/6ko4kIP65oZfxFR9tfIZx/qCo")
	games := readHistory(t, "testdata/format4/remote-history.txt")
	wantHistory(t, bob, games)
	for _, game := range games {
		wantGame(t, bob, game)
	}
	for code, want := range map[string]string{
		"ZFJJ4": "Bingo table ZFJJ4, with ada",
		"MSRWH": "Hangman table MSRWH, with ada, with 5 lives left: ____ o__, after 3 moves",
		"JHBP4": "UNO table JHBP4, with ada, against 2 others, 4 cards left, after 8 moves",
	} {
		g, err := bob.Join(code, false)
		if must(t, err); describeTable(t, g) != want {
			t.Errorf("the open table is %q, want %q", describeTable(t, g), want)
		}
	}
}

func TestAFormat5TableStillHasItsEvening(t *testing.T) {
	const code = "7UJZ3"
	bo := comeTo(t, "testdata/format5", "SHA256:DecPPpMuzffZlMFuRFCc1bIWNnaLSM0bIUJ6g3JESMQ")
	wantHistory(t, bo, readHistory(t, "testdata/format5/remote-history.txt"))
	g, err := bo.Join(code, false)
	must(t, err)
	u := g.Peek()
	got := fmt.Sprintf("%s %s %s %v, %s, %d", u.Table.Roll(), u.Table.Score(3), u.Table.Restrictions(), u.Table.Paused, u.Seats[0].Name, u.Moves)
	if want := "[ada (host, not playing, away) Rob (you) cy (away)] Wins: cy 1, Rob 0. The table is locked. Reactions are off. true, Rob, 3"; got != want {
		t.Errorf("the table is %q, want %q", got, want)
	}
	if _, err := comeTo(t, "testdata/format5", "SHA256:Jz7CdFcljFq6HycMLyW55+OMtsaKOUe54+Y72R8PGe0").Join(code, true); !errors.Is(err, table.ErrBanned) {
		t.Errorf("somebody who was banned gets %v", err)
	}
}
