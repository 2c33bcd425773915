//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"parlour/internal/sweep"
)

// faults lists what axe-core finds, any sideways scroll, and any target that is too small for a finger.
const faults = `[
	...(await axe.run()).violations.map(v => v.id + ": " + v.nodes[0].html + " " + v.nodes[0].failureSummary),
	...[document.documentElement, $("#scene")].filter(e => e && e.scrollWidth > e.clientWidth + 1).map(e => e.tagName + " scrolls sideways"),
	...seen("button:enabled, a, select, input:not(.unseen)").filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 43.5).map(e => "too small: " + e.outerHTML),
].join("\n")`

func readAxe(t *testing.T) []byte {
	t.Helper()
	axe, err := os.ReadFile(filepath.Join("..", ".ci", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		lacking(t, "axe-core: run npm ci in .ci")
	}
	return axe
}

// checkAccess looks for faults in a screen as it stands, on a laptop in the dark and on a small phone in the light.
// Outside .ci/run, it looks only at the phone.
func checkAccess(p tab, axe []byte, screen string) {
	p.t.Helper()
	p.until(`document.readyState == "complete" && await document.fonts.ready`)
	if p.text("typeof axe") == "undefined" {
		p.do(chromedp.Evaluate[chromedp.Void](string(axe)))
	}
	for _, look := range []struct {
		width, height int64
		scheme        string
	}{{1366, 768, "dark"}, {320, 568, "light"}} {
		if look.scheme == "dark" && !sweep.Full() {
			continue
		}
		p.resize(look.width, look.height)
		p.prefer(look.scheme)
		if found := p.text(faults); found != "" {
			p.t.Errorf("%s, %v:\n%s", screen, look, found)
		}
	}
}

func TestEveryKindOfScreenIsAccessible(t *testing.T) {
	t.Parallel()
	if !sweep.Full() {
		t.Skip("this sweep is for .ci/run; TestABingoEveningByTapAndKeyboard checks a sample of screens")
	}
	axe := readAxe(t)
	browser, s := startChromium(t), serveWeb(t, t.TempDir())
	check := func(p tab, screen string) {
		t.Helper()
		checkAccess(p, axe, screen)
	}
	owner := browser.visit(s.link)
	visit := func(p tab, paths ...string) {
		t.Helper()
		for _, path := range paths {
			p.goTo(s.root + path)
			check(p, "/"+path)
		}
	}
	open := func(p tab, dialog string) {
		t.Helper()
		p.tap(dialog)
		p.until(`$("dialog[open]")`)
		check(p, dialog)
		p.press(kb.Escape)
	}

	for _, list := range [][2]string{{"word,clue\n4,four", "cannot be used"}, {"word,clue\nowl,hibou\nowl,chouette\ncat,chat", "1 line skipped"}} {
		owner.goTo(s.root + "options/hangman")
		owner.tap(`[data-opens=paste]`)
		owner.fill("textarea", list[0])
		owner.tap(`[data-sends=use]`)
		owner.await(list[1])
		check(owner, "the preview with "+list[1])
	}
	owner.tap(`#preview button`)
	owner.await("3 entries, nothing skipped")

	for _, g := range []struct{ path, setup, first, last string }{
		{"hangman", `{"word": "a", "clue": "The first"}`, "hint", "a"},
		{"bingo", `{"board": {"B": ["Faer","Yani","Bezo"]}, "balls": ["B Faer"]}`, "roll", "quit"},
		{"uno", `{"hands": [["rskip","r2"], ["g9","b8"]], "top": "r7", "first": 0}`, "rskip", "play r2"},
	} {
		s.begin(g.path, g.setup, g.first)
		visit(owner, "screen/"+g.path, g.path)
		owner.text(`$('[name=move][value="` + g.last + `"]').click()`)
		owner.until(`$("#play.over")`)
		check(owner, "the end of "+g.path)
	}
	open(owner, "[value=review]")
	open(owner, "[data-opens=rules]")
	open(owner, "[data-opens=this-game]")
	s.begin("uno --players me,me", shortHand, "rskip")
	s.begin("hangman --mode solve", "", "think 4")
	s.begin("bingo cards --seed 1", "")
	s.begin("bingo call", "", "roll", "roll", "check 1")
	visit(owner, "uno", "hangman", "party", "screen/party", "", "options/hangman", "options/uno", "options/party", "open/bingo",
		"settings", "players", "statistics", "nowhere", "history")
	visit(owner, owner.text(`seen("a[href*=replay]").at(-1).getAttribute("href")`)+"?move=1")

	guest, screen := browser.visit(s.root), browser.visit("about:blank")
	visit(guest, "join/ZZZZZ")
	race := owner.openTable(s.root, "hangman", "Mode=Race", "Teams=2")
	guest.goTo(s.root + "join/" + race)
	guest.fill("[name=name]", "Bo"+kb.Enter)
	owner.await("Bo")
	owner.tap("[value=start]")
	guest.until(`$("#racing")`)
	check(guest, "a race")
	visit(screen, "screen/"+race)
	owner.text(`confirm = () => true, $("[name=order][value=end]").click()`)
	owner.until(`$("#results")`)
	check(owner, "the end of a race")
	visit(owner, "results/"+race)
	picks := map[string][]string{"hangman": {"Mode=In turns", "Words=Animals"}} // The race has been remembered.
	for _, game := range []string{"hangman", "bingo", "uno"} {
		code := owner.openTable(s.root, game, picks[game]...)
		if guest.goTo(s.root + "join/" + code); game == "uno" {
			check(guest, "the form of a table")
			check(owner, "a lobby")
			visit(screen, "screen/"+code)
		}
		guest.fill("[name=name]", "Bo"+kb.Enter)
		owner.await("Bo")
		owner.tap("[value=start]")
		guest.until(`$("#status")`)
		check(guest, "a table of "+game)
		visit(screen, "screen/"+code)
	}
	open(guest, "[data-opens=people]")
	open(guest, "[data-opens=reactions]")
	owner.text(`$(".person").open = true`)
	open(owner, "[data-opens=host]")
	owner.text(`$("[value=pause]").click()`)
	owner.until(`$("#continue")`)
	check(owner, "a pause")
	owner.text(`confirm = () => true, $("[name=order][value=end]").click()`)
	owner.until(`$("#lobby")`)
	open(owner, "#lobby [data-opens=next-game]")

	password := filepath.Join(t.TempDir(), "password")
	must(t, os.WriteFile(password, []byte("open sesame"), 0o600))
	s = serveSite(t, t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--password-file", password)
	visit(guest, "", "uno")
	guest.fill("[name=password]", "open sesame"+kb.Enter)
	guest.until(`$("#play.uno")`)
	visit(guest, "settings", "delete-me")
	guest.tap("[name=confirm]")
	guest.await("have been deleted")
	check(guest, "the page after deleting")
}
