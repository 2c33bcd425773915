package tui_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/sweep"
	"parlour/internal/table/tabletest"
)

// A company is people at one shared table, in fake time. The last of them only watches.
type company []*driver

func gather(t *testing.T, name string, options game.Values, names ...string) company {
	t.Helper()
	return gatherIn(t, scenario{house: tabletest.Open(t, t.TempDir(), specs), game: name + "-table", options: options}, names...)
}

func gatherIn(t *testing.T, s scenario, names ...string) company {
	t.Helper()
	s.login = names[0]
	c := company{drive(t, s, 80, 24)}
	for _, name := range names[1:] {
		c = append(c, c.bring(name, false))
	}
	return append(c, c.bring("Onlooker", true))
}

// bring has somebody come to the table, in a new session.
func (c company) bring(name string, watch bool) *driver {
	host := c[0]
	host.t.Helper()
	d := drive(host.t, scenario{house: host.scenario.house, login: name}, 80, 24)
	if err := d.join(c.code(), watch); err != nil {
		host.t.Fatal(err)
	}
	return d
}

func (c company) code() string { return c[0].player.Remote.Seats()[0].Code }

func (d *driver) join(code string, watch bool) error {
	g, err := d.player.Join(code, watch)
	if err == nil {
		d.app.Do(func() { d.app.Play(g) })
		d.rest()
	}
	return err
}

// pass lets some time go by for everybody.
func (c company) pass(d time.Duration) {
	<-time.After(d)
	for _, person := range c {
		person.rest()
	}
}

func TestATurnIsCountedDownAndASeatIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "hangman", game.Values{"pack": "phrases"}, "Ada", "Bo")
		ada, bo, onlooker := c[0], c[1], c[2]
		ada.want("Friends join with: ssh -t -p 23234 192.168.100.200 join", "Ada (you, host)", "Onlooker (watching)")
		bo.press("enter ?")
		ada.click("Start")
		bo.want("Ada is guessing...")
		c.pass(50 * time.Second)
		ada.want("Your turn.", "10 s left.")
		onlooker.wantNo("s left")
		ada.press("enter o w")
		ada.want("10 s left. The whole answer?")
		c.pass(10 * time.Second)
		ada.want("Your time is up")
		bo.want("Time is up, so the computer moves for Ada.", "Your turn.")

		bo.press("esc")
		bo.want("▸ Back to table", "Your seat is kept")
		ada.want("Bo is away.")
		ada.press("ctrl+t")
		ada.want("Bo (away)")
		bo.press("enter")
		bo.want("Your turn.")
	})
}

func TestAMatchsScoreSheetPutsItselfAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "uno", game.Values{"to": "1000", "seats": "2"}, "Ada")
		onlooker := c[1]
		c[0].press("enter")
		for seconds := 0; !onlooker.shows("First to 1000 points"); seconds++ {
			if c.pass(time.Second); seconds > 3600 {
				t.Fatal("the hand did not end")
			}
		}
		c.pass(10 * time.Second)
		onlooker.want("You are watching")
	})
}

func TestNoScreenOverSSHOffersAFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := gather(t, "uno", nil, "Ada")[1]
		d.press("esc")
		d.wantNo("Switch player")
		d.click("Hangman")
		d.press("e esc down o")
		d.want("Hangman options", "Lives")
		for _, text := range []string{"file", "Encoding", "column"} {
			d.wantNo(text)
		}
		d.press("esc")
		d.click("History")
		d.press("i e")
		d.want("Replay", "Forget")
		for _, text := range []string{"mport", "xport"} {
			d.wantNo(text)
		}
		hangman := specs.AtHome()[0]
		if _, err := d.player.Series(hangman).Try(hangman.Options().Defaults().With(game.Values{"words": "table_test.go"})); err == nil {
			t.Error("an option that names a file is accepted")
		}
	})
}

func TestRandomKeysAndClicksNeverBreakAScreenAtATable(t *testing.T) {
	keys := strings.Fields("enter enter enter enter left right up down space tab d x a c p r g e t o u k j s ? ж 7 ctrl+r ctrl+t esc")
	crowd := slices.Repeat([]string{strings.Repeat("長い名前", 10)}, 10)
	for i := range crowd {
		crowd[i] = fmt.Sprint(i, crowd[i][:60])
	}
	for i, s := range []struct {
		game    string
		options game.Values
		names   []string
	}{
		{"uno", game.Values{"with": "stacking,seven-zero,jump-in,call", "to": "100"}, []string{"Ada", "Bo"}},
		{"uno", game.Values{"seats": "2"}, []string{"Ada"}},
		{"uno", nil, crowd},
		{"hangman", game.Values{"setter": "person", "lives": "2"}, crowd[:3]},
		{"hangman", game.Values{"pack": "phrases"}, []string{"Ada", "Bo"}},
		{"bingo", game.Values{"kind": "90", "pattern": "two-lines"}, []string{"Ada"}},
		{"bingo", game.Values{"kind": "words", "pack": "phrases", "size": "5"}, crowd[:2]},
		{"bingo", game.Values{"kind": "75"}, []string{"Ada"}},
		{"bingo", nil, crowd[:4]},
	} {
		t.Run(fmt.Sprint(s.game, i), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				random, c := rand.New(rand.NewPCG(uint64(i), 1)), gather(t, s.game, s.options, s.names...)
				code := c.code()
				for range sweep.Size(60, 150) {
					d := c[random.IntN(len(c))]
					switch d.comeBack(); random.IntN(8) {
					case 0:
						if random.IntN(2) == 0 {
							d.resize(usualOrLarge(random))
						} else {
							d.resize(40+random.IntN(2)*40, 16+random.IntN(2)*8)
						}
					case 1:
						d.clickAnywhere(random)
					case 2, 3:
						c.pass(time.Duration(random.IntN(40)) * time.Second)
					default:
						if d.press(keys[random.IntN(len(keys))]); !d.ended && d.shows("esc quit") {
							_ = d.join(code, d == c[len(c)-1]) // The table may have closed.
						}
					}
				}
			})
		})
	}
}
