package tui_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/cli"
	"parlour/internal/front"
	"parlour/internal/room/roomtest"
	"parlour/internal/wordlist"
)

// A company is people at one shared table, in fake time. The last of them only watches.
type company []*driver

func gather(t *testing.T, game string, options front.Options, names ...string) company {
	t.Helper()
	games := slices.DeleteFunc(cli.Games(wordlist.Packs()), func(g *front.Game) bool { return g.Hosted })
	house := roomtest.Open(t, t.TempDir(), games)
	var c company
	for i, name := range slices.Concat(names, []string{"Onlooker"}) {
		d := drive(t, scenario{house: house, login: name}, 80, 24)
		if c = append(c, d); i == 0 {
			d.start(d.visit.Game(game+"-table"), scenario{options: options})
			continue
		}
		round, err := d.visit.Join(c[0].visit.Tables()[0].Code, i == len(names))
		if err != nil {
			t.Fatal(err)
		}
		d.app.Play(round)
	}
	c.pass(0)
	return c
}

// pass lets some time go by, and then every screen catch up.
func (c company) pass(d time.Duration) {
	for _, person := range c {
		person.wait(d)
	}
	<-time.After(d)
	synctest.Wait()
	for _, person := range c {
		person.send(nil)
	}
}

func TestATurnIsCountedDownAndASeatIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "hangman", front.Options{"pack": "phrases"}, "Ada", "Bo")
		ada, bo, onlooker := c[0], c[1], c[2]
		ada.want("Friends join with: ssh -t -p 23234 192.168.100.200 join", "Ada (you, host)", "Onlooker (watching)")
		bo.press("enter ?")
		ada.click("Start")
		c.pass(0)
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
		c.pass(0)
		ada.want("Bo is away.")
		ada.press("ctrl+t")
		ada.want("Bo (away)")
		bo.press("enter")
		bo.want("Your turn.")
	})
}

func TestAMatchsScoreSheetPutsItselfAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := gather(t, "uno", front.Options{"to": "1000", "seats": "2"}, "Ada")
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
		g := d.visit.Game("hangman")
		if err := d.visit.Choose(g, d.visit.Options(g).With("words", "table_test.go")); err == nil {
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
		options front.Options
		names   []string
	}{
		{"uno", front.Options{"with": "stacking,seven-zero,jump-in,call", "to": "100"}, []string{"Ada", "Bo"}},
		{"uno", front.Options{"seats": "2"}, []string{"Ada"}},
		{"uno", nil, crowd},
		{"hangman", front.Options{"setter": "person", "lives": "2"}, crowd[:3]},
		{"hangman", front.Options{"pack": "phrases"}, []string{"Ada", "Bo"}},
		{"bingo", front.Options{"kind": "90", "pattern": "two-lines"}, []string{"Ada"}},
		{"bingo", front.Options{"kind": "words", "pack": "phrases", "size": "5"}, crowd[:2]},
		{"bingo", front.Options{"kind": "75"}, []string{"Ada"}},
		{"bingo", nil, crowd[:4]},
	} {
		t.Run(fmt.Sprint(s.game, i), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				random, c := rand.New(rand.NewPCG(uint64(i), 1)), gather(t, s.game, s.options, s.names...)
				code := c[0].visit.Tables()[0].Code
				for range 150 {
					switch d := c[random.IntN(len(c))]; random.IntN(8) {
					case 0:
						d.resize(40+random.IntN(2)*40, 16+random.IntN(2)*8)
					case 1:
						d.send(tea.MouseClickMsg{X: random.IntN(80), Y: random.IntN(20), Button: tea.MouseLeft})
					case 2, 3:
						c.pass(time.Duration(random.IntN(40)) * time.Second)
					default:
						if d.press(keys[random.IntN(len(keys))]); d.shows("esc quit") {
							if round, err := d.visit.Join(code, d == c[len(c)-1]); err == nil {
								d.app.Play(round)
							}
						}
					}
				}
			})
		})
	}
}
