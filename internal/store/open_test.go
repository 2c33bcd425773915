package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAFileThatIsNotThisReleasesDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	altered := func(statement string) []byte {
		s, err := Open(t.Context(), t.TempDir())
		must(t, err)
		_, err = s.db.Exec(statement)
		must(t, errors.Join(err, s.Close()))
		data, err := os.ReadFile(s.path)
		must(t, err)
		return data
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{[]byte("short"), "is damaged"},
		{bytes.Repeat([]byte("not SQLite"), 500), "is damaged"},
		{altered(`PRAGMA application_id = 1`), "is damaged"},
		{altered(`PRAGMA user_version = 99`), "from a newer release"},
	} {
		path := filepath.Join(t.TempDir(), FileName)
		must(t, os.WriteFile(path, c.data, 0o600))
		_, err := Open(t.Context(), filepath.Dir(path))
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), c.want) || !bytes.Equal(after, c.data) {
			t.Errorf("got %v, want %q and the file unchanged", err, c.want)
		}
	}
}

func TestNothingIsWrittenOnceDamageIsFound(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	must(t, err)
	must(t, errors.Join(s.Local("Ada").Save(t.Context(), sample("aaaaaa"), Unsaved, Progress{}), s.Close()))
	data, err := os.ReadFile(s.path)
	must(t, err)
	copy(data[len(data)-4096:], bytes.Repeat([]byte{0xff}, 4096))
	must(t, os.WriteFile(s.path, data, 0o600))

	s, err = Open(t.Context(), filepath.Dir(s.path))
	must(t, err)
	for range 2 {
		if err := s.Local("Bo").Remember(t.Context(), map[string]string{"pace": "fast"}); err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("a write gave %v", err)
		}
	}
	must(t, s.Close())
	if after, _ := os.ReadFile(s.path); !bytes.Equal(after, data) {
		t.Error("the file was changed")
	}
}

func TestAFolderThatCannotBeUsedIsNamed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	if _, err := Open(t.Context(), filepath.Join(file, "data")); err == nil || !strings.Contains(err.Error(), "cannot be made") {
		t.Errorf("got %v", err)
	}
	s := open(t)
	_, err := s.db.Exec(`PRAGMA query_only = ON`)
	must(t, err)
	if err := s.Local("Ada").SitDown(t.Context(), time.Now()); err == nil || !strings.Contains(err.Error(), "is read-only") {
		t.Errorf("got %v", err)
	}
}

func TestWhatHasBeenPlayedIsKeptInOrderForEachPlayer(t *testing.T) {
	s := open(t)
	ada := s.Local("Ada")
	for _, word := range []string{"owl", "yak", "emu", "owl"} {
		must(t, ada.NotePlayed(t.Context(), "hangman", word, nil))
	}
	must(t, ada.NotePlayed(t.Context(), "hangman", "cat", []string{"yak"}))
	played, err := ada.Played(t.Context(), "hangman")
	others, _ := s.Remote("Ada").Played(t.Context(), "hangman")
	if !slices.Equal(played, []string{"emu", "owl", "cat"}) || len(others) > 0 {
		t.Errorf("got %v, and for another player %v (%v)", played, others, err)
	}
}

func TestAlikeGamesBeganTogetherAndAreNoShorter(t *testing.T) {
	ada, longer, other := open(t).Local("Ada"), sample("cccccc"), sample("dddddd")
	must(t, ada.Save(t.Context(), sample("aaaaaa"), Unsaved, Progress{}))
	longer.Moves, other.Setup = append(longer.Moves, longer.Moves...), []byte(`{"first":1}`)
	for g, want := range map[*Game][]string{sample("bbbbbb"): {"aaaaaa"}, longer: nil, other: nil} {
		if got, err := ada.Alike(t.Context(), g); !slices.Equal(got, want) || err != nil {
			t.Errorf("for %s got %v, want %v (%v)", g.ID, got, want, err)
		}
	}
}
