//go:build unix

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestATableIsOpenedAndAskedAboutByEar(t *testing.T) {
	t.Parallel()
	output, _ := serve(t, t.TempDir()).run(people(t, "Ada")[0], "menu --brief",
		"options\nuno table\nseats\n3\nopen\nwho\nhand\nlives\nstart\nhand\nwho\nscore\nlast\nleave\nleave\n")
	rest := output
	for _, want := range []string{
		"Seats: 3.", "At table ", "Ada (you, host)", "The game has not begun.", "Not in this game.",
		"You are dealt", " cards: ", "After you: ", "At table ", "no score yet", "You are dealt",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is not in its place in:\n%s", want, output)
		}
	}
}

func TestWaitingBrieflyTellsOnlyTheNextCall(t *testing.T) {
	t.Parallel()
	output, _ := serve(t, t.TempDir()).run(people(t, "Ada")[0], "open bingo --delay 1 --brief", "start\nwait\nwait\nlast\nleave\n")
	if strings.Count(output, "Row 1:") != 1 || !strings.Contains(output, "Call 1 of") {
		t.Errorf("want a call, and the card only once, in:\n%s", output)
	}
}

func TestAFactIsAskedForInABrowser(t *testing.T) {
	t.Parallel()
	s := serveWeb(t, t.TempDir())
	s.begin("uno", shortHand, "rskip")
	p := startChromium(t).visit(s.link)
	p.goTo(s.root + "uno")
	p.until(`$("#news").textContent`)
	at := p.at()
	told := func(answer string) {
		p.until(`$("#toast[role=status]").textContent.includes(` + strconv.Quote(answer) + `)`)
	}
	alt := chromedp.KeyModifiers(chromedp.ModifierAlt)

	p.do(chromedp.KeyEvent("1", alt))
	told("Your 3 cards: red 2, red 3 and Wild.")
	p.do(chromedp.KeyEvent("6", alt))
	told("Not in this game. Ask for Hand (Alt+1), Top card (Alt+2)")
	p.tap(`[data-opens=rules]`)
	p.tap(`[name=question][value=top]`)
	told("Top card: red Skip.")
	if p.at() != at || p.text(`!!$("dialog[open]")`) == "true" {
		t.Errorf("asking has made a move, or left a dialog over the answer")
	}
}
