//go:build unix

package e2e

import (
	"bufio"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"parlour/internal/server/sshtest"
	"parlour/internal/table"
)

// openSSH plays through the ssh command, with a key of its own.
func (s *running) openSSH(name, arguments string) *bot {
	s.t.Helper()
	key, _ := keyFile(s.t)
	cmd := s.sshCommand("-i", key, name+"@127.0.0.1", arguments, "--json")
	in, err := cmd.StdinPipe()
	must(s.t, err)
	out, err := cmd.StdoutPipe()
	must(s.t, err)
	must(s.t, cmd.Start())
	s.t.Cleanup(func() { _ = cmd.Wait() }) // The test's end has killed it.
	return (&bot{t: s.t, in: in, out: bufio.NewReader(out), drop: cmd.Process.Kill}).read()
}

func TestThreePeoplePlayEachGameToItsEnd(t *testing.T) {
	t.Parallel()
	claim := func(b *bot) string { return map[bool]string{true: "claim"}[len(b.View.Missing) == 0] }
	for game, choose := range map[string]func(*bot) string{
		"uno --computer hard --delay 0": firstLegal, "hangman --pack animals": firstLegal, "bingo --delay 0.1": claim,
	} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			server, pair := serve(t, t.TempDir()), people(t, "Ada", "Bo")
			bots := server.sitDown(game, pair)
			bots = append(bots, server.openSSH("Cy", "join "+bots[0].Table.Code))
			bots[0].do("start")
			playOn(bots, toTheEnd, choose)

			for seat, b := range bots {
				if !b.Over || b.Seat != seat || string(b.Result) != string(bots[0].Result) || b.Game != strings.Fields(game)[0] {
					t.Errorf("seat %d ends with %+v, and seat 0 with %s", seat, b.tableFrame, bots[0].Result)
				}
			}
			if history, _ := server.run(pair[1], "history --json", ""); !strings.Contains(history, `-table","over":true`) {
				t.Errorf("the game is not in a player's history: %s", history)
			}
			if bots[0].do("again").Table.Stage != table.Over || bots[1].do("again").Table.Stage != table.Over || bots[2].do("again").Table.Stage != table.Playing {
				t.Error("a rematch must begin when the last person asks, and not before")
			}
		})
	}
}

func TestAKeyTakesItsSeatBackAndNobodyElseCan(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Ada", "Bo", "Cy")
	bots := server.sitDown("uno --seats 3", all)
	bots[0].do("start")
	playOn(bots, 4, firstLegal)
	code, hand := bots[0].Table.Code, bots[1].View.Hand

	must(t, bots[1].drop())
	bots[0].waitUntil(func() bool { return bots[0].heard("away") })
	for _, impostor := range []person{people(t, "Bo")[0], {name: "Bo"}} {
		b := server.bot(impostor, "join "+code)
		if b.Seat != -1 || len(b.View.Hand) > 0 || b.say(`{"seat": 1, "move": "look"}`).Error == "" || len(b.View.Hand) > 0 || b.say("draw").Error == "" {
			t.Errorf("somebody else with the same name got %+v", b.tableFrame)
		}
	}
	if bots[1] = server.bot(all[1], "resume"); bots[1].Seat != 1 || !slices.Equal(bots[1].View.Hand, hand) {
		t.Fatalf("came back to seat %d with %v, want seat 1 with %v", bots[1].Seat, bots[1].View.Hand, hand)
	}
	if playOn(bots, toTheEnd, firstLegal); !bots[1].Over {
		t.Error("the game did not end")
	}
}

func TestTheComputerMovesForSomebodyWhoHasGone(t *testing.T) {
	t.Parallel()
	bots := serve(t, t.TempDir()).sitDown("hangman --timer 1 --lives 12", people(t, "Ada", "Bo"))
	bots[0].do("start")
	must(t, bots[0].drop())
	bo := bots[1]
	bo.waitUntil(func() bool { return bo.Moves > 0 })
	// On a slow machine Bo's own time may have run out too.
	late := slices.DeleteFunc(slices.Clone(bo.told), func(e tableEvent) bool { return e.Type != "timeout" })
	if len(late) == 0 || late[0].Name != "Ada" || len(late) == 1 && (bo.Moves != 1 || len(bo.Legal) == 0) || len(late) > 1 && late[1].Name != "Bo" {
		t.Errorf("after %d moves, Bo was told %v", bo.Moves, bo.told)
	}
}

func TestTablesSurviveARestart(t *testing.T) {
	t.Parallel()
	for signal, wantStatus := range map[syscall.Signal]int{syscall.SIGKILL: -1, syscall.SIGTERM: 0} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			folder, all := t.TempDir(), people(t, "Ada", "Bo", "Cy")
			server := serve(t, folder)
			lobby := server.bot(all[0], "open bingo")
			before := server.sitDown("uno --delay 0", all)
			before[0].do("start")
			playOn(before, 6, func(b *bot) string { return map[bool]string{true: b.Legal[0]}[b.View.Turn == b.Seat] })
			watcher := sshtest.Start(t, server.dial(all[2]), "watch "+lobby.Table.Code)
			lobby.waitUntil(func() bool { return lobby.heard("watch") })

			if status := server.stop(signal); status != wantStatus {
				t.Errorf("the server's exit status is %d, want %d", status, wantStatus)
			}
			if _, status := watcher.End(); signal == syscall.SIGTERM && (status != 1 || !strings.Contains(watcher.Errors.String(), "the server is stopping")) {
				t.Errorf("a player was told %q, with status %d", watcher.Errors.String(), status)
			}

			server = serve(t, folder)
			var after []*bot
			for seat, p := range all {
				b := server.bot(p, "join "+before[0].Table.Code)
				if after = append(after, b); b.Seat != seat || b.Moves != before[seat].Moves || !reflect.DeepEqual(b.View, before[seat].View) {
					t.Fatalf("before: %+v\nafter: %+v", before[seat].tableFrame, b.tableFrame)
				}
			}
			playOn(after, toTheEnd, firstLegal)
			if b := server.bot(all[0], "join "+lobby.Table.Code); b.Table.Stage != table.Waiting || !slices.Equal(b.Legal, []string{"start"}) {
				t.Errorf("the table that had not begun came back as %+v", b.tableFrame)
			}
		})
	}
}

func TestEachPersonInTurnSetsTheWord(t *testing.T) {
	t.Parallel()
	bots := serve(t, t.TempDir()).sitDown("hangman --setter person", people(t, "Ada", "Bo", "Cy"))
	bots[0].do("start")
	for game := range 4 {
		bots[game%3].do("secret owl")
		if !bots[(game+1)%3].do("guess owl").Over {
			t.Fatalf("game %d is not over", game+1)
		}
		for _, b := range bots {
			b.do("again")
		}
	}
}
