package uno

import (
	"reflect"
	"testing"
)

func TestParlourRules(t *testing.T) {
	checkAll(t, []position{
		{
			name: "a card must match colour, number or symbol", hands: "r1 b5 g2 gskip | g1 g3", top: "r5",
			want: "legal play r1, play b5, draw",
		},
		{
			name: "a card that does not match is refused", hands: "r1 g2 b3 | g1 g3", top: "r5",
			moves: "play g2", want: "refused; counts 3 2; turn 0",
		},
		{
			name: "with two players Reverse means play again", hands: "rrev r1 b2 | g1 g3", top: "r5",
			moves: "play rrev", want: "turn 0",
		},
		{
			name: "with three players Reverse turns the direction", hands: "rrev r1 b2 | g1 g3 | b1 b3", top: "r5",
			moves: "play rrev", want: "turn 2; direction -1",
		},
		{
			name: "Draw Two costs two cards and the turn", hands: "r+2 r1 b2 | g1 g3", top: "r5",
			moves: "play r+2", want: "counts 2 4; turn 0",
		},
		{
			name: "a drawn card that can be played is the only move", hands: "r1 b2 | g1 g3", top: "r5", draw: "r9",
			moves: "draw", want: "legal play r9",
		},
		{
			name: "nobody is forced to bluff", hands: "r1 b2 | g1 g3", top: "r5", draw: "wild+4",
			moves: "draw", want: "legal play wild+4 r, play wild+4 y, play wild+4 g, play wild+4 b, pass",
		},
		{
			name: "an unplayable drawn card ends the turn", hands: "r1 b2 | g1 g3", top: "r5",
			moves: "draw", want: "counts 3 2; turn 1",
		},
		{
			name: "the named colour applies", hands: "wild r1 b2 | g1 b3", top: "r5",
			moves: "play wild b", want: "colour b; legal play b3, draw",
		},
		{
			name: "an accepted Wild Draw Four costs exactly four and keeps its colour", hands: "wild+4 b1 b2 | g1 g3", top: "r5",
			moves: "play wild+4 g; accept", want: "counts 2 6; colour g; turn 0",
		},
		{
			name: "a caught bluffer draws six", hands: "wild+4 r1 b2 | g1 g3", top: "r5",
			moves: "play wild+4 g; challenge", want: "counts 8 2; colour g; turn 1",
		},
		{
			name: "a number match makes it a bluff", hands: "wild+4 b5 b2 | g1 g3", top: "r5",
			moves: "play wild+4 g; challenge", want: "counts 8 2; turn 1",
		},
		{
			name: "a wrong challenger draws six and loses the turn", hands: "wild+4 b1 b2 | g1 g3", top: "r5",
			moves: "play wild+4 b; challenge", want: "counts 2 8; turn 0",
		},
		{
			name: "a second Wild Draw Four does not make the first a bluff", hands: "wild+4 wild+4 b2 | g1 g3", top: "r5",
			moves: "play wild+4 r; challenge", want: "counts 2 8; turn 0",
		},
		{
			name: "a last-card Wild Draw Four is drawn for and scored", hands: "wild+4 | g1 gskip", top: "r5",
			moves: "play wild+4 g", want: "counts 0 6; winners 0; scores 27 0",
		},
		{
			name: "with nothing playable an action card can be offered", hands: "bskip g2 b1 | r1 r9 g3", top: "r5",
			want: "legal exchange bskip, draw",
		},
		{
			name: "the other player chooses which card to give", hands: "bskip g2 b1 | r1 r9 g3", top: "r5",
			moves: "exchange bskip", want: "turn 1; legal give r1, give r9",
		},
		{
			name: "the card received can be played", hands: "bskip g2 b1 | r1 r9 g3", top: "r5",
			moves: "exchange bskip; give r9", want: "turn 0; hand r9 g2 b1; counts 3 3; legal play r9, draw",
		},
		{
			name: "a failed exchange changes nothing and cannot be repeated", hands: "bskip grev b1 | g1 g3", top: "r5",
			moves: "exchange bskip", want: "turn 0; hand bskip grev b1; legal draw",
		},
		{
			name: "no exchange while a card can be played", hands: "bskip wild b1 | r1 g3", top: "r5",
			moves: "exchange bskip", want: "refused; turn 0",
		},
		{
			name: "the opening card is a number", hands: "r1 b2 | g1 g3", draw: "wild+4 gskip wild b7 y1",
			want: "top b7; turn 0",
		},
		{
			name: "a reshuffled wild card has no colour", hands: "b1 b2 | g1 g3", top: "r5", discard: "wild", short: true,
			moves: "draw", want: "top r5; legal play wild r, play wild y, play wild g, play wild b",
		},
		{
			name: "a short pile gives what there is", hands: "r+2 r1 b2 | g1 g3", top: "r5", short: true,
			moves: "play r+2", want: "counts 2 3; turn 0",
		},
		{
			name: "a dead position ends, and the fewest points win", hands: "b9 b8 | g1 g3", top: "r5", short: true,
			moves: "pass; pass", want: "winners 1",
		},
		{
			name: "Skip passes over one of three", hands: "rskip r1 | g1 | b1", top: "r5",
			moves: "rskip", want: "turn 2",
		},
		{
			name: "a held Wild makes it a bluff", hands: "wild+4 wild b2 | g1", top: "r5",
			moves: "wild+4 g; challenge", want: "counts 8 1; turn 1",
		},
		{
			name: "the colour just named is no bluff", hands: "wild+4 g2 | g1", top: "r5",
			moves: "wild+4 g; challenge", want: "counts 1 7; turn 0",
		},
		{
			name: "the bluffer is found when play runs backwards", hands: "rrev b1 | g1 | wild+4 r2", top: "r5",
			moves: "rrev; wild+4 g; challenge", want: "counts 1 1 7; turn 1",
		},
		{
			name: "four cards are owed until the answer", hands: "wild+4 b2 | g1", top: "r5",
			moves: "wild+4 g", want: "owed 4; legal accept, challenge",
		},
		{
			name: "an honest drawn Wild Draw Four must be played", hands: "b1 b2 | g1", top: "r5", draw: "wild+4",
			moves: "draw; pass", want: "refused must play",
		},
		{
			name: "a last-card Draw Two is drawn for and scored", hands: "r+2 | wild", top: "r5",
			moves: "r+2", want: "counts 0 3; scores 52 0",
		},
		{
			name: "an exchange goes to the next player only", hands: "rrev b1 | r1 | bskip", top: "r5",
			moves: "rrev; exchange bskip", want: "turn 1; offer bskip; legal give r1",
		},
		{
			name: "a number cannot be exchanged", hands: "b1 bskip | r1", top: "r5",
			moves: "exchange b1", want: "refused Only a Skip",
		},
		{
			name: "only the colour in play can be given", hands: "b1 bskip | r1 g5", top: "r5",
			moves: "exchange bskip; give g5", want: "refused red cards",
		},
		{
			name: "with nothing to draw a playable card must be played", hands: "r1 b2 | g1", top: "r5", short: true,
			want: "legal play r1",
		},
		{
			name: "equals share a dead position, and nobody scores", hands: "b4 | g1 g3 | y9", top: "r5", short: true,
			moves: "pass; pass; pass", want: "winners 0 1; scores 0 0 0",
		},
		{
			name: "a play breaks a run of passes", hands: "b4 b3 | r1 r2 g9", top: "r5", short: true,
			moves: "pass; r1; draw; r5; r2", want: "counts 2 1; turn 0",
		},
		{
			name: "nobody moves out of turn", hands: "r1 | r2", top: "r5",
			moves: "1: r2", want: "refused not your turn",
		},
	})
}

