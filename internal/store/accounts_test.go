package store

import (
	"database/sql"
	"slices"
	"testing"
	"time"

	"parlour/internal/game"
)

func (s *Store) texts(t *testing.T, query string) []string {
	t.Helper()
	all, err := list(t.Context(), s, func(db *sql.DB) (*sql.Rows, error) { return db.Query(query) }, scanText)
	must(t, err)
	return all
}

func TestDeletingAPlayerLeavesNoRowOfTheirsAndEveryRowOfAnothers(t *testing.T) {
	s, ctx := open(t), t.Context()
	referring := s.texts(t, `SELECT t.name FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE k."table" = 'players' ORDER BY 1`)
	if !slices.Equal(referring, belongings) {
		t.Fatalf("the tables %v refer to players, and Delete knows of %v", referring, belongings)
	}
	counts := func() (rows []string) {
		for _, table := range s.texts(t, `SELECT name FROM sqlite_schema WHERE type = 'table'`) {
			rows = append(rows, table+" "+s.texts(t, `SELECT count(*) FROM `+table)[0])
		}
		return rows
	}
	fill := func(p *Player, id string) {
		must(t, p.Save(ctx, sample(id), Unsaved, Progress{Over: true, Outcome: game.Outcome{Won: true}}))
		must(t, p.Remember(ctx, map[string]string{"theme": "dark"}))
		must(t, p.NotePlayed(ctx, "hangman", "otter", nil))
	}
	fill(s.Remote("ada"), "aaaaaa")
	before := counts()
	fill(s.Remote("bo"), "bbbbbb")
	must(t, s.Remote("bo").Delete(ctx))
	if _, err := s.Remote("ada").Load(ctx, "aaaaaa"); err != nil || !slices.Equal(counts(), before) {
		t.Errorf("the rows are %v, want %v, and the other player's game (%v)", counts(), before, err)
	}
}

func TestAVisitIsNotedOnlyForSomebodyWithSomethingKept(t *testing.T) {
	s, ctx, first := open(t), t.Context(), time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	want := func(accounts ...Account) {
		t.Helper()
		if got, err := s.Accounts(ctx); err != nil || !slices.Equal(got, accounts) {
			t.Errorf("got %v (%v), want %v", got, err, accounts)
		}
	}
	ada := s.Remote("SHA256:a")
	must(t, ada.Visit(ctx, "ada", first))
	must(t, s.Keeper("K3F9A").Save(ctx, sample("tttttt"), Unsaved, Progress{}))
	want()
	must(t, ada.Remember(ctx, map[string]string{"theme": "dark"}))
	want(Account{"ssh:SHA256:a", "ada", true, 0, first})

	must(t, ada.Remember(ctx, map[string]string{NameSetting: "Adelaide"}))
	must(t, ada.Visit(ctx, "ada", first.AddDate(0, 0, 1)))
	want(Account{"ssh:SHA256:a", "Adelaide", true, 0, first.AddDate(0, 0, 1)})
	must(t, ada.Save(ctx, sample("aaaaaa"), Unsaved, Progress{Updated: first.AddDate(0, 0, 2)}))
	want(Account{"ssh:SHA256:a", "Adelaide", true, 1, first.AddDate(0, 0, 2)})
}
