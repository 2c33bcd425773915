package page

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/spec"
)

// A table is a game from a setup, in which seat 0 goes first.
type table struct {
	testing.TB
	state  *uno.State
	seats  []game.Seat
	events []uno.Event
	atHome bool
}

func deal(tb testing.TB, rules uno.Rules, seats int, cards string) *table {
	tb.Helper()
	setup, random := uno.Setup{First: new(0)}, rand.New(rand.NewPCG(1, 1))
	if err := json.Unmarshal([]byte(cards), &setup); err != nil {
		tb.Fatal(err)
	}
	setup, err := setup.Resolve(rules, seats, random)
	if err != nil {
		tb.Fatal(err)
	}
	state, err := uno.New(setup, rules, seats, random)
	if err != nil {
		tb.Fatal(err)
	}
	names := []string{"Ann", "<Bob>", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"}
	return &table{TB: tb, state: state, seats: game.People(names[:seats]...), events: state.Opening()}
}

func (t *table) play(seat int, move string) *table {
	t.Helper()
	_, events, err := t.state.Apply(game.Move{Seat: seat, Text: move})
	if err != nil {
		t.Fatal(err)
	}
	t.events = append(t.events, events...)
	return t
}

func (t *table) scene(seat int) markup.Scene {
	f := game.Frame{Viewer: game.Viewer{Seat: seat, Seats: t.seats, AtTable: !t.atHome}, View: t.state.View(seat), Legal: t.state.Legal(seat)}
	for _, e := range t.events {
		f.Events = append(f.Events, uno.Witness(seat, e))
	}
	return markup.Scene{FrameOf: f}
}

func (t *table) html(s markup.Scene) string {
	t.Helper()
	var page strings.Builder
	if err := new(markup.Reader).Draw(t.Context(), &page, Look().Draw(s).Body); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

// expect checks a seat's page for each piece of HTML, or for the lack of one that begins with "!".
func (t *table) expect(seat int, pieces ...string) *table {
	t.Helper()
	page := t.html(t.scene(seat))
	for _, piece := range pieces {
		if text, banned := strings.CutPrefix(piece, "!"); strings.Contains(page, text) == banned {
			t.Errorf("seat %d's page fails %q:\n%s", seat, piece, page)
		}
	}
	return t
}

func TestAChoiceIsInADialogUnlessItIsAllThereIsToDo(t *testing.T) {
	const cards = `{"hands": [["b1", "b2"]], "top": "r5", "draw": ["wild"]}`
	deal(t, uno.Parlour(), 2, cards).play(0, "draw").expect(0, `value="play wild g"`, "!<dialog")
	deal(t, uno.Official(), 2, cards).play(0, "draw").expect(0, `value="play wild g"`, `data-opens="choose-wild"`, `value="pass"`)
	deal(t, uno.Official(), 2, `{"draw": ["wild"]}`).expect(0, `value="colour y"`, "!<dialog").expect(1, "!colour y")

	const seven = `{"hands": [["r7", "b2"]], "top": "r5"}`
	deal(t, uno.Rules{On: uno.SevenZero}, 2, seven).expect(0, `value="play r7 1"`, "!<dialog")
	deal(t, uno.Rules{On: uno.SevenZero}, 3, seven).expect(0, `value="play r7 2"`, `data-opens="choose-r7"`)
}

func TestOnlyABluffIsWarnedOf(t *testing.T) {
	deal(t, uno.Parlour(), 2, `{"hands": [["r1", "wild+4"]], "top": "r5"}`).expect(0, "This is a bluff!").expect(1, "!bluff")
	deal(t, uno.Parlour(), 2, `{"hands": [["b1", "wild+4"]], "top": "r5"}`).expect(0, "!bluff")
}

func TestCardsFlyFromWhereTheyWere(t *testing.T) {
	deal(t, uno.Parlour(), 2, `{"hands": [["r1", "r1", "b2"], ["g3", "g4"]], "top": "r5", "draw": ["y9"]}`).
		expect(0, `id="r1-1"`).play(0, "play r1").
		expect(0, `data-from="r1-1"`, `!id="r1-1"`).expect(1, `data-from="seat-0"`).play(1, "draw").
		expect(0, `-2" data-from="draw"></i>`, "!yellow 9").expect(1, `aria-label="yellow 9" data-from="draw"`)
}

func TestTheLastHandIsShownUntilTheViewerMoves(t *testing.T) {
	deal(t, uno.Rules{Target: 100}, 2, `{"hands": [["r1"], ["g3", "wild"]], "top": "r5"}`).play(0, "play r1").
		expect(1, "Ann won the last hand: 53 points", `aria-label="green 3 and Wild"`, `value="review"`).play(1, "draw").
		expect(1, "!won the last hand", "+53").expect(0, "You won the last hand", "&lt;Bob&gt;", "!<Bob>")
}

// wonAtHome is a match in which Ann has won a hand, and a computer player is to begin the next.
func wonAtHome(t *testing.T) *table {
	t.Helper()
	home := deal(t, uno.Rules{Target: 100}, 2, `{"hands": [["r1"], ["g3", "wild"]], "top": "r5"}`)
	home.atHome, home.seats[1] = true, game.Seat{Name: "Robin", Kind: "easy"}
	return home.play(0, "play r1")
}

func TestOnlyAPlayerAtHomeHoldsUpTheNextHand(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*markup.Scene)
		held   bool
	}{
		"unread":           {func(*markup.Scene) {}, true},
		"read":             {func(s *markup.Scene) { s.Notes = map[string]string{"read": "1"} }, false},
		"another was read": {func(s *markup.Scene) { s.Notes = map[string]string{"read": "2"} }, true},
		"long ago":         {func(s *markup.Scene) { s.Events = nil }, false},
		"table":            {func(s *markup.Scene) { s.AtTable = true }, false},
		"replay":           {func(s *markup.Scene) { s.Replay = true }, false},
		"big screen":       {func(s *markup.Scene) { s.Big = true }, false},
	} {
		home := wonAtHome(t)
		s := home.scene(0)
		c.change(&s)
		held, button := Look().Draw(s).Hold, strings.Contains(home.html(s), `name="note" value="read=1"`)
		if held != c.held || button != c.held {
			t.Errorf("%s: play is held: %t, and there is a button to go on: %t", name, held, button)
		}
	}
}

