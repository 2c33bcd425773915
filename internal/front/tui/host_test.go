package tui_test

import (
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/table/tabletest"
)

func TestAHostRunsAnEveningFromTheFullScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "hangman", game.Values{"setter": "person"}, "Ada", "Bo")
		ada, bo, onlooker := c[0], c[1], c[2]
		bo.press("ctrl+o c")
		bo.want("Waiting for Ada to start")
		ada.press("enter enter o w l enter")
		c.pass(5 * time.Second)
		onlooker.want("0:55")
		bo.press("ctrl+e")
		bo.want("Your turn! 0:55")
		bo.press("esc")
		bo.press("o w l")
		c.pass(5 * time.Second)
		for _, person := range c {
			person.want("Wins: Bo 1, Ada 0.")
		}

		ada.press("c")
		ada.click("UNO table")
		ada.click("Rules")
		ada.click("Play this next")
		bo.want("UNO table", "Official rules", "Wins: Bo 1")
		ada.press("enter ctrl+o")
		ada.click("Pause")
		c.pass(time.Hour)
		bo.want("Paused by the host.")

		ada.press("ctrl+o")
		ada.click("People")
		ada.click("Bo")
		ada.click("Rename")
		ada.press("R o b enter")
		onlooker.want("Bo is now called Rob.", "Wins: Rob 1")
		ada.press("enter ctrl+o")
		ada.click("People")
		ada.click("Rob")
		bo.press("?")
		ada.click("Remove")
		bo.want("The host has removed you from this table.", "Play together")

		ada.press("ctrl+o")
		ada.click("End this game")
		ada.want("End this game for everybody?")
		ada.press("down enter")
		onlooker.want("Waiting for Ada to start")
	})
}

func TestAReactionIsShownToEverybody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "bingo", nil, "Ada", "Bo")
		c[0].press("enter")
		c[1].press("ctrl+e")
		c[1].click("Clap")
		c[2].want("Bo claps. 👏")
		c[0].press("ctrl+o")
		c[0].click("Turn reactions off")
		c[1].press("ctrl+e")
		c[1].wantNo("Clap")
	})
}

func TestEveryGameIsDrawnPausedAndWithAScoreAtEverySize(t *testing.T) {
	for _, name := range []string{"hangman", "bingo", "uno"} {
		synctest.Test(t, func(t *testing.T) {
			c := gather(t, "bingo", nil, "Ada", "Bo")
			ada := c[0]
			ada.press("enter")
			c.pass(time.Hour)
			ada.press("c")
			ada.click(map[string]string{"hangman": "Hangman", "bingo": "Bingo", "uno": "UNO"}[name])
			ada.press("enter enter")
			c.pass(9 * time.Second)
			late := c.bring("Cy", false)
			ada.press("ctrl+o enter")
			c.pass(time.Minute)
			for _, size := range [][2]int{{160, 48}, {100, 30}, {80, 24}, {80, 23}, {60, 20}, {40, 16}} {
				for _, person := range append(c, late) {
					person.resize(size[0], size[1])
					person.want("Paused", "Wins: Computer 1")
				}
			}
		})
	}
}

func TestATableIsOpenedWithoutASeatFromTheMenu(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := drive(t, scenario{house: tabletest.Open(t, t.TempDir(), specs), login: "Ada"}, 80, 24)
		for _, label := range []string{"Play together", "New Bingo table", "Host only", "Friendly names", "Open the table"} {
			d.click(label)
		}
		d.want("Ada (you, host, not playing)", "Waiting for 1 more person.")
		company{d}.bring("Rude", false).want("At this table you are")
		d.wantNo("Rude")
	})
}
