package player_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/player"
	"parlour/internal/store"
	"parlour/internal/table/tabletest"
)

func TestTheSweepDeletesOnlyRemotePlayersWhoHaveStayedAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const day = 24 * time.Hour
		ctx, house := t.Context(), tabletest.Open(t, t.TempDir(), specs)
		register := player.Register{Store: house.Store, Uploads: t.TempDir()}
		come := func(key string) *player.Player {
			p := player.New(ctx, player.Config{Specs: specs, Store: house.Store, Remote: &player.Remote{Visitor: tabletest.Visitor(house, key)}})
			p.NoteVisit(ctx)
			return p
		}
		save := func(key string, when time.Time) {
			must(t, house.Store.Remote(key).Save(ctx, &store.Game{ID: store.RandomID(6)}, store.Unsaved, store.Progress{Updated: when}))
		}
		after := func(wait time.Duration, want string) {
			t.Helper()
			<-time.After(wait)
			synctest.Wait()
			accounts, err := house.Store.Accounts(ctx)
			var keys []string
			for _, account := range accounts {
				keys = append(keys, account.Key)
			}
			if got := strings.Join(slices.Sorted(slices.Values(keys)), " "); err != nil || got != want {
				t.Fatalf("got %s (%v), want %s", got, err, want)
			}
		}
		// These are as an earlier release left them, with no visit noted.
		for _, key := range []string{"local:host", "gone", "visits", "sits", "web:gone", "web:plays"} {
			save(key, time.Now().AddDate(-2, 0, 0))
		}
		for _, browser := range []string{"gone", "plays"} {
			must(t, os.MkdirAll(filepath.Join(register.Uploads, browser, "list"), 0o700))
		}
		seated := come("sits")
		_, err := seated.Series(specs.AtTables()[0]).Deal(ctx)
		must(t, err)
		go register.Sweep(ctx, house, 3)

		after(3*day-time.Minute, "local:host ssh:gone ssh:sits ssh:visits web:gone web:plays")
		come("visits")
		save("web:plays", time.Now())
		after(2*time.Hour, "local:host ssh:sits ssh:visits web:plays")
		if left, _ := filepath.Glob(filepath.Join(register.Uploads, "*")); len(left) != 1 || filepath.Base(left[0]) != "plays" {
			t.Errorf("the lists that are left are %v", left)
		}
		seated.Remote.GiveUpAll()
		after(3*day, "local:host")
	})
}
