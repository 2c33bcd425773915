package room_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"parlour/internal/cli"
	"parlour/internal/front"
	"parlour/internal/room"
	"parlour/internal/room/roomtest"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

// A test has a house, and a clock that moves only when everything is waiting.
type test struct {
	*testing.T
	*room.House
	folder string
}

func inHouse(t *testing.T, run func(test)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		run(test{t, roomtest.Open(t, folder, cli.Games(wordlist.Packs())), folder})
	})
}

func (t test) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t test) refuses(err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func person(name string) room.Person {
	return room.Person{Key: name, Name: name, WrongCodes: rate.NewLimiter(rate.Every(time.Minute), 2)}
}

func (t test) open(name string, options front.Options, by room.Person) (*room.Place, error) {
	t.Helper()
	g, err := front.Find(t.Games, name+"-table")
	t.must(err)
	all := g.Defaults()
	maps.Copy(all, options)
	return t.OpenTable(g, all, by)
}

// look lets the tables settle, and brings some places up to date.
func (t test) look(places ...*room.Place) {
	t.Helper()
	synctest.Wait()
	for _, p := range places {
		_, err := p.Follow()
		t.must(err)
	}
}

func (t test) pass(d time.Duration, places ...*room.Place) {
	t.Helper()
	<-time.After(d)
	t.look(places...)
}

func (t test) join(p *room.Place, name string) *room.Place {
	t.Helper()
	joined, err := t.Join(p.State.Code, person(name), false)
	t.must(err)
	t.look(joined, p)
	return joined
}

func (t test) lobby(game string, options front.Options, names ...string) []*room.Place {
	t.Helper()
	first, err := t.open(game, options, person(names[0]))
	t.must(err)
	t.look(first)
	places := []*room.Place{first}
	for _, name := range names[1:] {
		places = append(places, t.join(first, name))
	}
	t.look(places...)
	return places
}

func play(p *room.Place, move string) error {
	return p.Round.Play(table.Request{Seat: p.Round.Focus(), Move: move, At: table.Anytime})
}

func (t test) started(game string, options front.Options, names ...string) []*room.Place {
	t.Helper()
	places := t.lobby(game, options, names...)
	t.must(play(places[0], "start"))
	t.look(places...)
	return places
}

func roll(p *room.Place) string { return fmt.Sprint(p.State.Roll()) }

func TestOnlyTheHostStartsAndOnlyWithEnoughPeople(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("hangman", front.Options{"setter": "person"}, "Ada")[0]
		t.refuses(play(ada, "start"), "needs 2 people")
		bo, cy := t.join(ada, "Bo"), t.join(ada, "Cy")
		t.refuses(play(bo, "start"), "Only Ada")
		t.refuses(play(ada, "e"), "has not begun")
		t.refuses(bo.Again(), "has not begun")

		ada.Leave(false)
		if t.look(bo, cy); roll(cy) != "[Ada (away) Bo (host) Cy (you)]" {
			t.Errorf("the table has %s", roll(cy))
		}
		t.must(play(bo, " START "))
		if t.look(bo, cy); roll(cy) != "[Bo Cy (you)]" || cy.Round.Focus() != 1 || len(t.Tables(person("Ada"))) != 0 {
			t.Errorf("the game has %s, and Ada the tables %v", roll(cy), t.Tables(person("Ada")))
		}
	})
}

func TestTheTimerShortensForSomebodyWhoKeepsMissingTurns(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("hangman", front.Options{"timer": "30", "lives": "12", "pack": "phrases"}, "Ada")[0]
		for moves, wait := range []time.Duration{30 * time.Second, 30 * time.Second, room.BriefTurn} {
			if t.pass(wait-time.Millisecond, ada); ada.Round.Moves() != moves {
				t.Fatalf("move %d came early", moves+1)
			}
			if t.pass(time.Millisecond, ada); ada.Round.Moves() != moves+1 {
				t.Fatalf("move %d came late", moves+1)
			}
		}
		t.must(play(ada, "z"))
		if t.look(ada); time.Until(ada.State.Deadline) != 30*time.Second {
			t.Errorf("after a move of her own she has %v", time.Until(ada.State.Deadline))
		}
	})
}

func TestTheComputerFinishesAWholeTurnAndThenTheWholeGame(t *testing.T) {
	inHouse(t, func(t test) {
		places := t.started("uno", front.Options{"with": "call,jump-in,seven-zero", "computer": "hard", "seats": "3"}, "Ada", "Bo")
		places[1].Leave(true)
		if t.pass(time.Hour, places[0]); places[0].State.Stage != room.Over {
			t.Fatalf("after an hour the game has had %d moves and is not over", places[0].Round.Moves())
		}
		for seat, name := range []string{"Ada", "Bo"} {
			player := t.Store.Remote(name)
			history, err := player.History(store.NoLimit)
			t.must(err)
			saved, err := player.Load(history[0].ID)
			t.must(err)
			if totals, _ := player.Totals("uno-table"); len(history) != 1 || !saved.Seats[seat].Own || saved.Seats[1-seat].Own || totals.Games != 1 {
				t.Errorf("%s has the history %+v, the seats %+v and the totals %+v", name, history, saved.Seats, totals)
			}
		}
	})
}

