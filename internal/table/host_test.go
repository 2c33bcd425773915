package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/table"
)

func TestOnlyTheHostGivesOrders(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("uno", nil, "Ada", "Bo", "Cy")
		di := t.watch(conns[0], "Di")
		glance, err := t.visitor("Ada").Glance(di.Code, false)
		t.must(err)
		news(conns[0])
		for _, line := range []string{
			"next", "pause", "continue", "end", "remove Cy", "ban Cy", "unban Cy", "rename Cy to Sy", "host Cy", "lock", "unlock", "names friendly", "reactions off",
		} {
			t.refuses(t.do(conns[1], line), "Only the host, Ada, can do that.")
			t.refuses(t.do(di, line), "Only the host, Ada, can do that.")
			t.refuses(t.do(glance, line), "watching")
		}
		if t.hears(conns[0], ""); state(di).Controls() != nil || state(conns[1]).ControlsOver("Cy") != nil {
			t.Error("somebody else is offered the host's controls")
		}
	})
}

func TestOrdersThatMakeNoSenseAreRefusedWithTheCause(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", nil, "Ada", "Bo", "Cy")
		t.watch(conns[0], "Di")
		conns[2].Leave(false)
		for line, want := range map[string]string{
			"pause": "has not begun", "end": "has not begun", "remove": "Say whom", "ban Zed": `called "Zed"`, "remove ada": "That is you",
			"unban Bo": "is banned", "host Cy": "is away", "names": "names friendly", "reactions maybe": "reactions on",
			"rename Bo": "Give a new name", "rename Bo to \u3164": "can be seen", "rename Bo to ADA": "is taken", "rename Bo to computer": "is taken",
			"rename Zed to Bob": `called "Zed"`,
		} {
			t.refuses(t.do(conns[0], line), want)
		}
	})
}

func TestTheNextGameKeepsTheCodeAndThePeopleAndEachGamesOptions(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", friends, "Ada", "The caller")
		ada, bo := conns[0], conns[1]
		next := func(name string, options game.Values) error {
			return ada.Do(table.Order{Verb: table.Next, Game: t.kind(name), Options: options})
		}
		t.refuses(next("uno", nil), "not over yet")
		t.finish(conns, true)
		t.refuses(next("uno", game.Values{"rules": "mine"}), "--rules takes")
		t.must(next("uno", game.Values{"rules": "official"}))
		t.refuses(bo.Play(t.Context(), 1, "a", 2), "has not begun")
		if s := state(bo); s.Stage != table.Waiting || s.Game != "uno" || s.Options["rules"] != "official" || s.Code != ada.Code || look(bo).Frame.View != nil {
			t.Fatalf("the table is %+v", s)
		}
		t.must(next("bingo", nil))
		t.has(bo, "[Ada (host) The caller 2 (you)]")
		t.must(next("hangman", game.Values{"lives": "3"}))
		t.refuses(bo.Again(), "Only Ada can start")
		t.must(ada.Again())
		if s := state(bo); s.Stage != table.Playing || s.Options["setter"] != "person" || s.Options["lives"] != "3" || ada.OptionsOf(t.kind("uno"))["rules"] != "official" {
			t.Errorf("the table is %+v", s)
		}
	})
}

func TestTheNextGameMustHaveRoomForEverybody(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("bingo", nil, strings.Split("ABCDEFGHIJK", "")...)[0]
		t.refuses(ada.Do(table.Order{Verb: table.Next, Game: t.kind("uno")}), "room for 10 people, and there are 11 here")
	})
}

func TestThoseWhoAreAwayCannotOverfillTheNextGame(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("bingo", nil, strings.Split("ABCDEFGHIJK", "")...)
		conns[5].Leave(false)
		t.must(conns[0].Do(table.Order{Verb: table.Next, Game: t.kind("uno")}))
		late := t.join(conns[0], "F")
		if t.must(t.play(conns[0], "start")); len(look(late).Frame.Seats) != 10 || look(late).Frame.Seat != game.Onlooker {
			t.Errorf("the table has %s", roll(late))
		}
	})
}

