package table_test

import (
	"slices"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

// tamper stops the house, changes its saved tables, and opens it again.
func (t test) tamper(change func(*store.Table)) test {
	t.Helper()
	t.Stop()
	for _, saved := range t.savedTables() {
		change(&saved)
		t.must(t.Store.SaveTable(t.Context(), &saved))
	}
	return t.restart()
}

func TestARestartDropsGuestsAndFilesAGameOnlyOnce(t *testing.T) {
	inHouse(t, func(t test) {
		guest := t.visitor("Guest")
		guest.Guest = true
		_, err := t.open("uno", nil, guest)
		t.must(err)
		ada := t.lobby("hangman", game.Values{"lives": "1"}, "Ada")[0]
		_, err = guest.Join(state(ada).Code, "Guest", false)
		t.must(err)
		t.must(t.play(ada, "start"))
		t.must(t.play(ada, "guess no such word"))

		// As if the server had been killed just before noting that the game was filed.
		t = t.tamper(func(saved *store.Table) { saved.Filed = false })
		saved, history := t.savedTables(), append(t.history("Ada"), t.history("Guest")...)
		if back := t.join(ada, "Ada"); len(saved) != 1 || len(history) != 1 || roll(back) != "[Ada (you, host)]" || state(back).Stage != table.Over {
			t.Errorf("there are %d tables and %d games filed, and at Ada's table %s", len(saved), len(history), roll(back))
		}
	})
}

func TestARestartDoesNotFileAgainAGameThatHasBeenForgotten(t *testing.T) {
	inHouse(t, func(t test) {
		t.must(t.play(t.started("hangman", game.Values{"lives": "1"}, "Ada")[0], "guess no such word"))
		t.must(t.Store.Remote("Ada").Forget(t.Context(), t.history("Ada")[0].ID))
		if history := t.restart().history("Ada"); len(history) != 0 {
			t.Errorf("Ada has %+v", history)
		}
	})
}

func TestATableWhoseGameCannotBeReadIsBackInItsLobby(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("sticks", nil, "Ada")[0]
		for fault, change := range map[string]func(*store.Table){
			"a missing game":      func(saved *store.Table) { saved.Playing = "absent" },
			"the computer's seat": func(saved *store.Table) { saved.Members[0].Seat = 1 },
			"an illegal setup":    func(*store.Table) { t.otherProgram()(`UPDATE games SET setup = '{}'`) },
		} {
			t = t.tamper(change)
			ada = t.join(ada, "Ada")
			if you, _ := state(ada).You(); state(ada).Stage != table.Waiting || you.Seat != game.Onlooker {
				t.Errorf("with %s, the table is %+v", fault, state(ada))
			}
			t.must(t.play(ada, "start"))
		}
	})
}

func TestATableThatThisReleaseCannotOpenIsLeftInTheStore(t *testing.T) {
	inHouse(t, func(t test) {
		t.lobby("sticks", nil, "Ada")
		for name, values := range map[string]game.Values{"chess-table": nil, "uno-table": {"jokers": "2"}, "sticks-table": {"sticks": "99"}} {
			t = t.tamper(func(saved *store.Table) { saved.Game, saved.Options = name, values })
			if seats := t.visitor("Ada").Seats(); len(seats) != 0 || len(t.savedTables()) != 1 {
				t.Errorf("with %s and %v, Ada has %+v and the store %+v", name, values, seats, t.savedTables())
			}
		}
	})
}

func TestATableKeepsTheLanguageOfTheHostWhoChoseItsGame(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("uno", nil, "Ada")[0]
		ada.Language = func() *msg.Language { return msg.Prefer("de") }
		t.must(ada.Do(table.Order{Verb: table.Next, Game: t.kind("hangman")}))

		t = t.restart()
		back := t.join(ada, "Ada") // She now reads English.
		t.must(t.play(back, "start"))
		topic := look(back).Frame.View.(hangman.View).Topic
		if !slices.ContainsFunc(wordlist.Themes("de"), func(p wordlist.Pack) bool { return p.Topic() == topic }) {
			t.Errorf("the word's topic is %q", topic)
		}
	})
}