func TestAGameWaitsWhileEverybodyIsAwayAndAtLastCloses(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		watcher, err := t.Join(ada.State.Code, person("Di"), true)
		t.must(err)
		t.pass(9*time.Second, ada)
		ada.Leave(true)
		if t.pass(room.Abandoned-time.Second, watcher); watcher.Round.Moves() != 2 || watcher.State.Stage != room.Playing {
			t.Fatalf("the table is %s after %d moves, want 2 calls", watcher.State.Stage, watcher.Round.Moves())
		}
		t.refuses(play(watcher, "claim"), "watching")
		t.pass(time.Second, watcher)
		if saved, _ := t.Store.Tables(); watcher.State.Stage != room.Closed || len(saved) != 0 || len(t.Tables(person("Ada"))) != 0 {
			t.Errorf("the table is %s, and the store has %v", watcher.State.Stage, saved)
		}
	})
}

func TestARematchSeatsNewcomersAndWaitsOnlySoLong(t *testing.T) {
	inHouse(t, func(t test) {
		places := t.started("hangman", front.Options{"setter": "person"}, "Ada", "Bo")
		ada, bo, cy := places[0], places[1], t.join(places[0], "Cy")
		t.refuses(play(cy, "secret owl"), "watching")
		t.must(play(ada, "secret owl"))
		t.must(play(bo, "guess owl"))
		t.must(bo.Again())
		if t.pass(room.RematchWait-time.Second, bo); bo.State.Rematch().String() != "Waiting for Ada and Cy." {
			t.Errorf("Bo is told %q", bo.State.Rematch())
		}
		t.pass(time.Second, bo, cy)
		t.refuses(play(ada, "e"), "Another game has begun")
		if bo.State.Stage != room.Playing || bo.State.Awaited != 1 || cy.Round.Focus() != 2 {
			t.Errorf("the table is %+v, want Bo to set the word and Cy to have a seat", bo.State)
		}
	})
}

func TestSeatsAndOnlookersAreLimited(t *testing.T) {
	inHouse(t, func(t test) {
		places := t.lobby("uno", nil, strings.Split("a b c d e f g h i j k", " ")...)
		if state := places[10].State; len(state.People) != 10 || !slices.Equal(state.Onlookers, []string{"k"}) || len(places[10].News()) == 0 {
			t.Errorf("the eleventh sees %+v", state)
		}
		var err error
		for i := range room.MostOnlookers {
			_, err = t.Join(places[0].State.Code, person(fmt.Sprint(i)), true)
		}
		t.refuses(err, "limit of 100 people watching")

		for range room.TablesAPlayer - 1 {
			t.lobby("bingo", nil, "a")
		}
		_, err = t.open("bingo", nil, person("a"))
		t.refuses(err, "seats at 5 tables")
		other := t.lobby("bingo", nil, "b")[0].State.Code
		_, err = t.Join(other, person("a"), false)
		t.refuses(err, "such as "+places[0].State.Code)
		t.refuses(t.GiveUp(other, person("a")), "no seat")
		t.must(t.GiveUp(places[0].State.Code, person("a")))
		_, err = t.Join(other, person("a"), false)
		t.must(err)
	})
}

func TestTablesAreLimited(t *testing.T) {
	inHouse(t, func(t test) {
		var opening sync.WaitGroup
		var refused atomic.Int32
		for i := range room.MostTables + 1 {
			opening.Go(func() {
				if _, err := t.open("uno", nil, person(fmt.Sprint(i))); err != nil {
					t.refuses(err, "limit of 1000 tables")
					refused.Add(1)
				}
			})
		}
		if opening.Wait(); refused.Load() != 1 {
			t.Errorf("%d were refused, want 1", refused.Load())
		}
	})
}

func TestWrongCodesAreLimitedButNeverKeepAPlayerFromTheirSeat(t *testing.T) {
	inHouse(t, func(t test) {
		own, other, ada := t.lobby("uno", nil, "Ada")[0].State.Code, t.lobby("uno", nil, "Bo")[0].State.Code, person("Ada")
		join := func(code string) error {
			_, err := t.Join(code, ada, false)
			return err
		}
		t.refuses(join("11111"), "no table has the code")
		t.refuses(join(""), "no table has the code")
		t.refuses(join(other), "too many wrong codes")
		t.must(join(" " + strings.ToLower(own)))
		t.pass(time.Minute)
		t.must(join(other))
	})
}

