package tui_test

import (
	"testing"
	"testing/synctest"

	"parlour/internal/table/tabletest"
)

func TestARemotePlayerDeletesThemselvesOnceTheyHaveConfirmedIt(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {40, 16}} {
		synctest.Test(t, func(t *testing.T) {
			house := tabletest.Open(t, t.TempDir(), specs)
			d := drive(t, scenario{house: house, login: "Ada", game: "hangman"}, size[0], size[1])
			wantKept := func(players int) {
				t.Helper()
				if accounts, err := house.Store.Accounts(t.Context()); err != nil || len(accounts) != players {
					t.Fatalf("got %v (%v), want %d", accounts, err, players)
				}
			}
			d.press("z esc")
			d.want("Continue")
			d.press("up enter")
			d.click("Delete me")
			d.want("Delete you and your games?")
			d.press("enter")
			wantKept(1)

			d.click("Delete me")
			d.press("down")
			d.want("This deletes 1 game and")
			d.press("enter")
			wantKept(0)
			d.want("have been deleted")
			d.wantNo("Continue")
		})
	}
}

func TestAPlayerAtHomeIsNotOfferedDeleting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{data: t.TempDir()}, 80, 24)
		d.click("Settings")
		d.want("Theme")
		d.wantNo("Delete me")
	})
}
