package table_test

import (
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/table"
)

func (t test) browser(name string) table.Visitor {
	v := t.visitor(name)
	v.Sleeps = true
	return v
}

func (t test) byBrowser(c *table.Conn, name string) *table.Conn {
	t.Helper()
	conn, err := t.browser(name).Join(state(c).Code, name, false)
	t.must(err)
	return conn
}

func TestSomebodyWhoDozesIsDealtInForAWhile(t *testing.T) {
	for asleep, want := range map[time.Duration]string{table.Doze - time.Second: "[Ada (you, host) Bo (away)]", table.Doze + time.Second: "[Ada (you, host)]"} {
		aloneInHouse(t, func(t test) {
			ada := t.lobby("sticks", nil, "Ada")[0]
			t.byBrowser(ada, "Bo").Leave(false)
			pass(asleep)
			t.hears(ada, "Bo has come to the table. Bo is away.")
			if t.must(t.play(ada, "start")); roll(ada) != want {
				t.Errorf("after %v the table has %s, want %s", asleep, roll(ada), want)
			}
		})
	}
}

func TestAHostWhoDozesKeepsNobodyWaitingAndIsHostAgain(t *testing.T) {
	inHouse(t, func(t test) {
		ada, err := t.open("sticks", nil, t.browser("Ada"))
		t.must(err)
		bo := t.join(ada, "Bo")
		if ada.Leave(false); !state(bo).MayStart() {
			t.Errorf("the table has %s", roll(bo))
		}
		if t.byBrowser(bo, "Ada"); state(bo).MayStart() {
			t.Errorf("the table has %s", roll(bo))
		}
	})
}

func TestAReloadIsNoNews(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("sticks", nil, "Ada")[0]
		before := t.byBrowser(ada, "Bo")
		after := t.byBrowser(ada, "Bo")
		before.Leave(false)
		t.hears(ada, "Bo has come to the table.")
		t.hears(after, "")
	})
}

func TestATableOutlastsASleepBetweenGames(t *testing.T) {
	inHouse(t, func(t test) {
		ada, err := t.open("hangman", game.Values{"lives": "1"}, t.browser("Ada"))
		t.must(err)
		t.must(t.play(ada, "start"))
		t.must(t.play(ada, "guess no such word"))
		ada.Leave(false)
		pass(time.Hour)
		t.must(t.byBrowser(ada, "Ada").Again())
	})
}

func TestABrowsersOldestSeatMakesRoomForANewOne(t *testing.T) {
	inHouse(t, func(t test) {
		var conns []*table.Conn
		for range table.TablesAPlayer {
			conn, err := t.open("sticks", nil, t.browser("Ada"))
			t.must(err)
			conns = append(conns, conn)
		}
		_, err := t.open("sticks", nil, t.browser("Ada"))
		t.refuses(err, "which is the limit")
		conns[1].Leave(false)
		conns[2].Leave(false)
		_, err = t.open("sticks", nil, t.browser("Ada"))
		if t.must(err); t.browser("Ada").HasSeat(state(conns[1]).Code) || !t.browser("Ada").HasSeat(state(conns[2]).Code) {
			t.Error("the wrong seat was given up")
		}
	})
}

func TestAtAFullTableABrowserTakesThePlaceOfSomebodyLongGone(t *testing.T) {
	for gone, want := range map[time.Duration]string{time.Second: "[Ada (you, host) Bo (away) Cy (watching)]", table.Doze + time.Second: "[Ada (you, host) Cy]"} {
		aloneInHouse(t, func(t test) {
			ada := t.lobby("sticks", nil, "Ada")[0]
			t.byBrowser(ada, "Bo").Leave(false)
			pass(gone)
			if t.byBrowser(ada, "Cy"); roll(ada) != want {
				t.Errorf("after %v the table has %s, want %s", gone, roll(ada), want)
			}
		})
	}
}
