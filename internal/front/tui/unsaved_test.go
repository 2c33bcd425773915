package tui_test

import (
	"database/sql"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/store"
	"parlour/internal/table/tabletest"
)

// meddle runs some SQL on the database in a folder, as another process might. Any lock that it takes is held until the test ends.
func meddle(t *testing.T, folder, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	if _, err := db.ExecContext(t.Context(), statement); err != nil {
		t.Fatal(err)
	}
}

func TestEverybodyAtAnUnsavedTableIsToldAndNothingClaimsOtherwise(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		house := tabletest.Open(t, folder, specs)
		meddle(t, folder, `CREATE TRIGGER refuse BEFORE INSERT ON tables BEGIN SELECT RAISE(FAIL, 'no room'); END`)
		c := gatherIn(t, scenario{house: house, game: "uno-table"}, "Ada", "Bo")
		ada, bo := c[0], c[1]
		for _, d := range c {
			d.want("This table is not being saved", "no room")
		}
		ada.press("enter")
		c.pass(20 * time.Second)
		bo.want("This table is not being saved") // Neither the deal nor a move has swept it away.
		c = append(c, c.bring("Cy", false))
		c[3].want("This table is not being saved", "This game has begun.")

		c.pass(5 * time.Second) // The news of Cy has passed.
		bo.press("left")
		bo.want("Not saved.")
		bo.press("ctrl+t")
		bo.want("This table is not being saved.")
		bo.press("esc esc")
		bo.want("your seat is kept only until the server stops")
		bo.wantNo("Your seat is kept.")
		if bo.hangUp(); bo.player.End() {
			t.Error("the visit ends as if everything were saved")
		}
	})
}

func TestEverybodyIsToldWhenATableIsSavedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		house := tabletest.Open(t, folder, specs)
		meddle(t, folder, `CREATE TRIGGER refuse BEFORE INSERT ON tables BEGIN SELECT RAISE(FAIL, 'no room'); END`)
		c := gatherIn(t, scenario{house: house, game: "uno-table"}, "Ada")
		meddle(t, folder, `DROP TRIGGER refuse`)
		for seconds := 0; !c[0].shows("This table is being saved again."); seconds++ {
			if c.pass(time.Second); seconds > 600 {
				t.Fatalf("nobody is told:\n%s", c[0].screen())
			}
		}
		c.pass(time.Minute)
		for _, d := range c {
			d.wantNo("saved")
		}
	})
}
