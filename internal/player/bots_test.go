package player_test

import (
	"os"
	"testing"

	"parlour/internal/game"
	"parlour/internal/outside"
	"parlour/internal/player"
	"parlour/internal/shell"
)

func TestABotNeitherCountsNorIsRemembered(t *testing.T) {
	ada, err := outside.Parse("ada=" + shell.Join(os.Args[0], "-test.list=nothing")) // It is never asked to move.
	must(t, err)
	roster, err := outside.Start(outside.Config{Bots: []outside.Bot{ada}})
	must(t, err)
	defer roster.Close()
	folder := t.TempDir()
	p := arrive(t, folder, player.Config{Name: new("Ada"), Bots: roster})
	choose(t, p, "uno", game.Values{"players": "me,bot:ada,easy"})
	g, err := series(t, p, "uno").Deal(t.Context())
	must(t, err)
	if record := g.Match.Record(); record.Counts || record.Seats[1] != (game.Seat{Name: "ada 2", Kind: "bot:ada"}) {
		t.Errorf("the game has the seats %v, and counts: %v", record.Seats, record.Counts)
	}

	p = arrive(t, folder, player.Config{Name: new("Ada")})
	if players, notices := optionsOf(t, p, "uno")["players"], p.Notices(); players != "me,normal,easy" || notices != nil {
		t.Errorf("the next run seats %s, and says %v", players, notices)
	}
	if _, err := series(t, p, "uno").Try(game.Values{"players": "me,bot:ada"}); err == nil {
		t.Error("a bot with no command can be chosen")
	}
}
