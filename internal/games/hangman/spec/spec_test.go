package spec

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/wordlist"
)

var (
	described = New(wordlist.Packs())
	home      = game.Kind{Spec: described, Listing: described.Home}
	table     = game.Kind{Spec: described, Listing: described.Table}
)

func configure(t *testing.T, kind game.Kind, values game.Values) game.Config {
	t.Helper()
	config, err := kind.Configure(values)
	if err != nil {
		t.Fatalf("%v: %v", values, err)
	}
	return config
}

func start(setup string, people ...string) game.Start {
	return game.Start{Setup: []byte(setup), People: people, Random: rand.New(rand.NewPCG(1, 2))}
}

func open(t *testing.T, kind game.Kind, values game.Values, from game.Start) game.Opened {
	t.Helper()
	opened, err := configure(t, kind, values).Open(t.Context(), from)
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func play(t *testing.T, state game.State[game.View, game.Event], moves string) (last game.Move) {
	t.Helper()
	for text := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ';' }) {
		var err error
		if last, _, err = state.Apply(game.Move{Seat: state.Actors()[0], Text: text}); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return last
}

func TestEveryStepOnTheOptionsScreenIsValid(t *testing.T) {
	var walk func(kind game.Kind, values game.Values, steps int)
	walk = func(kind game.Kind, values game.Values, steps int) {
		if _, err := kind.Complete(values); err != nil {
			t.Fatal(err)
		}
		config := configure(t, kind, values)
		if steps == 0 {
			return
		}
		for _, row := range config.Options().Form(values, true) {
			for _, pick := range row.Picks {
				walk(kind, values.With(pick.Changes), steps-1)
			}
			if row.Enter != nil {
				walk(kind, values.With(row.Enter("typed,twice")), steps-1)
			}
		}
	}
	walk(home, nil, 2)
	walk(home, game.Values{"words": "own.txt", "level": "hard", "daily": "true"}, 2)
	walk(home, game.Values{"mode": "friend", "names": "Ada,Gran"}, 2)
	walk(home, game.Values{"teams": "Owls,Foxes", "count": "5"}, 2)
	walk(table, nil, 2)
}

func TestOptionsThatDoNotGoTogether(t *testing.T) {
	for _, c := range []struct {
		kind   game.Kind
		values game.Values
		want   string
	}{
		{home, game.Values{"words": "own.txt", "pack": "sea"}, "choose one of --words and --pack"},
		{home, game.Values{"mode": "friend", "pack": "sea"}, "--pack has no meaning with --mode friend"},
		{home, game.Values{"mode": "evil", "daily": "true"}, "--daily has no meaning with --mode evil"},
		{table, game.Values{"setter": "person", "level": "easy"}, "--pack and --level have no meaning with --setter person"},
	} {
		_, err := c.kind.Configure(c.values)
		if misuse, ok := errors.AsType[game.UsageError](err); !ok || misuse.Error() != c.want {
			t.Errorf("%v gave %v, want %q", c.values, err, c.want)
		}
	}
}

func TestEveryLevelIsOffered(t *testing.T) {
	offered := game.ValuesOf(home.Options().Pick("level")[0].Type.Choices)
	if !slices.Equal(offered, wordlist.Levels()) {
		t.Errorf("the levels on offer are %v, want %v", offered, wordlist.Levels())
	}
}

