//go:build unix

package e2e

import (
	"io"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/table"
)

func TestAnEveningByTheProtocolSurvivesAKill(t *testing.T) {
	t.Parallel()
	folder, all := t.TempDir(), people(t, "Teacher", "Ada", "Bo")
	server := serve(t, folder)
	bots := server.sitDown("hangman --setter person --host-only --timer 0", all)
	host, ada, bo := bots[0], bots[1], bots[2]
	host.do("start")
	if ada.do("look").do("secret owl"); !ada.Table.Deadline.IsZero() || host.Seat != -1 {
		t.Errorf("with no timer the table is %+v", ada.Table)
	}
	bo.do("look").do("guess owl").do("react well played")
	for line, want := range map[string]string{
		"next chess": `no game "chess"`, "next uno --rulez x": "did you mean --rules?", "next uno --rules mine": "--rules takes",
		"next uno official": "does not take", "next --words x": "not offered", `next --pack "x`: "quote", "next --help": "open hangman --help",
	} {
		if host.say(line); !strings.Contains(host.Error, want) || host.Table.Stage != table.Over {
			t.Errorf("%s gave %q, want %q", line, host.Error, want)
		}
	}
	if ada.say("next uno --nonsense"); !strings.Contains(ada.Error, "Only the host, Teacher") || !ada.heard("react") {
		t.Errorf("Ada was told %q and %v", ada.Error, ada.told)
	}
	host.do(`next uno --rules official --with "stacking,jump-in" --delay 0`).do("start").do("pause").do("ban Ada")
	if ada.do("wait"); ada.Table.Stage != table.Closed || !ada.heard("removed") || ada.View.Hand != nil {
		t.Errorf("Ada has %+v", ada.tableFrame)
	}
	hand, join := bo.do("look").View.Hand, "join "+bo.Table.Code

	server.stop(syscall.SIGKILL)
	server = serve(t, folder)
	bo = server.bot(all[2], join)
	if s := bo.Table; bo.Game != "uno" || !s.Paused || s.Options["with"] != "stacking,jump-in" || s.People[1].Wins != 1 || !slices.Equal(bo.View.Hand, hand) {
		t.Errorf("after the kill Bo has %+v", bo.tableFrame)
	}
	if output, status := server.run(all[1], join, ""); status != 1 || !strings.Contains(output, "banned") {
		t.Errorf("Ada gets status %d and %q", status, output)
	}
}

func TestTheBellRingsOnATerminalUnlessItIsOffAndInAPipeIfItIsOn(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir())
	for flags, want := range map[string]int{"": 1, " --plain": 1, " --bell=false": 0, " --plain --bell=false": 0} {
		tm, _ := server.openRemoteTerminal(people(t, "Ada")[0], "open hangman"+flags)
		start, look, shown := "\r", "\x14", "Others can come"
		if strings.Contains(flags, "plain") {
			start, look, shown = "start\r", "look\r", "At table"
		}
		tm.after("everybody is here", start)
		tm.after("Your turn", look)
		tm.sent(shown)
		rings := 0
		tm.until("the bell", func() bool {
			rings = strings.Count(strings.ReplaceAll(tm.raw.String(), ansi.RequestBackgroundColor, ""), "\a")
			return true
		})
		if rings != want {
			t.Errorf("with %q the bell rang %d times, want %d", flags, rings, want)
		}
	}
	for input, want := range map[string]int{"start\n": 0, "bell on\nstart\nlook\n": 1} {
		if output, _ := server.run(people(t, "Bo")[0], "open hangman", input); strings.Count(output, "\a") != want || !strings.Contains(output, "s] Your turn") {
			t.Errorf("after %q a pipe has %q", input, output)
		}
	}
}

func TestPlainModeTellsTheScoreAndEndsForSomebodyWhoIsRemoved(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Ada", "Bo")
	ada := server.bot(all[0], "open hangman --setter person")
	bo := server.plain(all[1], "join --no-art "+ada.Table.Code)
	readUntil(t, bo.lines, "Waiting for Ada")
	ada.do("start").do("secret owl").do("react clap")
	readUntil(t, bo.lines, "Ada claps.")
	bo.send(t, "guess owl")
	readUntil(t, bo.lines, "Wins: Bo 1, Ada 0.")
	ada.do("next bingo")
	readUntil(t, bo.lines, "This is now a Bingo table.")
	ada.do("remove Bo")
	readUntil(t, bo.lines, "The host has removed you from this table.")
	if rest, err := io.ReadAll(bo.lines); err != nil || len(rest) > 0 {
		t.Errorf("then came %q (%v)", rest, err)
	}
}
