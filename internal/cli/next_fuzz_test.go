package cli

import (
	"testing"

	"parlour/internal/player"
	"parlour/internal/wordlist"
)

func FuzzNext(f *testing.F) {
	games := Games(wordlist.Packs(), nil)
	for _, seed := range []string{`uno --with "stacking,jump-in" --to=5`, `HANGMAN --words x`, `--timer 1e9 -h`, `bingo 'a`, `-- --`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		c := &call{host: &host{Catalogue: games, player: player.New(t.Context(), player.Config{Specs: games.Specs})}}
		kind, values, err := c.readNext(games.Specs.AtTables()[0], typed)
		if err != nil {
			return
		}
		if kept := kind.Options().WithoutFiles(values); !kind.AtTable() || len(kept) != len(values) {
			t.Errorf("%q gave %s with %v", typed, kind.Name, values)
		}
		_, _ = kind.Configure(values) // It may refuse them, but must not panic.
	})
}