func TestAnIntervalKeepsTheMovesAndEndsWhenAPersonMakesOne(t *testing.T) {
	home := wonAtHome(t).expect(0, "You win the hand!", "+53", `value="review"`, `!id="table"`)
	for home.state.Actors()[0] == 1 {
		home.play(1, home.state.Legal(1)[0])
	}
	home.expect(0, "Next hand", `value="draw" hidden`).play(0, "draw").expect(0, `id="table"`, "!Next hand", `!id="recap"`)
}

func TestTheStatusSaysWhoIsAwayOrNext(t *testing.T) {
	played := deal(t, uno.Parlour(), 2, `{"hands": [["r1", "b2"]], "top": "r5"}`).play(0, "play r1")
	big, shared := played.scene(game.Onlooker), played.scene(0)
	big.Big, big.Away, shared.AtTable = true, []int{1}, false
	for want, s := range map[string]markup.Scene{"<Bob> is away.": big, "<Bob> is next.": shared, "<Bob> is thinking": played.scene(0)} {
		if got := Look().Draw(s).Status.String(); !strings.HasPrefix(got, want) {
			t.Errorf("the status is %q, want %q", got, want)
		}
	}
}

func TestAHandIsReadOutWhole(t *testing.T) {
	deal(t, uno.Parlour(), 2, `{"hands": [["r1", "b2", "b2"]], "top": "r5"}`).expect(0, `"unseen">3 cards: red 1, blue 2 and blue 2.`, "!Scroll")
	const long = `{"hands": [["r1", "r2", "r3", "r4", "r5", "r6", "r7", "b1", "b2", "b3", "b4", "b5", "b6"]], "top": "g5"}`
	deal(t, uno.Parlour(), 2, long).expect(0, "Scroll to see all 13 cards")
}

func TestTheBigScreensResultLeavesOutWhatWouldNotFit(t *testing.T) {
	for seats, fits := range map[int]bool{4: true, 5: false} {
		won := deal(t, uno.Rules{Target: 100}, seats, `{"hands": [["r1"], ["wild", "wild"]], "top": "r5"}`).play(0, "play r1")
		s := won.expect(0, "Cards left", "Hand by hand").scene(game.Onlooker)
		s.Big = true
		if page := won.html(s); strings.Contains(page, "Cards left") != fits || strings.Contains(page, "Hand by hand") == fits {
			t.Errorf("with %d seats the result is %s", seats, page)
		}
	}
}

func TestEverybodyElseHasAPlaceOfTheirOwn(t *testing.T) {
	for seats := uno.MinSeats; seats <= uno.MaxSeats; seats++ {
		for viewer := game.Onlooker; viewer < seats; viewer++ {
			var s scene
			s.Seat, s.View = viewer, deal(t, uno.Parlour(), seats, "{}").state.View(viewer)
			var order []int
			taken := map[[2]int]bool{}
			for _, p := range s.places() {
				order, taken[[2]int{p.x, p.y}] = append(order, p.seat), true
			}
			if !slices.Equal(order, s.View.Others()) || len(taken) != len(order) {
				t.Errorf("seat %d of %d sees %v", viewer, seats, s.places())
			}
		}
	}
}

func TestEveryComputerPlayerHasItsBird(t *testing.T) {
	described := spec.New()
	config, err := game.Kind{Spec: described, Listing: described.Home}.Configure(game.Values{"players": strings.Repeat("easy,", uno.MaxSeats-1) + "easy"})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	setup, err := config.Deal(game.Draw{Random: random})
	if err != nil {
		t.Fatal(err)
	}
	// A person called Robin brings out the last bird.
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: []string{"Robin"}, Random: random})
	if err != nil {
		t.Fatal(err)
	}
	var s scene
	s.Seats = opened.Seats
	for seat := range s.Seats {
		if !strings.Contains(art, `id="`+s.avatar(seat)+`"`) {
			t.Errorf("there is no %s", s.avatar(seat))
		}
	}
}

// BenchmarkDraw follows one of four players through a hand.
func BenchmarkDraw(b *testing.B) {
	var scenes []markup.Scene
	for t := deal(b, uno.Parlour(), 4, "{}"); !t.state.View(0).Over(); {
		scenes = append(scenes, t.scene(0))
		seat := t.state.Actors()[0]
		t.play(seat, t.state.Legal(seat)[0])
	}
	look, reader := Look(), new(markup.Reader)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if err := reader.Draw(b.Context(), io.Discard, look.Draw(scenes[i%len(scenes)]).Body); err != nil {
			b.Fatal(err)
		}
	}
}
