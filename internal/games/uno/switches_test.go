package uno

import "testing"

func TestOfficialRules(t *testing.T) {
	checkAll(t, []position{
		{
			name: "a number match is no bluff", rules: "official", hands: "wild+4 b5 b2 | g1 g3", top: "r5",
			moves: "play wild+4 g; challenge", want: "counts 2 8; turn 0",
		},
		{
			name: "a caught bluffer draws four", rules: "official", hands: "wild+4 r1 b2 | g1 g3", top: "r5",
			moves: "play wild+4 g; challenge", want: "counts 6 2; turn 1",
		},
		{
			name: "holding the colour just named is no bluff", rules: "official", hands: "wild+4 rskip r2 | g1 g3", top: "y4",
			moves: "play wild+4 r; challenge", want: "counts 2 8",
		},
		{
			name: "an opening Wild Draw Four is turned again", rules: "official", hands: "r1 b2 | g1 g3", draw: "wild+4 b7 y1",
			want: "top b7; turn 0",
		},
		{
			name: "an opening Draw Two hits the first player", rules: "official", hands: "r1 b2 | g1 g3", draw: "b+2 y1 y2",
			want: "counts 4 2; turn 1",
		},
		{
			name: "an opening Reverse starts the other way", rules: "official", hands: "r1 b2 | g1 g3 | b1 b3", draw: "brev y1",
			want: "turn 2; direction -1",
		},
		{
			name: "an opening Wild lets the first player choose", rules: "official", hands: "r1 b2 | g1 g3", draw: "wild y1",
			moves: "colour b", want: "turn 0; legal play b2, draw",
		},
		{
			name: "a missed call costs two, and the named colour stands", rules: "official", hands: "wild r1 | g1 g3", top: "r5",
			moves: "play wild b; 1: catch", want: "counts 3 2; colour b; turn 1",
		},
		{
			name: "a late call still saves you", rules: "official", hands: "r2 r1 | g1 g3", top: "r5",
			moves: "play r2; 0: uno; 1: catch", want: "refused; counts 1 2",
		},
		{
			name: "too late to catch after the next move", rules: "official", hands: "r2 r1 | g1 g3", top: "r5",
			moves: "play r2; draw; 1: catch", want: "refused; counts 1 3",
		},
		{
			name: "a call lapses on a draw and can be made again", rules: "official", hands: "r2 b1 | r3 g3 g4", top: "r5", draw: "r9 y1 y2",
			moves: "uno; play r2; play r3; draw; uno; play r9; 1: catch", want: "refused; counts 1 2",
		},
		{
			name: "an opening Skip skips the first player", rules: "official", hands: "r1 | g1 | b1", draw: "bskip",
			want: "turn 1",
		},
		{
			name: "an opening Draw Two is not stacked on", rules: "official +stacking", hands: "r+2 | g1", draw: "b+2 y1 y2",
			want: "counts 3 1; turn 1",
		},
		{
			name: "an opening Wild has no colour until it is named", rules: "official", hands: "r1 | g1", draw: "wild",
			moves: "r1", want: "refused name the colour; colour ; legal colour r, colour y, colour g, colour b",
		},
		{
			name: "a given top card has no effect", rules: "official", hands: "r1 | g1", top: "r+2",
			want: "counts 1 1; turn 0",
		},
		{
			name: "a call may come with the card", rules: "official", hands: "r1 r2 | g1 g2", top: "r5",
			moves: "r1 uno; catch", want: "refused nobody; counts 1 2",
		},
		{
			name: "a call is too early with three cards, and the card stays", rules: "official", hands: "r1 r2 r3 | g1", top: "r5",
			moves: "r1 uno", want: "refused two cards; counts 3 1",
		},
		{
			name: "a call is made once", rules: "official", hands: "r1 r2 | g1 g2", top: "r5",
			moves: "uno; uno", want: "refused already",
		},
		{
			name: "two cards are not called out of turn", rules: "official", hands: "r1 r2 | g1 g2", top: "r5",
			moves: "1: uno", want: "refused on your turn",
		},
		{
			name: "a call lapses when the turn ends with two cards", rules: "official", hands: "b1 g2 | r1 r2 r3", top: "r5", short: true,
			moves: "uno; pass; r1; b1; catch", want: "counts 3 2; turn 1",
		},
		{
			name: "anybody else may catch, but only once", rules: "official", hands: "r1 r2 | g1 g2 | b1 b2", top: "r5",
			moves: "r1; 2: catch; 1: catch", want: "refused nobody; counts 3 2 2",
		},
		{
			name: "nobody catches themselves", rules: "official", hands: "rskip r2 | g1 g2", top: "r5",
			moves: "rskip; catch", want: "refused nobody; actors 0 1",
		},
		{
			name: "a catch does not answer a Wild Draw Four", rules: "official", hands: "wild+4 b2 | g1 g2", top: "r5",
			moves: "wild+4 b; catch; challenge", want: "counts 3 8",
		},
		{
			name: "a call is let pass where none is needed", rules: "", hands: "r1 r2 | g1", top: "r5",
			moves: "r1 uno", want: "counts 1 1",
		},
	})
}

