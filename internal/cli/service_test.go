package cli

import (
	"errors"
	"log/slog"
	"os"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/player"
	"parlour/internal/store"
	"parlour/internal/wordlist"
)

func TestAFoldersListsAreReadByFlagsAndAsRememberedForEachGame(t *testing.T) {
	t.Chdir(t.TempDir())
	kept, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kept.Close() })
	ada, bob := player.New(t.Context(), player.Config{Store: kept, Name: new("Ada")}), player.New(t.Context(), player.Config{Store: kept, Name: new("Bob")})
	var log strings.Builder
	s := &service{flags: &serviceFlags{wordsDir: "."}, log: slog.New(slog.NewTextHandler(&log, nil)), shelf: wordlist.Packs()}
	s.flags.reading.Header = "yes"
	err = errors.Join(os.WriteFile("french.csv", []byte("owl,hibou\ncat,chat\n"), 0o600), os.WriteFile("times.csv", []byte("word,clue\n4,2 x 2\n6,2 x 3\n"), 0o600),
		ada.RememberReading(t.Context(), "french.csv", game.Values{"word-column": "2", "header": "no"}))
	bob.SitDown(t.Context())
	if err = errors.Join(err, s.addLists(t.Context(), kept)); err != nil {
		t.Fatal(err)
	}
	if french, _ := s.shelf.Find("french"); french.List().Entries[0].Word != "chat" || !strings.Contains(log.String(), "The words were taken from column 2") {
		t.Errorf("got %v, and the log:\n%s", french.List().Entries, &log)
	}
	deal := func(name string, values game.Values) error {
		kind, _ := Games(s.shelf, nil).Specs.Find(name)
		_, err := match.NewDealer(kind, values.With(game.Values{"pack": "times"}))
		return err
	}
	const want = "the pack times is only for bingo, because no line has a letter to guess in its word"
	if hangman, bingo := deal("hangman", nil), deal("party", game.Values{"kind": "words"}); hangman == nil || hangman.Error() != want || bingo != nil {
		t.Errorf("Hangman says %v, and bingo %v", hangman, bingo)
	}
}
