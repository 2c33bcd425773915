package faery

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
	"parlour/internal/strictjson"
)

func deal(setup string, random *rand.Rand) (*Game, error) {
	s, err := strictjson.Decode[Setup]([]byte(setup))
	if err != nil {
		return nil, err
	}
	if s, err = s.Resolve(random); err != nil {
		return nil, err
	}
	return New(s)
}

func mustDeal(t testing.TB, setup string, random *rand.Rand) *Game {
	t.Helper()
	g, err := deal(setup, random)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func rollOut(g *Game) {
	for !g.over() {
		g.roll()
	}
}

func TestConformance(t *testing.T) {
	gametest.Run(t, gametest.Subject[*Game, View, Event]{
		Games: 40,
		New:   func(t *testing.T, random, _ *rand.Rand) *Game { return mustDeal(t, "{}", random) },
		Seats: func(*Game) int { return 1 },
		Choose: func(legal []string, random *rand.Rand) string {
			return legal[max(0, random.IntN(60)-58)] // mostly roll
		},
		Tries: []string{"roll", "quit", "roll roll", "rol"},
		Disguise: func(g *Game, _ int, random *rand.Rand) *Game {
			twin := *g
			twin.rolls = slices.Clone(g.rolls)
			for i := len(g.rolls); i < Rolls; i++ {
				twin.balls[i] = Ball{Column(random.IntN(Columns)), Faery(random.IntN(Faeries))}
			}
			return &twin
		},
		Uncovers: func(_ int, e Event) bool { return e.Kind == Freed || e.Kind == Missed },
		Check: func(g *Game) error {
			hits := slices.DeleteFunc(slices.Clone(g.rolls), func(r Roll) bool { return !r.Hit })
			if len(hits) != g.board.Cleared() {
				return fmt.Errorf("%d hits cleared %d cells", len(hits), g.board.Cleared())
			}
			return nil
		},
		MostMoves: Rolls,
	})
}

func TestABallClearsOnlyTheTopmostMatchInItsColumn(t *testing.T) {
	g := mustDeal(t, `{"board": {"B": ["Yani","Faer","Faer"], "I": ["Faer"]}, "balls": ["B Faer","b faer","B Faer"]}`, rand.New(rand.NewPCG(1, 1)))
	for _, want := range []string{"[Yani ---- Faer]", "[Yani ---- ----]", "[Yani ---- ----]"} {
		if _, _, err := g.Apply(game.Move{Text: " ROLL "}); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(g.board[0]); got != want || g.board[1][0].Cleared {
			t.Errorf("the board is %v, want column B to be %s", g.board, want)
		}
	}
}

func TestAGameHasExactlyFortyBallsUnlessTheBoardClears(t *testing.T) {
	g := mustDeal(t, "{}", rand.New(rand.NewPCG(1, 1)))
	perfect := *g
	for i := range Cells {
		perfect.balls[i] = Ball{Column(i / Rows), g.board[i/Rows][i%Rows].Faery}
	}
	rollOut(g)
	rollOut(&perfect)
	if len(g.rolls) != 40 || len(perfect.rolls) != 15 {
		t.Errorf("the games took %d and %d rolls, want 40 and 15", len(g.rolls), len(perfect.rolls))
	}
}

func TestPrizes(t *testing.T) {
	for cleared, want := range []int{0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3} {
		if got := Prize(cleared); got != want {
			t.Errorf("Prize(%d) = %d, want %d", cleared, got, want)
		}
	}
}

func TestTheMeanScoreIsTheExactOne(t *testing.T) {
	const games, exact = 10000, 9.520725
	random, total := rand.New(rand.NewPCG(1, 1)), 0
	for range games {
		g := mustDeal(t, "{}", random)
		rollOut(g)
		total += g.board.Cleared()
	}
	if mean := float64(total) / games; math.Abs(mean-exact) > 0.06 {
		t.Errorf("the mean is %.3f, want about %.3f", mean, exact)
	}
}

func TestImpossibleSetups(t *testing.T) {
	for setup, want := range map[string]string{
		`{"board": {"B": ["Puck"]}}`:                                   `no faery called "Puck"`,
		`{"board": {"X": []}}`:                                         `no column "X"`,
		`{"board": {"B": ["Faer","Faer","Faer","Faer"]}}`:              "column B has 4 faeries",
		`{"board": {"B": [null]}}`:                                     "null",
		`{"board": {"B": "Yani"}}`:                                     "column B needs a list",
		`{"balls": ["Faer"]}`:                                          "not a ball",
		`{"balls": [` + strings.Repeat(`"B Faer",`, 40) + `"B Faer"]}`: "41 balls",
	} {
		if _, err := deal(setup, rand.New(rand.NewPCG(1, 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want an error with %q", setup, err, want)
		}
	}
}
