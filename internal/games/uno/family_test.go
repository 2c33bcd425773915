package uno

import "testing"

func TestMixedStacking(t *testing.T) {
	const mixed = "+mixed-stacking"
	checkAll(t, []position{
		{
			name: "a Wild Draw Four goes on a Draw Two", rules: mixed, hands: "r+2 b1 | wild+4 r1 | g1 g2", top: "r5",
			moves: "r+2; wild+4 b", want: "counts 1 1 8; turn 0",
		},
		{
			name: "only the named colour's Draw Two goes on a Wild Draw Four", rules: mixed, hands: "wild+4 b1 | g+2 y+2 | b2 b3", top: "r5",
			moves: "wild+4 g", want: "legal play g+2, accept, challenge",
		},
		{
			name: "another colour's is refused", rules: mixed, hands: "wild+4 b1 | g+2 y+2 | b2 b3", top: "r5",
			moves: "wild+4 g; y+2", want: "refused Only a green Draw Two; owed 4",
		},
		{
			name: "any Draw Two goes on that, and nobody can challenge", rules: mixed, hands: "wild+4 r1 | g+2 g1 | b+2 b3", top: "r5",
			moves: "wild+4 g; g+2", want: "owed 6; legal play b+2, accept",
		},
		{
			name: "a Wild Draw Four in a stack cannot be challenged", rules: mixed, hands: "r+2 b1 | wild+4 r1 | b+2 g2", top: "r5",
			moves: "r+2; wild+4 b; challenge", want: "refused cannot be challenged in a stack; owed 6",
		},
		{
			name: "one that begins a stack can", rules: mixed, hands: "wild+4 r1 | g+2 g1 | b+2 b3", top: "r5",
			moves: "wild+4 g; challenge", want: "counts 7 2 2; turn 1",
		},
		{
			name: "plain stacking does not mix", rules: "+stacking", hands: "r+2 b1 | wild+4 r1 | g1 g2", top: "r5",
			moves: "r+2", want: "counts 1 4 2",
		},
	})
}

func TestPartners(t *testing.T) {
	checkAll(t, []position{
		{
			name: "both win, and score the other teams' cards", rules: "+partners", hands: "r1 | g2 | wild | b4", top: "r5",
			moves: "r1", want: "winners 0 2; scores 6 0 6 0",
		},
		{
			name: "of six, seat 1 is with seat 4", rules: "+partners", hands: "r1 r2 | r3 | g1 | g2 | g9 | g3", top: "r5",
			moves: "r1; r3", want: "winners 1 4; scores 0 8 0 0 8 0",
		},
		{
			name: "a match is won together", rules: "+partners", target: 6, hands: "r1 | g2 | wild | b4", top: "r5",
			moves: "r1", want: "winners 0 2; scores 6 0 6 0",
		},
		{
			name: "a partner's cards do not bring the target nearer", rules: "+partners", target: 7, hands: "r1 | g2 | wild | b4", top: "r5",
			moves: "r1", want: "winners ; scores 6 0 6 0; counts 7 7 7 7",
		},
		{
			name: "only rivals catch", rules: "+partners +call", hands: "r1 r2 | g1 g2 | b1 b2 | y4 y9", top: "r5",
			moves: "r1; 2: catch", want: "refused own partner; actors 1 3 0",
		},
		{
			name: "a dead end goes to the team with the fewest points", rules: "+partners", hands: "g1 | g3 | g9 | g4", top: "r5", short: true,
			moves: "pass; pass; pass; pass", want: "winners 1 3; scores 0 0 0 0",
		},
	})
}

func TestPlayOn(t *testing.T) {
	const on = "+play-on"
	checkAll(t, []position{
		{
			name: "whoever is out has no turn", rules: on, hands: "r1 | r2 g1 | r3 g2", top: "r5",
			moves: "r1; r2; r3", want: "turn 1; places 0; winners ; actors 1",
		},
		{
			name: "it ends with one left, and the first out wins", rules: on, hands: "r1 r4 | r2 | r3 g9", top: "r5",
			moves: "r1; r2; r3; r4", want: "winners 1; places 1 0 2; scores 0 9 0",
		},
		{
			name: "a last Skip skips", rules: on, hands: "rskip | r2 | r3", top: "r5",
			moves: "rskip", want: "turn 2",
		},
		{
			name: "a last Reverse among three only reverses", rules: on, hands: "rrev | r2 | r3", top: "r5",
			moves: "rrev", want: "turn 2; direction -1",
		},
		{
			name: "with two left Reverse is Skip", rules: on, hands: "r1 | rrev g1 | r3", top: "r5",
			moves: "r1; rrev", want: "turn 1",
		},
		{
			name: "a last Wild Draw Four is drawn for, with no challenge", rules: on, hands: "wild+4 | r2 | r3", top: "r5",
			moves: "wild+4 g", want: "counts 0 5 1; turn 2; colour g",
		},
		{
			name: "a last Draw Two can be stacked on, and passes over whoever is out", rules: on + " +stacking", hands: "r+2 | g+2 g1 | b+2 b1", top: "r5",
			moves: "r+2; g+2; b+2", want: "counts 0 7 1; turn 2",
		},
		{
			name: "the card that ends the hand is drawn for", rules: on, hands: "r1 | r+2 | g3", top: "r5",
			moves: "r1; r+2", want: "counts 0 0 3; scores 5 0 0",
		},
		{
			name: "a challenge reaches over whoever is out", rules: on, hands: "r1 r2 wild+4 | r3 | r4 g1", top: "r5",
			moves: "r1; r3; r4; wild+4 g; challenge", want: "counts 7 0 1; turn 2",
		},
		{
			name: "nobody swaps with whoever is out", rules: on + " +seven-zero", hands: "r1 | r7 g8 | g2 | g3", top: "r5",
			moves: "r1", want: "legal play r7 2, play r7 3, draw",
		},
		{
			name: "hands pass over whoever is out", rules: on + " +seven-zero", hands: "r1 | r0 g1 | g2 g3 | g4 g5 g6", top: "r5",
			moves: "r1; r0", want: "counts 0 3 1 2; hand g1",
		},
		{
			name: "whoever is out cannot catch", rules: on + " +call", hands: "r1 | r2 g1 | r3 g2", top: "r5",
			moves: "r1; r2; 0: catch", want: "refused You are out; actors 2 1",
		},
		{
			name: "at a dead end the rest are placed by points", rules: on, hands: "g9 | g3 | b3", top: "r5", short: true,
			moves: "pass; pass; pass", want: "winners 1; places 1 2 0",
		},
	})
}

func TestRulesThatDoNotGoTogether(t *testing.T) {
	for seats := MinSeats; seats <= MaxSeats; seats++ {
		for rules, allowed := range map[Rules]bool{
			{On: Partners}:            seats == 4 || seats == 6 || seats == 8 || seats == 10,
			{On: PlayOn}:              seats >= 3,
			{On: PlayOn | Partners}:   false,
			{On: PlayOn, Target: 100}: false,
		} {
			if err := rules.Check(seats); (err == nil) != allowed {
				t.Errorf("%+v for %d seats gave %v", rules, seats, err)
			}
		}
	}
}
