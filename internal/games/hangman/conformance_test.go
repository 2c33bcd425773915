package hangman

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game/gametest"
)

func TestConformance(t *testing.T) {
	secrets := []string{"a", "otter", "Delfín", "rock 'n' roll", "Straße 12", "θάλασσα", "чайка", "שלום", "किताब", "괜찮아", "أسئلة", "ガッコウ"}
	gametest.Run(t, gametest.Subject[*Game, View, Event]{
		Games: 40, Watched: true,
		New: func(t *testing.T, random, _ *rand.Rand) *Game {
			setup := Setup{Word: secrets[random.IntN(len(secrets))], Clue: strings.Repeat("x", random.IntN(2))}
			rules := Rules{Mode: Guess, Lives: 1 + random.IntN(MaxLives), Accents: []Accents{Fold, Strict, Own.In("es"), Own.In("de")}[random.IntN(4)]}
			if random.IntN(3) == 0 {
				rules.Mode, setup.Guesser = Friend, random.IntN(2)
			}
			if random.IntN(3) == 0 {
				rules.Company = 2 + random.IntN(3)
				setup.Guesser = random.IntN(rules.Company)
			}
			return newGame(t, setup, rules, nil)
		},
		Seats:    func(g *Game) int { return max(2, g.rules.Company) },
		Tries:    []string{"a", "e", "É", "ab", "7", "hint", "reveal", "guess", "guess 12"},
		Disguise: disguise,
		Uncovers: func(_ int, e Event) bool { return e.Kind != Started },
		Check: func(g *Game) error {
			if spent := len(g.wrong) + len(g.wrongWords); g.lives < 0 || g.lives+spent > g.rules.Lives {
				return fmt.Errorf("%d lives are left after %d misses", g.lives, spent)
			}
			return nil
		},
		MostMoves: 100,
	})
}

// disguise swaps each hidden letter for another untried one, and changes an unseen clue.
func disguise(g *Game, _ int, random *rand.Rand) *Game {
	twin := *g
	twin.correct, twin.wrong, twin.secret = slices.Clone(g.correct), slices.Clone(g.wrong), slices.Clone(g.secret)
	untried := slices.DeleteFunc([]rune(g.setup.Alphabet), g.tried)
	random.Shuffle(len(untried), func(i, j int) { untried[i], untried[j] = untried[j], untried[i] })
	hidden := g.hiddenLetters()
	twin.setup.Word = ""
	for i, p := range g.secret {
		if n := slices.Index(hidden, p.letter); n >= 0 {
			twin.secret[i] = place{string(untried[n]), untried[n]}
		}
		twin.setup.Word += twin.secret[i].text
	}
	if !g.clueShown && g.setup.Clue != "" {
		twin.setup.Clue = "another clue"
	}
	return &twin
}
