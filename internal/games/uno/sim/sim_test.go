package sim

import (
	"testing"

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

func BenchmarkRandomHand(b *testing.B) {
	table := tableOf(uno.Official(), 0, "random", "random")
	b.ReportAllocs()
	var seeds uno.Dice
	for b.Loop() {
		table.Play(0, seeds.Uint64())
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
			table.Play(game, uint64(game)<<32)
		}
		if wins := table.Counts[0].Wins; 100*wins < c.least*c.games {
			t.Errorf("%s won %d of %d against %s, want %d%%", c.stronger, wins, c.games, c.weaker, c.least)
		}
	}
}

// Play panics if a player makes an illegal move.
func TestEveryLevelPlaysEveryMixOfRules(t *testing.T) {
	t.Parallel()
	var dice uno.Dice
	for on := range 256 {
		names := []string{"easy", "normal", "random", "hard", "normal", "easy", "random", "normal", "easy", "random", "easy", "normal"}
		first := dice.IntN(3)
		rules := uno.Rules{Official: dice.Chance(0.5), On: uno.Switch(on), Target: int16(max(0, dice.IntN(300)-200))}
		table := tableOf(rules, 4, names[first:first+2+dice.IntN(9)]...)
		table.Play(0, dice.Uint64())
		if winners, _ := table.match.Outcome(); winners == 0 {
			t.Errorf("nobody won under %+v", rules)
		}
	}
}

func TestAHandAllocatesNothing(t *testing.T) {
	table, seed := tableOf(uno.Official(), 0, "random", "random"), uint64(0)
	if allocations := testing.AllocsPerRun(200, func() { seed++; table.Play(0, seed) }); allocations > 0 {
		t.Errorf("a hand allocates %v times", allocations)
	}
}
