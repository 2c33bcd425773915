//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"parlour/internal/sweep"
)

// begin starts a game on the command line, with some moves so that it is saved.
func (s site) begin(command, setup string, moves ...string) {
	s.t.Helper()
	args := append(strings.Fields(command), "--json")
	if setup != "" {
		path := filepath.Join(s.t.TempDir(), "setup.json")
		must(s.t, os.WriteFile(path, []byte(setup), 0o600))
		args = append(args, "--setup", path)
	}
	cmd := inFolder(s.t, s.folder, args...)
	cmd.Stdin = strings.NewReader(strings.Join(moves, "\n"))
	if output, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(output), `"error"`) {
		s.t.Fatalf("%s: %v\n%s", command, err, output)
	}
}

// With these hands the computer can never play, so the person wins by a wild card and two others.
const shortHand = `{"hands": [["rskip","wild","r2","r3"], ["g9","b8","y6","y5"]], "top": "r7", "first": 0, "draw": ["g9","b8","y6","y5","g1","b1"]}`

// A wanted button makes a move that goes on with the game, or opens a choice of them.
const wanted = `(e => e.checkVisibility() && !e.disabled && (e.name == "move" ? !/^(quit|reveal|hint|again)$/.test(e.value) &&
	(e.value != "draw" || !$("[value^=play]:enabled")) :
	e.dataset.opens && document.getElementById(e.dataset.opens).querySelector("[name=move]:enabled:not([value=quit])")))`

const nextButton = `[...($("dialog[open]") ?? $("#scene")).querySelectorAll("button")].find(` + wanted + `)`

// step takes one step in a game, if there is one to take. Each returns once the page has answered.
type step func(tab)

// byTap may have its tap taken for the second of two, as a person's would be, and then it is taken again.
func byTap(p tab) {
	p.t.Helper()
	p.answered(func() { p.touch(nextButton, 1) })
}

func byKeyboard(p tab) {
	p.t.Helper()
	for tabs := 0; p.text(nextButton) != "undefined"; tabs++ {
		if p.text(wanted+"(document.activeElement) && !!document.activeElement.matches(':focus-visible')") == "true" {
			p.answered(func() { p.press(kb.Enter) })
			if p.text("document.activeElement == document.body") == "true" {
				p.t.Fatal("the focus is lost")
			}
			return
		} else if tabs == 100 {
			p.t.Fatal("Tab reaches no move")
		}
		p.press(kb.Tab)
	}
}

// answered does something and, if that has sent a move, waits for the page to show it.
func (p tab) answered(act func()) {
	p.t.Helper()
	const state = `$("#play").dataset.at + $("dialog[open]")?.id`
	p.text(`window.sent = false, window.spied ??= (send => WebSocket.prototype.send = function (text) { window.sent ||= !!text; send.call(this, text); })(WebSocket.prototype.send)`)
	before, at := p.text(state), p.at()
	act()
	if p.within(time.Second/2, fmt.Sprintf("sent || %s != %q", state, before)); p.text("sent") == "true" {
		p.until(`$("#play").dataset.at != ` + at)
	}
}

func (p tab) isOver() bool { return p.text(`!!$("#play.over")`) == "true" }

func (p tab) playOut(take step) {
	p.t.Helper()
	for !p.isOver() {
		p.until(`$("#play.over") || ` + nextButton)
		take(p)
	}
}

func TestEachGameIsPlayedToItsEndInABrowser(t *testing.T) {
	t.Parallel()
	browser := startChromium(t)
	for name, take := range map[string]step{"by tap": byTap, "by keyboard": byKeyboard} {
		s := serveWeb(t, t.TempDir())
		p := browser.visit(s.link)
		p.tap(`a[href$=settings]`)
		p.tap(`[name=pace][value=instant]`)
		p.tap(`[name=done]`)
		p.await("Play together")
		for _, g := range []struct{ path, flags, setup, first, ending string }{
			{"hangman", "", `{"word": "cab"}`, "z", "You win!"},
			{"bingo", "--seed 1", "", strings.Repeat("roll\n", 35) + "roll", "and win the"},
			{"uno", "", shortHand, "rskip", "You win"},
		} {
			if name == "by tap" && (g.path == "uno" || sweep.Full()) {
				p.allowMotion() // Nothing that moves may keep a finger from its button.
			}
			s.begin(g.path+" "+g.flags, g.setup, g.first)
			p.goTo(s.root + g.path)
			p.playOut(take)
			p.await(g.ending)
			if news := p.text(`$("#news").textContent`); !strings.Contains(news, g.ending) {
				t.Errorf("%s %s: a screen reader is told %q", g.path, name, news)
			}
			if name == "by tap" {
				p.do(chromedp.Reload())
				p.tap(`[name=move][value=again]`)
				p.until(`!$("#play.over")`)
			}
		}
		output, err := inFolder(t, s.folder, "history", "--json").Output()
		if must(t, err); strings.Count(string(output), `"over":true`) != 3 {
			t.Errorf("%s: the terminal's history is %s", name, output)
		}
	}
}

