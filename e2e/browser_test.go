//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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
const wanted = `(e => e.checkVisibility() && !e.disabled && (e.name == "move" ? !/^(quit|reveal|hint|again)$/.test(e.value) :
	e.dataset.opens && document.getElementById(e.dataset.opens).querySelector("[name=move]:enabled")))`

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

func (p tab) answered(act func()) {
	p.t.Helper()
	const state = `$("#play").dataset.at + $("dialog[open]")?.id`
	before := p.text(state)
	act()
	p.within(time.Second/2, fmt.Sprintf("%s != %q", state, before))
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
	browser := startChromium(t)
	for name, take := range map[string]step{"by tap": byTap, "by keyboard": byKeyboard} {
		s := serveWeb(t, t.TempDir())
		p := browser.visit(s.link)
		p.tap(`a[href$=settings]`)
		p.tap(`[name=pace][value=instant]`)
		p.tap(`[name=done]`)
		p.await("Play together")
		for _, g := range []struct{ path, flags, setup, first, ending string }{
			{"hangman", "", `{"word": "badge"}`, "z", "You win!"},
			{"bingo", "--seed 1", "", "roll", "and win the"},
			{"uno", "", shortHand, "rskip", "You win"},
		} {
			s.begin(g.path+" "+g.flags, g.setup, g.first)
			p.goTo(s.root + g.path)
			p.playOut(take)
			p.await(g.ending)
			if news := p.text(`$("#news").textContent`); !strings.Contains(news, g.ending) {
				t.Errorf("%s %s: a screen reader is told %q", g.path, name, news)
			}
			p.tap(`[name=move][value=again]`)
			p.until(`!$("#play.over")`)
		}
		output, err := inFolder(t, s.folder, "history", "--json").Output()
		if must(t, err); strings.Count(string(output), `"over":true`) != 3 {
			t.Errorf("%s: the terminal's history is %s", name, output)
		}
	}
}

