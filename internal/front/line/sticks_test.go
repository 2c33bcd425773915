package line_test

import (
	"io"
	"strings"
	"testing"

	"parlour/internal/front/line"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/game/gametest/sticks"
	"parlour/internal/player"
	"parlour/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// atSticks gives a console that knows only the example game, whose first deal has a setup.
func atSticks(t *testing.T, saved *store.Store, setup string, input io.Reader, output io.Writer) (*line.Console, *player.Series) {
	t.Helper()
	spec := sticks.Spec()
	p := player.New(t.Context(), player.Config{Specs: game.Specs{spec}, Store: saved, Name: new("Ada"), Seed: new(uint64(1))})
	series := p.Series(p.Offered()[0])
	must(t, series.Preset(t.Context(), []byte(setup)))
	return line.NewConsole(p, ui.Looks{spec: sticks.Look()}, input, output), series
}

func TestTheExampleGameInPlainLines(t *testing.T) {
	var output strings.Builder
	console, series := atSticks(t, nil, `{"sticks": 5, "turn": 0}`, strings.NewReader("4\nhint\n1\n3\n1\nleave\n"), &output)
	g, err := series.Deal(t.Context())
	must(t, err)
	must(t, console.Play(t.Context(), g))
	const want = `
Sticks
Type help for the rules, or leave to stop.

5 sticks are left.
|||||
How many do you take?
Take from 1 to 3.
How many do you take?
Take from 1 to 3.
How many do you take?

You take 1.
Robin takes 1.
3 sticks are left.
|||
How many do you take?

You take 3.
You win!
Play again? Type again or leave:
The game is over: type again for another, or leave.
Play again? Type again or leave:
Thank you for playing.
`
	if output.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &output, want)
	}
}

func TestTheExampleGameInJSON(t *testing.T) {
	var output strings.Builder
	console, series := atSticks(t, nil, `{"sticks": 5, "turn": 1}`, strings.NewReader(`{"move": "2", "at": 0}`+"\n2\n"), &output)
	g, err := series.Deal(t.Context())
	must(t, err)
	must(t, console.PlayJSON(t.Context(), g))
	const want = `{"game":"sticks","moves":1,"seat":0,"events":[{"type":"take","seat":1,"count":1,"text":"Robin takes 1."}],` +
		`"view":{"sticks":4,"turn":0},"legal":["1","2","3"],"over":false}
{"game":"sticks","moves":1,"seat":0,"events":[],"view":{"sticks":4,"turn":0},"legal":["1","2","3"],"over":false,` +
		`"error":"The game's move count is 1, not 0."}
{"game":"sticks","moves":3,"seat":0,"events":[{"type":"take","seat":0,"count":2,"text":"You take 2."},` +
		`{"type":"take","seat":1,"count":2,"text":"Robin takes 2."}],"view":{"sticks":0,"turn":1},"legal":[],"over":true,"result":{"winner":1}}
`
	if output.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &output, want)
	}
}

func TestTheExampleGameIsInTheMenuWithItsHelpAndHistory(t *testing.T) {
	saved, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, saved.Close()) })
	var output strings.Builder
	input := strings.NewReader("sticks\nhelp\n1\nleave\ncontinue\n3\nagain\nleave\nhistory\nstats\n")
	console, _ := atSticks(t, saved, `{"sticks": 5, "turn": 0}`, input, &output)
	must(t, console.Menu(t.Context()))
	wantInOrder(t, output.String(),
		"1. Sticks: Take the last stick.", "take that many", "Whoever takes the last wins.", "Your game is saved.",
		"Type continue for Sticks with 3 sticks left", "You win!", "How many do you take?", "Sticks with 0 sticks left", "Ada's statistics",
	)
}

func TestTheMenuExportsForgetsAndImportsAGameAndChangesThePlayer(t *testing.T) {
	saved, err := store.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, saved.Close()) })
	t.Chdir(t.TempDir())
	lines := []string{"sticks", "1", "leave", "export ID my game.json", "forget ID", "no", "forget ID", "yes", "history", "import my game.json", "players", "somebody", "Gran", ""}
	var heard string
	l := &listener{answer: func(said string) (typed string) {
		heard, typed, lines = heard+said, lines[0], lines[1:]
		_, id, _ := strings.Cut(heard, "parlour resume ")
		id, _, _ = strings.Cut(id, " ")
		return strings.Replace(typed, "ID", id, 1)
	}}
	console, _ := atSticks(t, saved, `{"sticks": 5, "turn": 0}`, l, l)
	must(t, console.Menu(t.Context()))
	wantInOrder(t, heard, "my game.json.", "Nothing has been deleted.", "The game is forgotten.", "No games yet.", "Imported as game", "1. Ada", "Welcome, Gran.")
}

func wantInOrder(t *testing.T, output string, texts ...string) {
	t.Helper()
	rest := output
	for _, want := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is not in its place in:\n%s", want, output)
		}
	}
}
