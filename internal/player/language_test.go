package player_test

import (
	"slices"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/wordlist"
)

func TestEachDealFollowsThePlayersLanguageButASavedGameKeepsItsOwn(t *testing.T) {
	p := arrive(t, t.TempDir(), player.Config{Locale: msg.Prefer("es")})
	isIn := func(language string, m *match.Match) {
		t.Helper()
		setup, err := game.ReadSetup[hangman.Setup](m.Record().Setup)
		must(t, err)
		if saved := m.Record().Options["language"]; wordlist.Dealt(saved) != language || !slices.Contains(slices.Collect(wordlist.BuiltIn(language).Words), setup.Word) {
			t.Errorf("a game that should be in %s has the word %q and the language %q", language, setup.Word, saved)
		}
	}
	first, err := series(t, p, "hangman").Deal(t.Context())
	must(t, err)
	must(t, move(t, first.Match, "e"))
	isIn("es", first.Match)

	p.Settings.Set(t.Context(), player.Language, "de")
	isIn("es", resume(t, p, first.Match.Record().ID))
	second, err := series(t, p, "hangman").Deal(t.Context())
	must(t, err)
	isIn("de", second.Match)

	p.Settings.Set(t.Context(), player.Language, "en")
	must(t, second.Again(t.Context(), game.PlayAgain.Move))
	isIn("en", second.Match)
}