func TestHangmansOtherWaysOfPlayingInABrowser(t *testing.T) {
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

// openTable has somebody open one, and returns its code.
func (p tab) openTable(root, game string, picks ...string) string {
	p.t.Helper()
	p.goTo(root + "open/" + game)
	for _, pick := range picks {
		row, label, _ := strings.Cut(pick, "=")
		field := fmt.Sprintf(`[...document.getElementsByName(%q)].flatMap(e => [...e.options ?? [e]])
			.find(e => (e.labels?.[0] ?? e).textContent.trim() == %q)`, "pick:"+row, label)
		p.text(`(e => { e.selected = e.checked = true; (e.closest("select") ?? e).dispatchEvent(new Event("change", {bubbles: true})); })(` + field + `)`)
		p.until(`(e => e.defaultSelected || e.defaultChecked)(` + field + `)`)
	}
	if p.text(`!!$("[name=name]")`) == "true" {
		p.fill("[name=name]", "Ada")
	}
	p.tap("[name=go]")
	p.until(`$(".code")`)
	return p.text(`$(".code").textContent`)
}

func (c chromium) join(address, name string) tab {
	c.t.Helper()
	p := c.visit(address)
	p.fill("[name=name]", name+kb.Enter)
	p.until(`$("#play")`)
	return p
}

func TestATableOfTwoBrowsersAndAnSSHClient(t *testing.T) {
	s := serveSite(t, t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0")
	browser := startChromium(t)
	ada := browser.visit(s.root)
	// A hand of UNO can be any length, and with these lives a word is at most 26 guesses.
	code := ada.openTable(s.root, "hangman", "Lives=12")
	bo := browser.visit(s.root)
	bo.fill("[name=code]", strings.ToLower(code)+kb.Enter)
	bo.fill("[name=name]", "Bo"+kb.Enter)
	ada.await("Bo")
	cy := s.bot(people(t, "Cy")[0], "join "+code)
	screen := browser.visit(s.root + "screen/" + code)
	screen.await("Cy")
	screen.await("ssh -p " + strings.TrimPrefix(s.address, "127.0.0.1:") + " 127.0.0.1 join " + code)
	ada.tap("[value=start]")

	for cy.waitUntil(func() bool { return cy.Table.Stage != "waiting" }); !cy.Over; cy.do("look") {
		if cy.View.Turn == cy.Seat {
			cy.do(cy.Legal[0])
			continue
		}
		p := []tab{ada, bo}[cy.View.Turn]
		if p.until(fmt.Sprintf(`$("#play").dataset.at >= %d`, cy.Moves)); p.text(nextButton+` && !document.title.startsWith("Your turn")`) == "true" {
			t.Errorf("the title is %q", p.text("document.title"))
		}
		byTap(p)
	}
	for _, p := range []tab{ada, bo, screen} {
		p.await("The answer is")
	}
	cy.do("again")
	ada.tap("[value=again]")
	bo.tap("[value=again]")
	screen.until(`!$("#play.over")`)
}

// twoMoves has whoever can move at a table do so, twice.
func twoMoves(pages ...tab) {
	for range 2 {
		for before := pages[0].at(); pages[0].at() == before; {
			for _, p := range pages {
				if p.text(nextButton) != "undefined" && pages[0].at() == before {
					byTap(p)
				}
			}
		}
	}
}

func TestPagesComeBackToTheirSeatsAndMoves(t *testing.T) {
	s := serveWeb(t, t.TempDir())
	line, browser := startRelay(t, s.hostAndPort()), startChromium(t)
	s.begin("bingo", "", "roll", "roll")
	ada, alone := browser.visit(s.link), browser.visit(s.link)
	alone.goTo(s.root + "bingo")
	bo := browser.join(line.root+"join/"+ada.openTable(s.root, "uno", "Seats=2", "Turn timer=300 s"), "Bo")
	ada.await("Bo")
	ada.tap("[value=start]")
	const shown = `$("#play").dataset.at + seen("#scene [aria-label]").map(e => e.ariaLabel).filter(l => /^(red|yellow|green|blue|wild)/i.test(l))`
	same := func(upset func()) {
		t.Helper()
		bo.until(`$("#status")`)
		twoMoves(ada, bo)
		moves := max(ada.at(), bo.at())
		bo.until(`$("#play").dataset.at == ` + moves)
		before := bo.text(shown)
		upset()
		bo.until(`$("#down").hidden && $("#news").textContent`)
		if after := bo.text(shown); after != before || after == moves {
			t.Errorf("the page had %s, and now has %s", before, after)
		}
	}
	same(func() { bo.do(chromedp.Reload()) })
	same(func() {
		line.setCut(true)
		bo.await("The connection is lost")
		ada.await("Bo is away")
		line.setCut(false)
	})
	same(func() {
		s.stop(syscall.SIGKILL)
		for _, p := range []tab{ada, bo, alone} {
			p.await("The connection is lost")
		}
		s = serveWeb(t, s.folder, "--listen", s.hostAndPort())
		ada.until(`$("#down").hidden`)
		alone.until(`$("#down").hidden`)
	})
	twoMoves(ada, bo)
	if alone.tap("[value=roll]"); !alone.within(patience, `$("#play").dataset.at == 3`) {
		t.Errorf("the game alone is at move %s", alone.at())
	}
}

func TestABingoTableIsWonFromAnInsecureOrigin(t *testing.T) {
	s := serveWeb(t, t.TempDir(), "--host", "parlour.test")
	browser := startChromium(t)
	ada := browser.visit(s.link)
	ada.goTo(s.root + "open/bingo")
	ada.text(`$('[name="option:delay"]').value = "0.3"`)
	ada.text(`$('[name="pick:Delay"]').remove()`)
	ada.fill("[name=name]", "Ada"+kb.Enter)
	ada.until(`$("#link")`)
	link := ada.text(`$("#link").value`)
	bo := browser.join(link, "Bo")
	if got := bo.text("location.hostname + ' ' + isSecureContext"); got != "parlour.test false" {
		t.Fatalf("the link %s leads to %s", link, got)
	}
	bo.text(`addEventListener("error", e => window.failed = e.message), addEventListener("unhandledrejection", e => window.failed = e.reason)`)
	bo.tap("[data-copies]")
	bo.await("The link is copied")
	// A claim is made for every ball, so that one is made for the ball that wins.
	bo.text(`new MutationObserver(() => $("[value=claim]:enabled")?.click()).observe($("#play"), {attributes: true})`)
	ada.tap("[value=start]")
	ada.await("Bo wins")
	if bo.await("You win"); bo.text("window.failed") != "undefined" {
		t.Error(bo.text("window.failed"))
	}
}

func TestTheSiteWorksUnderAProxysPath(t *testing.T) {
	s := serveSite(t, t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--behind-proxy", "--public", "--host", "parlour.test")
	behind, err := url.Parse(s.root)
	must(t, err)
	behind.Host = "127.0.0.1:" + behind.Port()
	paths := http.NewServeMux()
	paths.Handle("/club/games/", http.StripPrefix("/club/games", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(behind)
		r.SetXForwarded()
	}}))
	paths.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s is outside the path", r.URL) })
	proxy := httptest.NewTLSServer(paths)
	t.Cleanup(proxy.Close)
	root := strings.Replace(proxy.URL, "127.0.0.1", "parlour.test", 1) + "/club/games/"

	browser := startChromium(t)
	ada := browser.visit(root)
	ada.tap(`a[href$=hangman]`)
	ada.tap(`[value=e]`)
	ada.until(`$("#play").dataset.at == 1 && document.fonts.check("1em Fredoka")`)
	ada.tap(`.bar a`)
	ada.tap(`a[href$=history]`)
	ada.tap(`a[href*=replay]`)
	ada.tap(`#later`)
	ada.await("Move 1 of 1")
	code := ada.openTable(root, "uno", "Seats=2")
	ada.until(fmt.Sprintf(`$("#link").value.startsWith(%q)`, root+"join/"+code+"?"))
	bo := browser.join(ada.text(`$("#link").value`), "Bo")
	ada.await("Bo")
	ada.tap("[value=start]")
	bo.until(`$("#status")`)
	twoMoves(ada, bo)
	bo.tap("[data-opens=people]")
	bo.tap("[value=leave]")
	bo.until(fmt.Sprintf(`location == %q`, root))
}

// weigh returns the bytes that pass each way, headers and all, from asking for a game until its socket has drawn it.
func weigh(t testing.TB, path string) int64 {
	t.Helper()
	s := serveWeb(t, t.TempDir())
	s.begin("bingo cards --kind faery", "")
	line := startRelay(t, s.hostAndPort())
	p := startChromium(t).visit("about:blank")
	// The owner's link sets the cookie, and the menu that it leads to is no part of a game.
	p.goTo(s.link)
	p.goTo(line.root + path)
	p.until(`$("#news").textContent && await document.fonts.ready`)
	p.text(`await (await fetch($("[rel=icon]").href)).text()`) // With no window, it may not be asked for.
	return line.bytes.Load()
}

var gamePaths = []string{"hangman", "bingo", "uno", "party"}

func TestAFirstVisitIsLight(t *testing.T) {
	for _, path := range gamePaths {
		if bytes := weigh(t, path); bytes > 100_000 {
			t.Errorf("%s takes %d bytes", path, bytes)
		}
	}
}

func BenchmarkFirstVisit(b *testing.B) {
	for _, path := range gamePaths {
		b.Run(path, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(weigh(b, path))/1000, "KB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func TestLettersTypedFasterThanTheyAreAnsweredAllCount(t *testing.T) {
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
