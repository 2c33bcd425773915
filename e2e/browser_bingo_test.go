//go:build unix

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// makeMove taps a button, and waits for the position to change.
func (p tab) makeMove(selector string) {
	p.t.Helper()
	before := p.at()
	p.text(`await new Promise(done => setTimeout(done, 300))`) // Any sooner, and it would be the second tap of two.
	p.tap(selector)
	p.until(`$("#play").dataset.at != ` + strconv.Quote(before))
}

// window opens another of the same browser.
func (p tab) window(address string) tab {
	p.t.Helper()
	ctx, stop := chromedp.NewContext(p.ctx)
	p.t.Cleanup(stop)
	other := tab{p.t, ctx}
	other.prefer("light")
	other.goTo(address)
	return other
}

// giveVoices has a window, now and whenever it loads, write down what it says where the browser's other windows do too.
func (p tab) giveVoices(languages ...string) {
	p.t.Helper()
	stub := `Object.assign(speechSynthesis, {
		getVoices: () => "` + strings.Join(languages, " ") + `".split(" ").map(lang => ({lang})),
		speak: said => localStorage.setItem("said " + Date.now() + Math.random(), said.lang + " " + said.text),
	})`
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: stub})
	must(p.t, err)
	p.text(stub)
	p.until(`$("#news").textContent`)
}

const allSaid = `Object.keys(localStorage).filter(key => key.startsWith("said ")).sort().map(key => localStorage[key]).join("|")`

func (p tab) untilSaid(said ...string) {
	p.t.Helper()
	p.until(allSaid + " == " + strconv.Quote(strings.Join(said, "|")))
}

// outlastChime waits for longer than a page does before it speaks.
func (p tab) outlastChime() { p.text(`await new Promise(done => setTimeout(done, 1000))`) }

func TestABrowserSpeaksEachBingoCallOnce(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	s.begin("bingo cards --kind 90 --nicknames --seed 1", "")
	browser := startChromium(t)
	desk := browser.visit(s.link)
	desk.goTo(s.root + "party")
	hall := desk.window(s.root + "screen/party")
	desk.giveVoices("en-GB")
	hall.giveVoices("en-GB")
	var said []string
	call := func(p tab) {
		t.Helper()
		before := p.at()
		p.text(`$("#call").click()`)
		p.until(`$("#play").dataset.at != ` + strconv.Quote(before))
		said = append(said, "en "+p.text(`$(".nickname").textContent + ", " + $(".rolling").textContent.trim()`))
		p.untilSaid(said...)
	}
	call(desk)
	call(desk)
	desk.text(`$("#undo").click()`)
	hall.await("Call 1 of 90")
	desk.outlastChime()
	call(desk)

	hall.goTo(s.root + "screen/party")
	desk.goTo(s.root + "party")
	desk.until(`$("#news").textContent`)
	desk.outlastChime()
	desk.untilSaid(said...)

	hall.text(`$("#voice").click()`)
	desk.until(`$("#voice").ariaPressed == "false"`)
	desk.text(`$("#call").click()`)
	hall.await("Call 3 of 90")
	desk.outlastChime()
	desk.untilSaid(said...)
	desk.goTo(s.root + "party")
	desk.until(`$("#news").textContent && $("#voice").ariaPressed == "false"`)
}

func TestABrowserSpeaksCluesInTheListsLanguageOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	s.begin("bingo cards --kind words --pack spanish --clues --seed 1", "")
	desk := startChromium(t).visit(s.link)
	desk.goTo(s.root + "party")
	desk.giveVoices("en-GB", "es_MX")
	desk.makeMove("#call")
	clue := "es " + desk.text(`$(".riddle").textContent`)
	desk.untilSaid(clue)
	desk.makeMove("#call")
	word := "es " + desk.text(`$(".answer").textContent`)
	desk.untilSaid(clue, word)

	desk.giveVoices("en-GB")
	desk.makeMove("#call")
	desk.await("no voice for the language of these words (es)")
	desk.makeMove("#call")
	desk.outlastChime()
	if again := desk.text(`$("#toast").textContent`); again != "" {
		t.Errorf("the page says again: %s", again)
	}
	desk.untilSaid(clue, word)
}

func TestABingoEveningByTapAndKeyboard(t *testing.T) {
	t.Parallel()
	axe := readAxe(t)
	s := serveWeb(t, t.TempDir())
	s.begin("bingo cards --kind faery --rounds 2 --round-1 line=Cake,full --title Fair --seed 1", "")
	browser := startChromium(t)
	desk := browser.visit(s.link)
	desk.goTo(s.root + "party")
	desk.tap("[data-opens=phones]")
	desk.tap("#invite")
	desk.until(`$("#link")`)
	phone := browser.join(desk.text(`$("#link").value`), "Bo")
	desk.press(kb.Escape)
	hall := browser.visit(s.link)
	hall.goTo(s.root + "screen/party")
	hall.await("1 phone")
	checkAccess(hall, axe, "the hall before the first call")

	desk.press("m")
	desk.makeMove(`[value="skip on"]`)
	checkAccess(desk, axe, "the caller's options")
	desk.fill("#add", "3"+kb.Enter)
	desk.until(`$("#offer").search == "?from=31"`)

	desk.press("n")
	desk.until(`$("#library .pattern")`)
	checkAccess(desk, axe, "the patterns")
	desk.tap("#draw")
	desk.tap("#square-00")
	desk.tap("#square-21")
	checkAccess(desk, axe, "a drawing")
	desk.makeMove("#drawer [name=verb]")
	desk.until(`!$("dialog[open]")`)
	phone.await("The pattern is row 1, column 1; row 3, column 2.")
	hall.await("Call 0 of 14")

	for call := 1; call <= 14; call++ {
		desk.text(`$("#call").click()`)
		desk.await("Call " + strconv.Itoa(call) + " of")
	}
	phone.makeMove("tbody tr:first-child td:first-child button")
	phone.text(`$("tbody tr:last-child td:nth-child(2) button").focus()`)
	phone.press(kb.Enter)
	phone.until(`$("#claim.gold") && document.activeElement.matches("[value^=wipe]")`)
	checkAccess(phone, axe, "a card to daub")
	phone.tap("#claim")
	hall.await("Bo wins, with card 1001.")
	desk.await("Bo wins")
	checkAccess(hall, axe, "a claim in the hall")
	checkAccess(desk, axe, "a claim on the desk")

	desk.press("i")
	desk.fill("#name-1001", "Bo Peep"+kb.Enter)
	hall.await("Won by Bo Peep")
	desk.await("Won by Bo Peep")
	desk.press("g")
	phone.await("Prize: Cake")
	desk.press("e")
	checkAccess(desk, axe, "the end of a round")
	desk.tap("#next-round")
	phone.await("Round 2 of 2: Blue")
	phone.until(`!$(".daub")`)
}
