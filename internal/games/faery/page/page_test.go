package page

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

var (
	hit  = faery.Ball{Column: 0, Faery: faery.Qige}
	miss = faery.Ball{Column: 0, Faery: faery.Ezen}
)

// after rolls some balls at a board that has Faer, Qige and Lena under B.
func after(t *testing.T, marks string, balls ...faery.Ball) markup.Scene {
	t.Helper()
	setup := faery.Setup{Board: map[faery.Column][]faery.Faery{0: {faery.Faer, faery.Qige, faery.Lena}}, Balls: balls}
	setup, _ = setup.Resolve(rand.New(rand.NewPCG(1, 1))) // New checks it.
	g, err := faery.New(setup)
	for i := 0; err == nil && i < len(balls); i++ {
		_, _, err = g.Apply(game.Move{Text: "roll"})
	}
	if err != nil {
		t.Fatal(err)
	}
	return markup.Scene{
		FrameOf: game.Frame{Viewer: game.Viewer{Seats: game.People("Ada")}, View: g.View(faery.Player), Legal: g.Legal(faery.Player)},
		Page:    markup.Page{Notes: map[string]string{}, Setting: func(game.Setting) string { return marks }},
	}
}

func html(t *testing.T, c templ.Component) string {
	t.Helper()
	var page strings.Builder
	if err := (&markup.Reader{Language: msg.English}).Draw(t.Context(), &page, c); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func wantAll(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(page, part) {
			t.Errorf("no %q in:\n%s", part, page)
		}
	}
}

func TestAnUnmarkedHitLooksLikeAMiss(t *testing.T) {
	// anonymous is all that is shown, less the ball's faery and the stage that she is on.
	anonymous := func(ball faery.Ball) string {
		picture := Look().Draw(after(t, markedByYou, ball))
		if !picture.Hush {
			t.Errorf("%v is read out", ball)
		}
		before, rest, _ := strings.Cut(html(t, picture.Body), `id="faery-ball-1"`)
		stage, rest, _ := strings.Cut(rest, `id="faery-board"`)
		if strings.Contains(stage, "hit") || strings.Contains(stage, "good") {
			t.Errorf("%v is given away by:\n%s", ball, stage)
		}
		return strings.ReplaceAll(picture.Status.String(), ball.String(), "") + before + rest
	}
	if a, b := anonymous(hit), anonymous(miss); a != b {
		t.Errorf("a hit:\n%s\na miss:\n%s", a, b)
	}
}

func TestWhenAFaeryIsShownFree(t *testing.T) {
	for _, c := range []struct {
		name, marks, note, value string
		balls                    []faery.Ball
		status                   string
		free                     bool
	}{
		{"marked for you", markedForYou, "", "", []faery.Ball{hit}, "Qige flies free!", true},
		{"not yet tapped", markedByYou, "", "", []faery.Ball{hit}, "Ball 1: B Qige. Tap her", false},
		{"tapped", markedByYou, tapNote, "1 B Qige", []faery.Ball{hit}, "Qige flies free!", true},
		{"another tapped", markedByYou, tapNote, "1 B Lena", []faery.Ball{hit}, "Good try!", false},
		{"tapped a roll too soon", markedByYou, tapNote, "1 B Qige", []faery.Ball{miss, hit}, "Tap her", false},
		{"rolled past", markedByYou, "", "", []faery.Ball{hit, miss}, "Qige was hiding, so I freed her. Now look for B Ezen.", true},
		{"rolled past after a wrong tap", markedByYou, tapNote, "1 B Lena", []faery.Ball{hit, miss}, "Qige was hiding", true},
		{"tapped before rolling on", markedByYou, tapNote, "1 B Qige", []faery.Ball{hit, miss}, "Tap her", true},
		{"rolled on from auto-roll", markedByYou, autoNote, "1", []faery.Ball{hit, miss}, "Tap her", true},
		{"auto-roll", markedByYou, autoNote, autoOn, []faery.Ball{hit}, "Qige flies free!", true},
		{"auto-roll paused", markedByYou, autoNote, "1", []faery.Ball{hit}, "Qige flies free!", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := after(t, c.marks, c.balls...)
			s.Notes[c.note] = c.value
			picture := Look().Draw(s)
			wantAll(t, picture.Status.String(), c.status)
			if free := strings.Contains(html(t, picture.Body), "Qige, freed"); free != c.free {
				t.Errorf("free is %v", free)
			}
		})
	}
}