func TestAPlaceThatNeverLooksHoldsNobodyUp(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", front.Options{"kind": "90"}, "Ada")[0]
		asleep := person("Bo")
		asleep.Changed = make(chan struct{}, 1)
		bo, err := t.Join(ada.State.Code, asleep, true)
		t.must(err)
		for range 200 {
			t.join(ada, "Cy").Leave(true)
		}
		if t.pass(time.Hour, ada, bo); ada.Round.Moves() != 91 || bo.Round.Moves() != 91 || len(bo.News()) > 60 {
			t.Errorf("Ada has seen %d moves and Bo %d, want 90 calls and the end", ada.Round.Moves(), bo.Round.Moves())
		}
	})
}

func TestAPanicClosesOnlyItsOwnTable(t *testing.T) {
	inHouse(t, func(t test) {
		sound := t.started("bingo", nil, "Ada")[0]
		g := t.Games[2].AtTable
		g.Open = func(front.Start) (*front.Round, error) { panic("on purpose") }
		broken := t.lobby("uno", nil, "Ada")[0]
		t.refuses(play(broken, "start"), "closed")
		if t.pass(4*time.Second, sound, broken); broken.State.Stage != room.Closed || sound.Round.Moves() != 1 {
			t.Errorf("the broken table is %s, and the other has had %d moves", broken.State.Stage, sound.Round.Moves())
		}
	})
}

func TestSearchesWaitForThePool(t *testing.T) {
	inHouse(t, func(t test) {
		t.Pool <- struct{}{}
		hard := t.started("uno", front.Options{"computer": "hard", "seats": "2"}, "Ada")[0]
		normal := t.started("uno", nil, "Ada")[0]
		if t.pass(time.Hour, hard, normal); hard.State.Stage != room.Playing || normal.State.Stage != room.Over {
			t.Errorf("with the pool full, hard's table is %s and normal's %s", hard.State.Stage, normal.State.Stage)
		}
		<-t.Pool
		if t.pass(time.Hour, hard); hard.State.Stage != room.Over {
			t.Error("hard did not go on")
		}
	})
}

func TestARestartDropsGuestsAndFilesAGameOnlyOnce(t *testing.T) {
	inHouse(t, func(t test) {
		guest := person("Guest")
		guest.Guest = true
		_, err := t.open("uno", nil, guest)
		t.must(err)
		ada := t.lobby("hangman", front.Options{"lives": "1"}, "Ada")[0]
		_, err = t.Join(ada.State.Code, guest, false)
		t.must(err)
		t.must(play(ada, "start"))
		t.look(ada)
		t.must(play(ada, "guess no such word"))
		t.Stop()

		// As if the server had been killed just before noting that the game was filed.
		saved, err := t.Store.Tables()
		t.must(err)
		for _, table := range saved {
			table.Filed = false
			t.must(t.Store.SaveTable(table))
		}
		t.House = roomtest.Open(t.T, t.folder, t.Games)
		saved, _ = t.Store.Tables()
		history, _ := t.Store.Remote("Ada").History(store.NoLimit)
		if back := t.join(ada, "Ada"); len(saved) != 1 || len(history) != 1 || roll(back) != "[Ada (you)]" || back.State.Stage != room.Over {
			t.Errorf("there are %d tables and %d games filed, and at Ada's table %s", len(saved), len(history), roll(back))
		}
	})
}

func TestTheLobbyTellsEachPersonWhatToDo(t *testing.T) {
	inHouse(t, func(t test) {
		places := t.lobby("uno", front.Options{"seats": "3"}, "Ada", "ada")
		for i, want := range []string{
			"At the table: Ada (you, host), ada 2, Computer (normal). Type start when everybody is here. [start]",
			"At the table: Ada (host), ada 2 (you), Computer (normal). Waiting for Ada to start the game. []",
		} {
			frame := places[i].Round.Look(places[i].Round.Focus())
			lines := frame.Position.Lines(front.Layout{Width: 200})
			if got := fmt.Sprint(lines[len(lines)-1], " ", frame.Position.Prompt(), " ", frame.Legal); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
		t.refuses(places[0].Round.CheckSeat(0), "no seat")
		t.must(play(places[0], "start"))
		t.look(places...)
		t.refuses(places[1].Round.CheckSeat(0), "Your seat is 1")
		if got := t.Tables(person("ada"))[0].Summary().String(); got != "UNO table "+places[0].State.Code+", with Ada" {
			t.Errorf("the table is listed as %q", got)
		}
	})
}

func TestATableClosesWhenItsLastGuestHasGone(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("uno", nil, "Ada")[0]
		t.Forget(person("Ada"))
		t.refuses(play(ada, "draw"), "has closed")
		_, err := t.Join(ada.State.Code, person("Bo"), false)
		t.refuses(err, "no table has the code")
	})
}

func TestPlayGoesOnWhenSavingFailsAndSaysSoOnce(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		t.must(t.Store.Close())
		t.pass(12*time.Second, ada)
		if news := ada.News(); ada.Round.Moves() != 3 || len(news) != 1 || !strings.Contains(news[0].Text.String(), "not being saved") {
			t.Errorf("after %d calls the news is %v", ada.Round.Moves(), news)
		}
	})
}