func TestSomebodyWhoIsRemovedIsToldNoMoreAndMayComeBackToTheirSeat(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", game.Values{"pack": "phrases", "timer": "0"}, "Ada", "Bo")
		ada, bo := conns[0], conns[1]
		t.must(t.play(ada, "z"))
		t.must(t.do(ada, "remove bo"))
		t.movesAfter(ada, time.Second)
		t.hears(ada, "The host has removed Bo.")
		t.hears(bo, "The host has removed you from this table.")
		if s := look(bo); s.State.Stage != table.Closed || s.Frame.View != nil || len(s.State.People) > 0 || bo.Wait(t.Context()) != nil {
			t.Errorf("Bo is still told %+v", s)
		}
		t.refuses(t.play(bo, "e"), "removed")
		t.refuses(t.do(bo, "react clap"), "removed")
		_, err := t.browser("Bo").Rejoin(ada.Code, "Bo", true)
		t.refuses(err, "removed")

		t.must(t.do(ada, "lock"))
		t.turnsAway(t.visitor("Bo"), ada, "locked")
		t.must(t.do(ada, "unlock"))
		bo = t.join(ada, "Bo")
		t.must(t.play(ada, "q"))
		bo.Leave(false)
		if got := state(ada).Stalled().String(); got != "To go on without Bo, remove them." {
			t.Errorf("the host is told %q", got)
		}
		bo = t.join(ada, "Bo")
		if pass(time.Hour); look(bo).Frame.Seat != 1 || moves(bo) != 3 || !state(bo).Deadline.IsZero() {
			t.Errorf("Bo has seat %d after %d moves", look(bo).Frame.Seat, moves(bo))
		}
	})
}

func TestABanKeepsOutAKeyOrAGuestsName(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("bingo", nil, "Ada", "Bo")[0]
		guest := func(key, name string) error {
			_, err := table.Visitor{House: t.House, Key: key, Guest: true}.Join(ada.Code, name, true)
			return err
		}
		t.must(guest("1", "Gus"))
		news(ada)
		t.must(t.do(ada, "ban Bo"))
		t.must(t.do(ada, "ban Gus"))
		if said := news(ada); !strings.Contains(said, "Bo is banned.") || !strings.Contains(said, "lock the table") {
			t.Errorf("the host is told %q", said)
		}
		t.turnsAway(t.visitor("Bo"), ada, "banned")
		_, err := t.visitor("Bo").Glance(ada.Code, true)
		t.refuses(err, "banned")
		t.refuses(guest("2", "GUS"), "banned")
		if cy := t.join(ada, "Cy"); !slices.Equal(state(ada).Banned, []string{"Bo", "Gus"}) || state(cy).Banned != nil {
			t.Errorf("the host is told of %q, and Cy of %q", state(ada).Banned, state(cy).Banned)
		}
		t.must(t.do(ada, "unban bo"))
		t.has(t.join(ada, "Bo"), "[Ada (host) Cy Bo (you)]")
	})
}

func TestALockKeepsOutOnlyNewcomers(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", friends, "Ada", "Bo")
		di := t.watch(conns[0], "Di")
		t.must(t.do(conns[0], "lock"))
		t.finish(conns, true)
		conns[1].Leave(false)
		di.Leave(false)
		t.turnsAway(t.visitor("Cy"), conns[0], "locked")
		t.watch(conns[0], "Di")
		t.has(t.join(conns[0], "Bo"), "[Ada (host) Bo (you) Di (watching)]")
	})
}

func TestANewNameReachesTheGameAndOutlastsLeaving(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("uno", game.Values{"seats": "3"}, "Ada", "Mary", "Mary Ann")
		ada := conns[0]
		for _, line := range []string{"rename Mary Ann Little Mo", "rename mary to Ann (host)", `rename "Little Mo" "Big Mo"`} {
			t.must(t.do(ada, line))
		}
		t.hears(conns[1], "Mary Ann is now called Little Mo. Mary is now called Ann host. Little Mo is now called Big Mo.")
		if seats := look(ada).Frame.Seats; seats[1].Name != "Ann host" || seats[2].Name != "Big Mo" {
			t.Errorf("the seats are %v", seats)
		}
		t.must(t.do(ada, "end"))
		conns[1].Leave(true)
		t.has(t.join(ada, "Mary"), "[Ada (host) Big Mo Ann host (you)]")
	})
}

func TestNamesThatLookAlikeAreNumbered(t *testing.T) {
	inHouse(t, func(t test) {
		t.has(t.lobby("bingo", nil, "h", "h\u200d", "\u200d\u3164", "Н", "h\u2060\u200d")[0], "[h (you, host) h 2 Guest Н h 3]")
	})
}