func TestAutoRollKeepsThePaceButNeverRushes(t *testing.T) {
	for pause, want := range map[time.Duration]string{0: `data-auto="300"`, time.Second: `data-auto="1000"`} {
		s := after(t, markedForYou)
		s.Notes[autoNote], s.Pause = autoOn, pause
		wantAll(t, html(t, Look().Draw(s).Body), want)
	}
}

func TestStoppingAsksFirstAndNamesThePrize(t *testing.T) {
	for ball, offer := range map[faery.Ball]string{hit: "Wishing Wand", miss: "no prize yet"} {
		s := after(t, markedForYou, ball)
		s.Notes[autoNote] = autoOn
		outside, dialog, _ := strings.Cut(html(t, Look().Draw(s).Body), "<dialog")
		wantAll(t, dialog, offer, `name="move" value="quit"`)
		wantAll(t, outside, `data-opens="faery-stopper" name="note" value="auto=1"`)
		if strings.Contains(outside, `value="quit"`) {
			t.Errorf("after %v, one tap stops the game", ball)
		}
	}
}

func TestTheCountWaitsForTheBall(t *testing.T) {
	for _, c := range []struct {
		name, marks, note, value string
		pause                    time.Duration
		waits                    bool
	}{
		{"marked for you", markedForYou, "", "", 0, true},
		{"tapped", markedByYou, tapNote, "1 B Qige", 0, false},
		{"slow auto-roll", markedByYou, autoNote, autoOn, time.Second, true},
		{"quick auto-roll", markedForYou, autoNote, autoOn, 0, false},
	} {
		s := after(t, c.marks, hit)
		s.Notes[c.note], s.Pause = c.value, c.pause
		page := html(t, Look().Draw(s).Body)
		wantAll(t, page, `"once-landed"><h2>Freed 1 of`, `"until-landed" aria-hidden="true"><h2>Freed 0 of`)
		if strings.Contains(page, "at-once") == c.waits {
			t.Errorf("%s: waiting is not %t", c.name, c.waits)
		}
	}
}

func TestAChanceIsWrittenOnlyUnderAPrizeStillToCome(t *testing.T) {
	for tier, want := range map[int]string{1: "Reached", 2: "Yours so far", 3: "63% chance"} {
		wantAll(t, prospect(tier, 2, 0.63).String(), want)
	}
}

func TestOnlyAPrizeIsCheered(t *testing.T) {
	for ball, won := range map[faery.Ball]bool{hit: true, miss: false} {
		s := after(t, markedByYou, ball)
		view := s.View.(faery.View)
		view.Ended = true
		s.View = view
		picture := Look().Draw(s)
		if shown := strings.Contains(html(t, picture.Body), "Wishing Wand"); picture.Cheer != won || shown != won || picture.Hush {
			t.Errorf("after %v, the wand's being shown is %v in %+v", ball, shown, picture)
		}
	}
}

func TestTrophiesCountEachPrize(t *testing.T) {
	totals := game.Totals{Games: 3, Tally: game.Tally{"cleared 6": 1, "cleared 10": 1, "cleared 15": 1}}
	wantAll(t, html(t, Look().Trophies(totals)), "Not won yet", "Won 2 times", "Won 1 time")
}

func TestEveryFaeryAndPrizeIsDrawn(t *testing.T) {
	for f := range faery.Faery(faery.Faeries) {
		wantAll(t, Faeries, `<symbol id="`+Symbol(f)+`"`)
	}
	for tier := 1; tier <= faery.TopPrize; tier++ {
		wantAll(t, art, `<symbol id="`+prizeSymbol(tier)+`"`)
	}
}