func TestAHandEndsAtTheMoveLimit(t *testing.T) {
	m := position{hands: "b9 b8 | g1", top: "r5"}.deal(t)
	m.match.moves = MoveLimit - 1
	if err := m.match.Apply(0, Move{Action: Draw}); err != nil {
		t.Fatal(err)
	}
	if v := m.View(0); !v.Over() || !reflect.DeepEqual(v.Winners, []int{1}) || v.Scores[1] != 0 {
		t.Errorf("winners %v with scores %v, want seat 1 with none", v.Winners, v.Scores)
	}
}

func TestAKeptCardLooksLikeAnUnplayableOne(t *testing.T) {
	seen := func(p position) []Event {
		_, events, _ := p.play(t)
		for i := range events {
			events[i] = Witness(1, events[i])
		}
		return events
	}
	kept := seen(position{rules: "official", hands: "r1 | g1", top: "r5", draw: "r2", moves: "draw; pass"})
	unplayable := seen(position{hands: "r1 | g1", top: "r5", draw: "b2", moves: "draw"})
	if len(kept) != 2 || !reflect.DeepEqual(kept, unplayable) {
		t.Errorf("a kept card shows as %+v, an unplayable one as %+v", kept, unplayable)
	}
}

func TestOnlyTheChallengerIsShownTheHand(t *testing.T) {
	_, events, _ := position{hands: "wild+4 b1 b2 | g1 | g2", top: "r5", moves: "wild+4 g; challenge"}.play(t)
	for seat, want := range []int{0, 2, 0} {
		if e := Witness(seat, events[1]); e.Kind != Challenged || e.Cards.Len() != want {
			t.Errorf("seat %d sees %+v, want a challenge with %d cards", seat, e, want)
		}
	}
}