func TestAPauseStopsMovesTheClockAndTheNextGame(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", game.Values{"setter": "person", "timer": "30"}, "Ada", "Bo")
		ada, bo := conns[0], conns[1]
		pass(15 * time.Second)
		t.refuses(t.do(ada, "continue"), "not paused")
		t.must(t.do(ada, "pause"))
		t.refuses(t.play(conns[state(ada).Awaited], "secret owl"), "paused")
		if pass(time.Hour); moves(ada) != 0 || !state(bo).Paused || !state(bo).Deadline.IsZero() {
			t.Fatalf("it stands at %+v", state(bo))
		}
		t.must(t.do(ada, "continue"))
		if left := state(bo).TimeLeft(); left != 30*time.Second {
			t.Errorf("the turn has %v left", left)
		}
		t.finish(conns, true)
		t.must(bo.Again())
		t.must(t.do(ada, "pause"))
		if pass(time.Hour); state(ada).Stage != table.Over {
			t.Fatal("another game has begun")
		}
		t.must(t.do(ada, "continue"))
		if pass(table.RematchWait); state(ada).Stage != table.Playing {
			t.Error("no other game has begun")
		}
	})
}

func TestAPauseHoldsTheCallerAndLeavesNoLegalMove(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		pass(7 * time.Second)
		t.must(t.do(ada, "pause"))
		if pass(time.Hour); moves(ada) != 1 || look(ada).Frame.Legal != nil {
			t.Fatalf("after %d moves Ada may %q", moves(ada), look(ada).Frame.Legal)
		}
		t.must(t.do(ada, "continue"))
		t.movesAfter(ada, 4*time.Second)
	})
}

func TestAGameThatIsEndedEarlyCountsForNothing(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("uno", nil, "Ada", "Bo")
		pass(10 * time.Second)
		t.must(t.do(conns[0], "end"))
		pass(time.Hour)
		if s := state(conns[1]); s.Stage != table.Waiting || s.Games != 0 || len(t.history("Bo")) != 0 || t.savedTables()[0].Playing != "" {
			t.Errorf("the table is %+v, and Bo's history %v", s, t.history("Bo"))
		}
		t.must(t.play(conns[0], "start"))
	})
}

func TestSomebodyStandsInForAHostWhoIsAwayButCannotTakeTheTable(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("bingo", nil, "Ada", "Bo", "Cy")
		bo, cy := conns[1], conns[2]
		t.watch(bo, "Di")
		t.watch(bo, "Eve")
		t.must(t.do(conns[0], "ban Di"))
		t.must(t.do(conns[0], "lock"))
		conns[0].Leave(false)
		t.refuses(t.do(bo, "unban Di"), "only standing in")
		t.refuses(t.do(bo, "unlock"), "only standing in")
		t.refuses(t.do(bo, "host Eve"), "only standing in")
		t.must(t.do(bo, "ban Eve"))
		t.must(t.do(bo, "unban Eve"))
		t.refuses(t.do(bo, "ban Ada"), "only standing in")
		t.refuses(t.do(bo, "rename Ada to Mud"), "only standing in")
		t.must(t.do(bo, "remove Ada"))
		t.must(t.do(bo, "host Cy"))
		t.has(bo, "[Bo (you) Cy (host)]")
		news(cy)
		ada := t.join(bo, "Ada")
		t.has(ada, "[Bo Cy Ada (you, host)]")
		t.hears(cy, "Ada has come to the table. Ada is the host again.")
		t.must(t.do(ada, "host Cy"))
		t.hears(cy, "You are the host now.")
		t.refuses(t.do(ada, "unlock"), "Only the host, Cy")
		news(bo)
		cy.Leave(true)
		t.hears(bo, "Cy has left the table. You are the host now.")
		t.has(t.join(bo, "Cy"), "[Bo (host) Ada Cy (you)]")
	})
}

func (t test) hosted(name string, values game.Values, how table.Opening) *table.Conn {
	t.Helper()
	c, err := t.visitor("Teacher").Open(t.kind(name), values, "Teacher", how)
	t.must(err)
	return c
}

