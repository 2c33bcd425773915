package sim

import (
	"context"
	"testing"

	"parlour/internal/bulk"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
)

// tableOf gives hard a smaller budget than its own, to keep the tests quick.
func tableOf(rules uno.Rules, budget int, names ...string) *Table {
	levels := make([]bot.Level, len(names))
	for i, name := range names {
		levels[i], _ = bot.Find(name)
		if name == "hard" {
			levels[i].New = func(dice *uno.Dice) bot.Player { return bot.NewHard(dice, budget) }
		}
	}
	return NewTable(rules, levels)
}

func play(t testing.TB, table *Table, seed uint64) {
	if err := table.Play(context.Background(), 0, seed); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRandomHand(b *testing.B) {
	table := tableOf(uno.Official(), 0, "random", "random")
	b.ReportAllocs()
	var seeds uno.Dice
	for b.Loop() {
		play(b, table, seeds.Uint64())
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "hands/s")
}

func TestEachLevelBeatsTheOneBefore(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		stronger, weaker string
		games, least     int
	}{{"easy", "random", 5000, 52}, {"normal", "easy", 1000, 55}, {"normal", "random", 3000, 62}, {"hard", "normal", 120, 53}} {
		table := tableOf(uno.Official(), 200, c.stronger, c.weaker)
		for game := range c.games {
			play(t, table, uint64(game)<<32)
		}
		if wins := table.Counts[0].Wins; 100*wins < c.least*c.games {
			t.Errorf("%s won %d of %d against %s, want %d%%", c.stronger, wins, c.games, c.weaker, c.least)
		}
	}
}

// Play fails if a player makes an illegal move.
func TestEveryLevelPlaysEveryMixOfRules(t *testing.T) {
	t.Parallel()
	var dice uno.Dice
	for range 400 {
		names := []string{"easy", "normal", "random", "hard", "normal", "easy", "random", "normal", "easy", "random", "easy", "normal"}
		rules, seats, first := uno.Rules{}, 0, dice.IntN(3)
		for seats == 0 || rules.Check(seats) != nil {
			rules = uno.Rules{Official: dice.Chance(0.5), On: uno.Switch(dice.IntN(1 << len(uno.Switches()))), Target: int16(max(0, dice.IntN(300)-200))}
			seats = 2 + dice.IntN(9)
		}
		table := tableOf(rules, 4, names[first:first+seats]...)
		play(t, table, dice.Uint64())
		if winners, _ := table.match.Outcome(); winners == 0 {
			t.Errorf("nobody won under %+v", rules)
		}
	}
}

func TestAHandAllocatesNothing(t *testing.T) {
	table, seed := tableOf(uno.Official(), 0, "random", "random"), uint64(0)
	if allocations := testing.AllocsPerRun(200, func() { seed++; play(t, table, seed) }); allocations > 0 {
		t.Errorf("a hand allocates %v times", allocations)
	}
}

// With the luck cut out, nothing is left between players that are the same, even if they remember cards.
func TestPairedDealsTieEqualPlayers(t *testing.T) {
	t.Parallel()
	for _, names := range [][]string{{"normal", "normal"}, {"easy", "easy", "easy"}, {"hard", "hard"}} {
		table := tableOf(uno.Official(), 4, names...)
		table.Paired = true
		for deal := range 20 {
			play(t, table, uint64(deal)<<32)
		}
		for _, count := range table.Counts {
			if count.Wins != 20 || count.Lead != (bulk.Lead{}) {
				t.Errorf("one of %v has %+v, want 20 wins and no lead", names, count)
			}
		}
	}
}

func TestPairedWinsFollowThePlayer(t *testing.T) {
	t.Parallel()
	table := tableOf(uno.Official(), 0, "random", "random", "normal")
	table.Paired = true
	for deal := range 1000 {
		play(t, table, uint64(deal)<<32)
	}
	if same, better := table.Counts[1].Lead.Judge(3000, 2), table.Counts[2].Lead.Judge(3000, 2); same.Real || !better.Real || better.Lead > 0 {
		t.Errorf("random leads random by %+v, and normal by %+v", same, better)
	}
}