func TestTheSolverIsNeverDealtAWord(t *testing.T) {
	config := configure(t, home, game.Values{"mode": "solve", "pack": "sea"})
	if _, err := config.Prepare(); err != nil {
		t.Fatal(err)
	}
	const want = `it has a "word", but in --mode solve only the player knows that`
	if _, err := config.Deal(game.Draw{Setup: []byte(`{"word": "ox"}`)}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestASavedGameOpensWithoutItsList(t *testing.T) {
	for _, values := range []game.Values{{"pack": "gone"}, {"words": filepath.Join(t.TempDir(), "gone.txt"), "mode": "evil"}} {
		if _, err := configure(t, home, values).Prepare(); err == nil {
			t.Errorf("%v is prepared", values)
		}
		play(t, open(t, home, values, start(`{"word": "ox"}`)).State, "q")
	}
}

func TestOpenRefusesWhatCannotBePlayed(t *testing.T) {
	for _, c := range []struct {
		kind   game.Kind
		values game.Values
		from   game.Start
	}{
		{home, nil, start(`[`)},
		{home, nil, start(`{}`)},
		{home, game.Values{"mode": "solve"}, start(`{"word": "ox"}`)},
		{table, nil, start(`{"word": "ox"}`)},
		{table, nil, start(`{"word": "ox", "guesser": 2}`, "Ann", "Bo")},
		{table, game.Values{"setter": "person"}, start(`{}`, "Ann")},
	} {
		if _, err := configure(t, c.kind, c.values).Open(t.Context(), c.from); err == nil {
			t.Errorf("%s opens with %v from %s for %q", c.kind.Name, c.values, c.from.Setup, c.from.People)
		}
	}
}

func TestTheDodgerKeepsItsWordIfTheGameEndsWhileItWaits(t *testing.T) {
	config, from := configure(t, home, game.Values{"mode": "evil", "pack": "animals"}), start(`{"word": "otter"}`)
	from.Pool = make(game.Pool) // with no place to be had
	ctx, cancel := context.WithCancel(t.Context())
	opened, err := config.Open(ctx, from)
	if cancel(); err != nil {
		t.Fatal(err)
	}
	if made := play(t, opened.State, "t;guess otter"); made.Chance[0] != "otter" {
		t.Errorf("the word became %q", made.Chance[0])
	}
}

func TestStandInsCanPlay(t *testing.T) {
	ask := func(opened game.Opened) {
		t.Helper()
		seat := opened.State.Actors()[0]
		move, err := opened.StandIn(seat).Move(t.Context(), game.Frame{View: opened.State.View(seat)})
		if err != nil {
			t.Fatal(err)
		}
		play(t, opened.State, move)
	}
	shared := open(t, table, game.Values{"setter": "person"}, start(`{}`, "Ann", "Bo", "Cy"))
	for len(shared.State.Actors()) > 0 {
		ask(shared)
	}
	puzzle := open(t, home, game.Values{"mode": "solve"}, start(`{}`))
	play(t, puzzle.State, "3")
	if ask(puzzle); puzzle.State.View(hangman.Thinker).(hangman.View).Guess != 'e' {
		t.Error("the solver's stand-in does not begin with the commonest letter")
	}
}

func TestSummaries(t *testing.T) {
	const ox = `{"word": "ox"}`
	solve, person := game.Values{"mode": "solve", "lives": "1"}, game.Values{"setter": "person", "lives": "1"}
	for _, c := range []struct {
		kind                          game.Kind
		values                        game.Values
		setup, moves, want, wantAloud string
	}{
		{home, nil, `{"word": "sea otter"}`, "e", "with 6 lives left: _e_ ___e_", "with 6 lives left: (1 blank)e(1 blank) (3 blanks)e(1 blank)"},
		{home, nil, ox, "z;guess ox", "won with 1 miss: ox", ""},
		{home, game.Values{"lives": "1"}, ox, "z", "lost: ox", ""},
		{home, solve, `{}`, "", "with no word yet", ""},
		{home, solve, `{}`, "1;a;1", "guessed by the computer: a", ""},
		{home, solve, `{}`, "2;a;no", "too hard for the computer: __", "too hard for the computer: (2 blanks)"},
		{table, person, `{"guesser": 1}`, "secret ox", "with 1 life left: __", "with 1 life left: (2 blanks)"},
		{table, person, `{"guesser": 1}`, "secret ox;guess ox", "set by you, and found: ox", ""},
		{table, person, `{"guesser": 1}`, "secret ox;z", "set by you, and not found: ox", ""},
	} {
		opened := open(t, c.kind, c.values, start(c.setup, "Ann", "Bo"))
		play(t, opened.State, c.moves)
		standing, err := opened.State.View(0).Standing(game.Viewer{Seats: opened.Seats, AtTable: c.kind.AtTable()})
		if err != nil {
			t.Fatal(err)
		}
		for aloud, want := range map[bool]string{false: c.want, true: cmp.Or(c.wantAloud, c.want)} {
			if got, err := described.Text.Summary(standing, aloud); got.String() != want || err != nil {
				t.Errorf("%s reads %q, %v; want %q", standing, got, err, want)
			}
		}
	}
}