func TestAHostWithNoSeatKeepsTheTableThroughALostConnection(t *testing.T) {
	inHouse(t, func(t test) {
		host := t.hosted("hangman", friends, table.Opening{HostOnly: true})
		t.refuses(t.play(host, "start"), "needs 2 people")
		conns := []*table.Conn{t.join(host, "Ada"), t.join(host, "Bo")}
		host.Leave(false)
		t.refuses(t.play(conns[0], "start"), "Only Teacher")
		host = t.join(host, "Teacher")
		t.must(t.play(host, "start"))
		t.has(conns[0], "[Teacher (host, not playing) Ada (you) Bo]")
		host.Leave(false)
		t.finish(conns, true)
		t.refuses(t.do(conns[0], "lock"), "Only the host, Teacher")
		t.must(conns[0].Again())
		t.must(conns[1].Again())
		t.finish(conns, true)
		host = t.join(host, "Teacher")
		t.must(conns[0].Again())
		if pass(time.Hour); state(host).Stage != table.Over {
			t.Fatal("one player has begun another game over the host's head")
		}
		if t.must(host.Again()); state(host).Stage != table.Playing || len(look(host).Frame.Seats) != 2 || len(t.history("Teacher")) > 0 {
			t.Errorf("the table is %+v", state(host))
		}
		t.must(t.do(host, "host Bo"))
		t.has(host, "[Ada Bo (host) Teacher (watching)]")
		t.must(t.do(conns[1], "host Teacher"))
		t.has(host, "[Ada Bo Teacher (you, host, not playing)]")
	})
}

func TestFriendlyNamesHideTypedOnesUntilTheyAreTurnedOff(t *testing.T) {
	inHouse(t, func(t test) {
		host := t.hosted("bingo", nil, table.Opening{HostOnly: true, FriendlyNames: true})
		rude, onlooker := t.join(host, "Rude"), t.watch(host, "Ruder")
		name := state(host).People[1].Name
		t.hears(rude, "At this table you are "+name+". "+state(host).Onlookers[0]+" is watching.")
		t.must(t.play(host, "start"))
		onlooker.Leave(false)
		t.watch(host, "Ruder")
		if all := news(host) + roll(host) + look(host).Frame.Seats[0].Name; strings.Contains(all, "Rude") || len(strings.Fields(name)) != 2 {
			t.Errorf("the host is told %s", all)
		}
		t.must(t.do(host, "names typed"))
		t.has(host, "[Teacher (you, host, not playing) Rude Ruder (watching)]")
		t.must(t.do(host, "names friendly"))
		if all := roll(host) + look(host).Frame.Seats[0].Name; strings.Contains(all, "Rude") {
			t.Errorf("the host is told %s", all)
		}
	})
}

func TestAllThatAHostHasDoneSurvivesARestart(t *testing.T) {
	inHouse(t, func(t test) {
		host := t.hosted("uno", game.Values{"rules": "official"}, table.Opening{HostOnly: true})
		t.must(host.Do(table.Order{Verb: table.Next, Game: t.kind("hangman"), Options: friends}))
		conns := []*table.Conn{t.join(host, "Ada"), t.join(host, "Bo"), t.join(host, "Cy"), t.join(host, "Di")}
		t.must(t.play(host, "start"))
		t.finish(conns, false)
		t.must(host.Again())
		for _, line := range []string{"ban Cy", "remove Di", "rename Bo to Rob", "reactions off", "lock", "pause"} {
			t.must(t.do(host, line))
		}
		before := state(host)

		t = t.restart()
		ada := t.join(host, "Ada")
		t.turnsAway(t.visitor("Cy"), ada, "banned")
		t.turnsAway(t.visitor("Eve"), ada, "locked")
		t.refuses(t.do(ada, "continue"), "Only the host, Teacher")
		t.refuses(t.do(ada, "react clap"), "off")
		t.join(ada, "Bo")
		host = t.join(ada, "Teacher")
		pass(time.Hour)
		if after := state(host); !slices.Equal(after.People, before.People) || !after.Paused || after.Games != 1 || moves(host) != 0 {
			t.Errorf("the table is %+v, and was %+v", after, before)
		}
		t.must(t.do(host, "unlock"))
		if di := t.join(host, "Di"); look(di).Frame.Seat != 3 || look(di).Frame.Seats[1].Name != "Rob" || host.OptionsOf(t.kind("uno"))["rules"] != "official" {
			t.Errorf("Di sees %+v", look(di).Frame.Viewer)
		}
	})
}
