package player_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/internal/player"
	"parlour/internal/store"
)

func TestANameThatCannotBeSeenIsRefused(t *testing.T) {
	ctx, p := t.Context(), arrive(t, t.TempDir(), player.Config{Name: new("Ada")})
	for _, typed := range []string{"\u200d", "\u3164 \u2800", "\u0301", "\u202e"} {
		for _, err := range []error{p.Rename(ctx, typed), p.SwitchTo(ctx, typed), p.Introduce(ctx, typed)} {
			if err == nil || !strings.Contains(err.Error(), "can be seen") || p.Name() != "Ada" {
				t.Errorf("%+q gives %v, and the name %+q", typed, err, p.Name())
			}
		}
	}
	if err := p.Rename(ctx, " "); err != nil || p.Name() != "" {
		t.Errorf("a blank gives %v, and the name %+q", err, p.Name())
	}
}

func TestNamesThatLookTheSameAreOnePlayer(t *testing.T) {
	ctx, p := t.Context(), arrive(t, t.TempDir(), player.Config{})
	must(t, p.SwitchTo(ctx, "Ada"))
	for _, twin := range []string{"Ada\u200d", "\u0410da", "ＡＤＡ"} {
		must(t, p.SwitchTo(ctx, "Bo"))
		if err := p.Rename(ctx, twin); err == nil || !strings.Contains(err.Error(), "has that name already") {
			t.Errorf("renaming Bo to %+q gives %v", twin, err)
		}
		if must(t, p.SwitchTo(ctx, twin)); p.Name() != "Ada" {
			t.Errorf("%+q is %+q", twin, p.Name())
		}
	}
	must(t, p.Rename(ctx, "\u0410da"))
	if got := p.Known(ctx); !slices.Equal(got, []string{"\u0410da", "Bo"}) {
		t.Errorf("after Ada respells her name, the players are %+q", got)
	}
}

func TestEveryStoredPlayerCanStillBeReached(t *testing.T) {
	ctx, folder, names := t.Context(), t.TempDir(), []string{"h", "h\u200d", "\u04bb", "\u3164"}
	s, err := store.Open(ctx, folder)
	for _, name := range names {
		must(t, errors.Join(err, s.Local(name).SitDown(ctx, time.Now())))
	}
	must(t, s.Close())
	p := arrive(t, folder, player.Config{})
	for _, name := range append(names, "") {
		if must(t, p.SwitchTo(ctx, name)); p.Key() != "local:"+name {
			t.Errorf("%+q is %+q", name, p.Key())
		}
	}
}
