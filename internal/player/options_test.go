package player_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/player"
)

func optionsOf(t *testing.T, p *player.Player, name string) game.Values {
	t.Helper()
	dealer, err := series(t, p, name).Dealer()
	must(t, err)
	return dealer.Values
}

// choose does what the options screen does.
func choose(t *testing.T, p *player.Player, name string, changes game.Values) {
	t.Helper()
	dealer, err := series(t, p, name).Try(optionsOf(t, p, name).With(changes))
	must(t, err)
	series(t, p, name).Choose(t.Context(), dealer)
}

func TestWhatIsRemembered(t *testing.T) {
	folder := t.TempDir()
	p := arrive(t, folder, player.Config{Name: new("Ada"), Overrides: map[string]string{"theme": "light"}})
	p.SitDown(t.Context())
	p.Settings.Set(t.Context(), player.Pace, "fast")
	choose(t, p, "hangman", game.Values{"lives": "9"})
	must(t, series(t, p, "uno").UseFlags(game.Values{"players": "me,me"}))

	for want, config := range map[string]player.Config{
		"Ada fast auto 9 me,normal":   {},
		"Ada slow auto 6 me,normal":   {Scripted: true, Overrides: map[string]string{"pace": "slow"}},
		"Bob normal auto 6 me,normal": {Name: new("Bob")},
	} {
		p := arrive(t, folder, config)
		got := []string{
			p.Name(), p.Settings.Get(player.Pace).Value, p.Settings.Get(player.Theme).Value,
			optionsOf(t, p, "hangman")["lives"], optionsOf(t, p, "uno")["players"],
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFlagsDisplaceRememberedOptionsThatTheyContradict(t *testing.T) {
	folder := t.TempDir()
	choose(t, arrive(t, folder, player.Config{}), "hangman", game.Values{"level": "hard", "picture": "flower"})
	p := arrive(t, folder, player.Config{})
	must(t, series(t, p, "hangman").UseFlags(game.Values{"mode": "friend"}))
	if got := optionsOf(t, p, "hangman"); got["level"] != "" || got["picture"] != "flower" || len(p.Notices()) > 0 {
		t.Errorf("the options are %v", got)
	}
}

func TestOnlyTheRememberedOptionThatIsInTheWayGivesWayAndOnlyForOneRun(t *testing.T) {
	folder := t.TempDir()
	choose(t, arrive(t, folder, player.Config{}), "hangman", game.Values{"mode": "solve", "lives": "9"})
	p := arrive(t, folder, player.Config{})
	if got := deal(t, p, "hangman", `{"word": "otter"}`).Record().Options; got["mode"] != "guess" || got["lives"] != "9" || len(p.Notices()) != 1 {
		t.Errorf("the options are %v", got)
	}
	if got := optionsOf(t, arrive(t, folder, player.Config{}), "hangman"); got["mode"] != "solve" {
		t.Errorf("next time the options are %v", got)
	}
}

func TestASetupDoesNotReadTheWordListAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("list", []byte("stoat\n"), 0o600))
	p := arrive(t, t.TempDir(), player.Config{})
	must(t, series(t, p, "hangman").UseFlags(game.Values{"words": "list"}))
	must(t, os.Remove("list")) // A pipe could not be read twice either.
	if got := deal(t, p, "hangman", `{"word": "otter"}`).Record().Options["words"]; filepath.Base(got) != "list" {
		t.Errorf("the list is %q", got)
	}
}
