package tui_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
)

func TestTheSeatOfSomebodyWhoIsCutOffShowsAsAwayUntilTheyAreBack(t *testing.T) {
	for name, c := range map[string]struct {
		options game.Values
		doing   string
	}{
		"uno":     {game.Values{"seats": "2"}, " is thinking..."},
		"hangman": {nil, " is guessing..."},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				all := gather(t, name, c.options, "Ada", "Bo")
				all[0].press("enter")
				mover, others := all[0], all[1:]
				if !mover.shows("Your turn") {
					mover, others = all[1], company{all[0], all[2]}
				}
				who := mover.player.Name()
				mover.hangUp()
				mover.player.End()
				all.pass(0)
				if screen := others[0].screen(); strings.Count(screen, who+" is away.") != 1 {
					t.Errorf("want to be told once:\n%s", screen)
				}
				all.pass(10 * time.Second) // The news of their going has passed.
				for _, d := range others {
					d.want(who + " is away.")
					d.wantNo(c.doing)
				}

				all.bring(who, false).want("Your turn")
				all.pass(10 * time.Second)
				for _, d := range others {
					d.want(who + c.doing)
					d.wantNo("away")
				}
			})
		})
	}
}

func TestAnUnoSeatShowsAsAwayOutOfTurnToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		all := gather(t, "uno", game.Values{"seats": "2"}, "Ada", "Bo")
		all[0].press("enter")
		mover, other := all[0], all[1]
		if !mover.shows("Your turn") {
			mover, other = other, mover
		}
		other.hangUp()
		other.player.End()
		all.pass(10 * time.Second)
		mover.want(other.player.Name() + " (away)")
		all.bring(other.player.Name(), false)
		mover.wantNo("away")
	})
}
