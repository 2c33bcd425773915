package table_test

import (
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/table"
)

func bingoView(c *table.Conn) bingo.View { return look(c).Frame.View.(bingo.View) }

func (t test) bingoForTen() []*table.Conn {
	t.Helper()
	return t.started("bingo", game.Values{"kind": "75", "pattern": "full", "delay": "1"}, strings.Fields("a b c d e f g h i j")...)
}

func TestWrongClaimsNeverDelayABall(t *testing.T) {
	inHouse(t, func(t test) {
		conns, began := t.bingoForTen(), time.Now()
		const tick = 100 * time.Millisecond
		pass(time.Second)
		for _, c := range conns {
			t.must(t.play(c, "claim"))
			for range 8 {
				if pass(tick); len(bingoView(c).Called) != int(time.Since(began)/time.Second) {
					t.Fatalf("after %v there have been %d balls", time.Since(began), len(bingoView(c).Called))
				}
			}
		}
	})
}

func TestTheFirstGoodClaimLeavesTheOthersAFullDelayToShareIt(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.bingoForTen()
		var full, others []*table.Conn
		for len(full) < 2 {
			pass(time.Second)
			full, others = nil, nil
			for _, c := range conns {
				if bingoView(c).Own.Wins() {
					full = append(full, c)
				} else {
					others = append(others, c)
				}
			}
		}
		balls := len(bingoView(full[0]).Called)
		pass(800 * time.Millisecond)
		t.must(t.play(full[0], "claim"))
		pass(800 * time.Millisecond)
		t.must(t.play(others[0], "claim"))
		t.must(t.play(full[1], "claim"))
		t.movesAfter(full[0], 200*time.Millisecond)
		if v := bingoView(full[0]); !v.Over() || len(v.Called) != balls || !v.Won() || !bingoView(full[1]).Won() {
			t.Errorf("it stands at %+v, want two winners after %d balls", v, balls)
		}
	})
}
