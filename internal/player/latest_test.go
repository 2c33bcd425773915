package player_test

import (
	"strings"
	"testing"

	"parlour/internal/match"
	"parlour/internal/player"
)

func TestPrintedCardsLeadToTheLatestGameThatIsPlayedWithThem(t *testing.T) {
	folder, ctx := t.TempDir(), t.Context()
	ada := arrive(t, folder, player.Config{Name: new("Ada")})
	party := func() *player.Game {
		g, err := series(t, ada, "party").Deal(ctx)
		must(t, err)
		return g
	}
	g, other := party(), party().Match.Status().ID
	ids := []string{g.Match.Status().ID}
	for range 2 {
		must(t, g.Play(ctx, 0, "end", match.Anytime))
		must(t, g.Again(ctx, "again"))
		ids = append(ids, g.Match.Status().ID)
	}
	newest := party().Match.Status().ID

	want := func(p *player.Player, from, to string) {
		t.Helper()
		if got := p.Latest(ctx, from); got != to {
			t.Errorf("%s leads to %s, want %s; the games are %v", from, got, to, ids)
		}
	}
	for _, id := range ids {
		want(arrive(t, folder, player.Config{}), strings.ToUpper(id), ids[2])
	}
	for _, id := range []string{other, newest, "nogame"} {
		want(ada, id, id)
	}
	want(arrive(t, folder, player.Config{Name: new("Bob")}), ids[0], ids[0])

	must(t, ada.History.Forget(ctx, ids[0]))
	want(ada, ids[0], ids[2])
	must(t, ada.History.Forget(ctx, ids[2]))
	want(ada, ids[0], ids[1])
}