func TestHangmansOtherWaysOfPlayingInABrowser(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	p := startChromium(t).visit(s.link)
	choose := func(mode int) {
		p.goTo(s.root + "options/hangman")
		p.tap(fmt.Sprintf(`[name="pick:Mode"][value="%d"]`, mode))
		p.until(`$('[name="pick:Mode"]:checked').defaultChecked`)
	}
	play := func() {
		p.tap(`[name=go]`)
		p.until(`$("#play") && document.readyState == "complete"`)
	}

	choose(0)
	list := filepath.Join(t.TempDir(), "Week 3.txt")
	must(t, os.WriteFile(list, []byte("café - It serves coffee\n"), 0o600))
	p.do(chromedp.SetUploadFiles("#file", []string{list}))
	p.await("Week 3.txt")
	play()
	for i, key := range []string{"c", "A", "f", "é"} {
		_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: key})
		must(t, err)
		p.until(fmt.Sprintf(`$("#play").dataset.at == %d`, i+1))
	}
	p.await("You win!")

	choose(0)
	p.tap(`[data-opens=paste]`)
	p.fill("textarea", "yak")
	p.tap(`[data-sends=use]`)
	p.await("Pasted words")
	play()
	p.tap(`#scene [data-opens]`)
	p.fill(`dialog[open] [name=text]`, "yak"+kb.Enter)
	p.await("You win!")

	choose(1)
	play()
	p.fill(`[name=text]`, "ab"+kb.Enter)
	p.playOut(byTap)
	p.await("Player 2 wins!")

	choose(2)
	play()
	p.tap(`[value="think 3"]`)
	p.tap(`label:has([name=text]:enabled)`)
	p.tap(`[name=verb][value=yes]`)
	p.until(`$("#news").textContent.includes("is in 1 place")`)
}

func TestADoubleTapMakesOneMove(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	p := startChromium(t).visit(s.link)
	p.goTo(s.root + "bingo")
	p.touch(`$("[value=roll]")`, 2)
	p.until(`$("#play").dataset.at > 0`)
	p.text(`(b => { b.click(); b.click(); })($("[value=roll]"))`)
	p.until(`$("#play").dataset.at > 1`)
	p.text(`$("[value=quit]").click()`)
	if p.until(`$("#play.over")`); p.at() != "3" {
		t.Errorf("two double taps and a quit made %s moves", p.at())
	}
}

func TestLettersTypedFasterThanTheyAreAnsweredAllCount(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	s.begin("hangman", `{"word": "badge"}`, "z")
	line := startRelay(t, s.hostAndPort())
	p := startChromium(t).visit(s.link)
	p.goTo(line.root + "hangman")
	p.text(`[..."bad"].forEach(letter => $("[value=" + letter + "]").click())`)
	p.until(`$("#play").dataset.at == 4`)
	line.setCut(true)
	p.press("ge")
	line.setCut(false)
	p.await("You win!")
}

func TestASocketThatIsDeadButLooksOpenLosesNoMove(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	line := startRelay(t, s.hostAndPort())
	p := startChromium(t).visit(s.link)
	p.goTo(line.root + "bingo")
	for i, wake := range []string{"0", `document.dispatchEvent(new Event("visibilitychange"))`} {
		p.until(`$("#news").textContent`)
		line.deaths.Add(1)
		p.press("r")
		p.text(wake)
		p.until(fmt.Sprintf(`$("#play").dataset.at == %d`, i+1))
	}
}
