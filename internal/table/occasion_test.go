package table_test

import (
	"fmt"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/match"
	"parlour/internal/table"
)

// party deals one at home, as a terminal would.
func (t test) party(previous []byte) *match.Match {
	t.Helper()
	kind, err := t.Specs.Find("party")
	t.must(err)
	dealer, err := match.NewDealer(kind, game.Values{"rounds": "2"})
	t.must(err)
	deal, err := dealer.Deal(game.Draw{Random: t.Luck(), Previous: previous})
	t.must(err)
	m, err := match.New(t.Context(), match.Env{Owner: t.Store.Local("Pat"), Luck: t.Luck}, deal, []string{"Pat"}, false)
	t.must(err)
	return m
}

func (t test) call(m *match.Match, moves ...string) {
	t.Helper()
	for _, move := range moves {
		t.must(m.Play(t.Context(), 0, move, match.Anytime))
	}
	pass(time.Second)
}

func (t test) invite(m *match.Match) *table.Conn {
	t.Helper()
	code, err := t.visitor("Pat").Invite(t.Context(), t.Store.Local("Pat"), m.Status().ID, "Pat")
	t.must(err)
	host, err := t.visitor("Pat").Join(code, "Pat", false)
	t.must(err)
	return host
}

func book(c *table.Conn) bingo.View { return look(c).Frame.View.(bingo.View) }

func TestPhonesAndTheCallerPlayOneSavedGameThroughARestart(t *testing.T) {
	inHouse(t, func(t test) {
		caller := t.party(nil)
		t.call(caller, "roll")
		host := t.invite(caller)
		ann, bo := t.join(host, "Ann"), t.join(host, "Bo")
		t.must(t.do(host, "rename Bo to Bob"))
		t.must(t.play(ann, "daub "+book(ann).Own.Card[0][0]))
		t.must(t.play(bo, "claim"))
		t.refuses(t.play(bo, game.Join("Rude")), "Only the host")
		t.must(caller.Play(t.Context(), 0, "roll", 1)) // What the phones have done meanwhile does not spoil it.
		pass(20 * time.Millisecond)
		f := caller.Frame(0, 0)
		if got := fmt.Sprint(f.Seats, len(book(ann).Called), book(bo).Own.Number, caller.Status().Reloads); got != "[{Pat me false} {Ann guest false} {Bob guest false}] 2 1002 0" {
			t.Errorf("got %s", got)
		}
		t.hears(bo, "Bo is now called Bob.")

		before := fmt.Sprint(*book(ann).Own)
		t = t.restart()
		if ann = t.join(host, "Ann"); fmt.Sprint(*book(ann).Own) != before || t.invite(caller).Code != host.Code {
			t.Errorf("after a restart Ann has %v", book(ann).Own)
		}
	})
}

func TestTheTableOfAnOccasionDealsNothingAndFollowsItsOwner(t *testing.T) {
	inHouse(t, func(t test) {
		caller := t.party(nil)
		host := t.invite(caller)
		ann, bo := t.join(host, "Ann"), t.join(host, "Bo")
		for _, order := range []string{"next", "pause", "host Ann"} {
			t.refuses(t.do(host, order), "The caller runs this game")
		}
		bo.Leave(false)
		t.call(caller, "roll", "end")
		t.refuses(ann.Again(), "The caller runs this game")
		if s := state(ann); s.Stage != table.Over || s.Games != 0 || s.MayAskAgain() || len(t.history("Ann")) > 0 {
			t.Errorf("after the end the table is %+v", s)
		}

		again := t.party(caller.Previous())
		t.call(again, "roll", "roll")
		if bo = t.join(host, "Bo"); len(book(ann).Called) != 2 || book(ann).Own == nil || book(bo).Own == nil || t.visitor("Pat").DoorTo(again.Status().ID) != host.Code {
			t.Errorf("in the next game Ann sees %+v", book(ann))
		}
		t.must(t.do(host, "end"))
		if t.call(again, "roll"); state(ann).Stage != table.Closed || len(t.savedTables()) > 0 || !again.Status().Saved {
			t.Errorf("the table is %s", state(ann).Stage)
		}
	})
}

func TestForgettingAnOccasionClosesItsTable(t *testing.T) {
	inHouse(t, func(t test) {
		caller := t.party(nil)
		ann := t.join(t.invite(caller), "Ann")
		t.must(t.Store.Local("Pat").Forget(t.Context(), caller.Status().ID))
		if pass(time.Second); state(ann).Stage != table.Closed {
			t.Errorf("the table is %s", state(ann).Stage)
		}
	})
}

func TestACrowdIsNotToldOfItself(t *testing.T) {
	inHouse(t, func(t test) {
		names := []string{"Ada"}
		for i := range 44 {
			names = append(names, fmt.Sprint("P", i))
		}
		conns := t.started("bingo", game.Values{"marking": "self"}, names...)
		ada, one, changed := conns[0], conns[1], conns[1].Changed()
		t.join(ada, "Late").Leave(false)
		t.must(t.play(conns[2], "daub "+book(conns[2]).Own.Card[0][0]))
		select {
		case <-changed:
			t.Error("one of many was woken")
		default:
		}
		t.has(one, "[Ada (host) P0 (you) Many more are here.]")
		if t.hears(ada, ""); len(state(ada).People) != 46 {
			t.Errorf("the host sees %d people", len(state(ada).People))
		}
		if pass(time.Hour); len(t.history("Ada")) != 1 || len(t.history("P0")) != 0 {
			t.Error("only the host is to keep a crowd's game")
		}
	})
}
