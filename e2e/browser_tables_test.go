//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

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
	t.Parallel()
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
	pages[0].until(`$("#status")`)
	at, err := strconv.Atoi(pages[0].at())
	must(pages[0].t, err)
	for end := at + 2; at < end; at++ {
		for _, p := range pages {
			p.until(fmt.Sprint(`$("#play").dataset.at == `, at))
		}
		mover := pages[slices.IndexFunc(pages, func(p tab) bool { return p.text(nextButton) != "undefined" })]
		for mover.at() == strconv.Itoa(at) {
			byTap(mover)
		}
	}
	for _, p := range pages {
		p.until(fmt.Sprint(`$("#play").dataset.at == `, at))
	}
}

func TestPagesComeBackToTheirSeatsAndMoves(t *testing.T) {
	t.Parallel()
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
		moves := bo.at()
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
	t.Parallel()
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
	t.Parallel()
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

func TestAnEveningGoesFromOneGameToAnotherOnEveryPage(t *testing.T) {
	t.Parallel()
	s, browser := serveWeb(t, t.TempDir()), startChromium(t)
	ada := browser.visit(s.link)
	code := ada.openTable(s.root, "hangman", "Lives=3")
	cy, screen := browser.join(s.root+"join/"+code, "Cy"), browser.visit(s.root+"screen/"+code)
	ada.await("Cy")
	ada.tap("[value=start]")
	// Whichever way it ends, there is a score.
	const guess = `($("[name=move]:enabled:not([value=again])")?.click(), $("#score"))`
	for tries := 0; tries < 1000 && !ada.within(0, guess); tries++ {
		cy.within(20*time.Millisecond, guess)
	}
	ada.tap("#next [data-opens=next-game]")
	ada.until(`$("dialog[open]").getAnimations().length == 0`)
	ada.tap("[name=kind][value=uno]")
	ada.await("Seats")
	ada.tap("#choose-next button")
	for _, p := range []tab{ada, cy, screen} {
		p.until(`$("#lobby") && $("#score") && $("link[href*=game-uno]")`)
	}
	ada.tap("[value=start]")
	cy.until(`$("#play.uno")`)
	cy.tap("[data-opens=reactions]")
	cy.tap(`[value="react clap"]`)
	ada.until(`$("#news").textContent.includes("Cy claps.")`)
}