func TestSwitches(t *testing.T) {
	checkAll(t, []position{
		{
			name: "stacking passes on the total", rules: "+stacking", hands: "r+2 r1 b2 | g+2 g3 g4 | b1 b3", top: "r5",
			moves: "play r+2; play g+2", want: "counts 2 2 6; turn 0",
		},
		{
			name: "stacks are never mixed", rules: "+stacking", hands: "r+2 r1 b2 | g+2 wild+4 g4", top: "r5",
			moves: "play r+2", want: "legal play g+2, accept",
		},
		{
			name: "a 7 swaps hands", rules: "+seven-zero", hands: "r7 r1 b2 | g1 | b1 b3 b4", top: "r5",
			moves: "play r7 1", want: "counts 1 2 3; turn 1; hand r1 b2",
		},
		{
			name: "a 0 passes every hand on", rules: "+seven-zero", hands: "r0 r1 b2 | g1 | b1 b3 b4", top: "r5",
			moves: "play r0", want: "counts 3 2 1; turn 1",
		},
		{
			name: "play goes on from whoever jumps in", rules: "+jump-in", hands: "r1 b1 b2 | g1 g3 | r1 b3 b4 | g5 g6", top: "r5",
			moves: "play r1; 2: play r1", want: "counts 2 2 2 2; turn 3",
		},
		{
			name: "draw to match stops at the first playable card", rules: "+draw-to-match", hands: "b1 b2 | g1 g3", top: "r5", draw: "y1 y2 r9 r8",
			moves: "draw", want: "counts 5 2; legal play r9",
		},
		{
			name: "without force play the drawn card may be kept, but no other played", rules: "-force-play", hands: "r1 b2 | g1 g3", top: "r5", draw: "r9",
			moves: "draw", want: "legal play r9, pass",
		},
		{
			name: "a free Wild Draw Four is simply drawn for", rules: "+free-wild4", hands: "wild+4 r1 b2 | g1 g3", top: "r5",
			moves: "play wild+4 g", want: "counts 2 6; turn 0",
		},
		{
			name: "accepting a stack draws the total", rules: "+stacking", hands: "r+2 b+2 r1 | g+2 g3", top: "r5",
			moves: "r+2; g+2; accept", want: "counts 6 1; turn 1; owed 0",
		},
		{
			name: "only the first Wild Draw Four can be challenged", rules: "+stacking", hands: "wild+4 wild+4 r1 | wild+4 g3", top: "r5",
			moves: "wild+4 g; wild+4 b", want: "owed 8; legal accept, play wild+4 r, play wild+4 y, play wild+4 g, play wild+4 b",
		},
		{
			name: "a second Wild Draw Four with no answer is drawn for at once", rules: "+stacking", hands: "wild+4 r1 | wild+4 g3", top: "r5",
			moves: "wild+4 g; wild+4 b", want: "counts 9 1; turn 1",
		},
		{
			name: "a last card on a stack is drawn for in full", rules: "+stacking", hands: "r+2 b+2 | g+2", top: "r5",
			moves: "r+2; g+2", want: "counts 5 0; winners 1",
		},
		{
			name: "every 7 names a seat", rules: "+seven-zero", hands: "r7 b1 | g1 | g2", top: "r5",
			moves: "r7 0", want: "refused seat 1 or 2; legal play r7 1, play r7 2, draw",
		},
		{
			name: "a last 7 simply wins", rules: "+seven-zero", hands: "r7 | g1 g2", top: "r5",
			moves: "r7 1", want: "counts 0 2; winners 0",
		},
		{
			name: "a last 0 simply wins", rules: "+seven-zero", hands: "r0 | g1 g2", top: "r5",
			moves: "r0", want: "counts 0 2; winners 0",
		},
		{
			name: "a 0 passes hands the way that play goes", rules: "+seven-zero", hands: "rrev r1 b2 | g1 | r0 b3 b4 b5", top: "r5",
			moves: "rrev; r0", want: "counts 1 3 2; turn 1",
		},
		{
			name: "a hand received needs no call", rules: "official +seven-zero", hands: "r7 r1 | g1", top: "r5",
			moves: "r7 1; catch", want: "refused nobody; counts 1 1",
		},
		{
			name: "a card that jumps in takes effect", rules: "+jump-in", hands: "rskip b1 | g1 | g2 | rskip b3", top: "r5",
			moves: "rskip; 3: rskip", want: "turn 1; counts 1 1 1 1",
		},
		{
			name: "only the very same card jumps in", rules: "+jump-in", hands: "r1 | g1 | r4 b5", top: "r5",
			moves: "2: b5", want: "refused another red 5; actors 0",
		},
		{
			name: "a wild card never jumps in", rules: "+jump-in", hands: "wild r1 | g1 | wild b1", top: "r5",
			moves: "wild g; 2: wild b", want: "refused not your turn",
		},
		{
			name: "nobody jumps in on a drawn card", rules: "+jump-in", hands: "b1 | r5 g1", top: "r5", draw: "r9",
			moves: "draw; 1: r5", want: "refused not your turn",
		},
		{
			name: "nobody jumps in on a penalty", rules: "+jump-in +stacking", hands: "r+2 b1 | g+2 g1 | r+2 b2", top: "r5",
			moves: "r+2; 2: r+2", want: "refused not your turn",
		},
		{
			name: "nobody jumps in on an exchange", rules: "+jump-in", hands: "bskip b1 | r1 | r5 b2", top: "r5",
			moves: "exchange bskip; 2: r5", want: "refused not your turn",
		},
		{
			name: "drawing to match stops when the cards run out", rules: "+draw-to-match", hands: "b1 | g1", top: "r5", draw: "y1 y2", short: true,
			moves: "draw", want: "counts 3 1; turn 1",
		},
		{
			name: "a free Wild Draw Four that is drawn must be played", rules: "+free-wild4", hands: "r1 b2 | g1", top: "r5", draw: "wild+4",
			moves: "draw; pass", want: "refused must play",
		},
		{
			name: "without exchange there is only drawing", rules: "-exchange", hands: "bskip b1 | r1", top: "r5",
			moves: "exchange bskip", want: "refused no exchanges; legal draw",
		},
	})
}

func TestMatches(t *testing.T) {
	checkAll(t, []position{
		{
			name: "the next hand is dealt, and the first seat moves round", target: 100, hands: "r1 | wild g9 | b1", top: "r5",
			moves: "r1", want: "scores 60 0 0; counts 7 7 7; turn 1; pile 86; winners ",
		},
		{
			name: "reaching the target ends it", target: 60, hands: "r1 | wild g9 | b1", top: "r5",
			moves: "r1", want: "scores 60 0 0; winners 0; actors ",
		},
		{
			name: "a dead hand scores nothing, and the match goes on", target: 100, hands: "b9 | g1", top: "r5", short: true,
			moves: "pass; pass", want: "scores 0 0; counts 7 7",
		},
	})
}

func TestAChallengeShowsTheHandThatIsJudged(t *testing.T) {
	_, events, _ := position{rules: "official", hands: "wild+4 b1 | g1", top: "y5", moves: "wild+4 g; catch; challenge"}.play(t)
	if e := events[3]; e.Kind != Challenged || e.Bluff || e.Cards != CardsOf(Of(Blue, 1)) {
		t.Errorf("got %+v, want an honest blue 1 without the cards drawn for the catch", e)
	}
}
