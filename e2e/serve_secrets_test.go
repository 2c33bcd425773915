//go:build unix

package e2e

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"parlour/internal/games/uno"
	"parlour/internal/server/sshtest"
)

// openRemoteTerminal runs a command in a terminal over SSH.
func (s *running) openRemoteTerminal(p person, command string) (*terminal, *sshtest.Session) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), patience)
	s.t.Cleanup(cancel)
	tm := &terminal{t: s.t, ctx: ctx, screen: vt.NewEmulator(80, 24), changed: make(chan struct{}, 1)}
	session := sshtest.Start(s.t, s.dial(p), command, 80, 24)
	tm.keys = session.In
	go func() { _, _ = io.Copy(io.Discard, tm.screen) }()
	go func() { _, _ = io.Copy(tm, session.Out) }()
	return tm, session
}

// sent waits for some text, and returns all that has been sent, without its escape codes.
func (tm *terminal) sent(text string) (all string) {
	tm.t.Helper()
	tm.until(text, func() bool {
		all = ansi.Strip(tm.raw.String())
		return strings.Contains(all, text)
	})
	return all
}

func TestNobodyIsSentAnothersCards(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Ada", "Bo", "Cy", "Di")
	bots := server.sitDown("uno --seats 3 --rules official", all[:3])
	code := bots[0].Table.Code
	bots = append(bots, server.bot(all[3], "watch "+code))
	// Bo and the onlooker also have the full screen and plain lines open.
	screens := map[int][]*terminal{}
	for seat, command := range map[int]string{1: "join ", 3: "watch "} {
		for _, look := range []string{"", " --plain"} {
			tm, _ := server.openRemoteTerminal(all[seat], command+code+look)
			tm.sent(code)
			screens[seat] = append(screens[seat], tm)
		}
	}

	// Everybody draws and keeps, so that the only card shown is the first.
	bots[0].do("start")
	playOn(bots, 9, func(b *bot) string {
		return b.Legal[max(0, slices.Index(b.Legal, "draw"), slices.Index(b.Legal, "pass"))]
	})
	if seen := bots[3].say("hint"); seen.Error == "" || len(seen.View.Hand) > 0 {
		t.Errorf("an onlooker's hint gives %+v", seen.tableFrame)
	}
	server.bot(person{name: "Last"}, "watch "+code)
	opening := bots[3].told[slices.IndexFunc(bots[3].told, func(e tableEvent) bool { return e.Type == "start" })].Card

	checked := 0
	for seat, b := range bots {
		sent := b.bytes.String()
		for _, tm := range screens[seat] {
			sent += strings.Join(strings.Fields(tm.sent("Last is watching")), " ")
		}
		for _, other := range bots {
			for _, notation := range other.View.Hand {
				var card uno.Card
				must(t, card.UnmarshalText([]byte(notation)))
				if notation == opening || slices.Contains(b.View.Hand, notation) || card.IsWild() { // The prompts speak of wild cards.
					continue
				}
				if checked++; strings.Contains(sent, `"`+notation+`"`) || strings.Contains(sent, " "+notation) || strings.Contains(sent, card.Name().String()) {
					t.Errorf("%s was sent seat %d's %s:\n%s", all[seat].name, other.Seat, card.Name(), sent)
				}
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d cards were looked for", checked)
	}
	if drawn := screens[3][0].sent(""); strings.Contains(drawn, "╭─────╮") || !strings.Contains(screens[1][0].sent(""), "╭─────╮") {
		t.Errorf("a hand of cards must be drawn for a player, and none for an onlooker:\n%s", drawn)
	}
}

func TestASecretWordReachesNoScreenAndNoLog(t *testing.T) {
	t.Parallel()
	server, all := serve(t, t.TempDir()), people(t, "Ada", "Bo")
	setter, _ := server.openRemoteTerminal(all[0], "open hangman --setter person --plain")
	code := regexp.MustCompile(`code is (\w+)`).FindStringSubmatch(setter.sent("Waiting for 1 more person"))[1]
	guesser := server.bot(all[1], "join "+code)
	setter.after("Type start", "start\r")
	setter.after("Type the word or phrase:", "wombaX\x7ft\r")
	guesser.waitUntil(func() bool { return guesser.View.Mask == "______" })
	server.run(all[1], code, "")
	server.run(all[1], "join "+code+"X", "")

	for where, text := range map[string]string{"the setter's screen": setter.sent("Bo is guessing"), "the guesser's frames": guesser.bytes.String()} {
		if strings.Contains(text, "womba") {
			t.Errorf("the word is in %s:\n%s", where, text)
		}
	}
	if !guesser.do("guess wombat").Over {
		t.Error("the word was not read as it was typed")
	}
	server.stop(syscall.SIGKILL)
	// A time, a port or a fingerprint could hold the code by chance.
	log := regexp.MustCompile(`"(time|address|key)":"[^"]*"`).ReplaceAllString(server.logged(), "")
	if strings.Contains(log, "womba") || strings.Contains(log, code) || !strings.Contains(log, `"msg":"wrong code"`) {
		t.Errorf("the log holds a secret, or lacks an entry:\n%s", log)
	}
}

func TestABingoCardIsItsHoldersAlone(t *testing.T) {
	t.Parallel()
	bots := serve(t, t.TempDir()).sitDown("bingo --kind 75 --pattern full --delay 0.3", people(t, "Ada", "Bo"))
	ada, bo := bots[0].do("start"), bots[1]
	ada.waitUntil(func() bool { return ada.Moves > 0 }).do("claim")
	bo.waitUntil(func() bool { return bo.heard("claim") })
	for _, row := range ada.View.Card {
		if quoted := `"` + strings.Join(row, `","`) + `"`; strings.Contains(bo.bytes.String(), quoted) || !strings.Contains(ada.bytes.String(), quoted) {
			t.Errorf("the row %v must be sent to Ada alone", row)
		}
	}
	if told := fmt.Sprint(bo.told); !strings.Contains(told, "Ada claims too soon") || strings.Contains(told, "needs") {
		t.Errorf("Bo was told %s", told)
	}
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir())
	host, _ := server.openRemoteTerminal(person{name: "Ada"}, "open uno --plain")
	code := regexp.MustCompile(`code is (\w+)`).FindStringSubmatch(host.sent("Type start"))[1]
	server.bot(person{name: "\x1b]0;title\aBo\u202e\r\n{}"}, "join "+code)
	server.bot(person{name: "Cy"}, "join "+code+" --name '\x1b[2Jada'")
	host.sent("Bo {} has come")
	host.sent("ada 2 has come")
	host.until("no escape", func() bool { return !regexp.MustCompile("title|\u202e|\\[2J").MatchString(host.raw.String()) })
}
