package hangman

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
	"parlour/internal/msg"
)

func newRace(t *testing.T, rules RaceRules, words ...string) *Race {
	t.Helper()
	var setup RaceSetup
	for _, word := range words {
		setup.Words = append(setup.Words, RaceWord{Word: word, Clue: "A clue"})
	}
	rules.Mode = Guess
	r, err := NewRace(setup, rules)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *Race) plays(t *testing.T, seat int, moves string) {
	t.Helper()
	for move := range strings.SplitSeq(moves, ",") {
		if _, _, err := r.Apply(game.Move{Seat: seat, Text: move}); err != nil {
			t.Fatalf("seat %d's %q: %v", seat, move, err)
		}
	}
}

func TestARaceConforms(t *testing.T) {
	gametest.Run(t, gametest.Subject[*Race, View, Event]{
		Games: 20, Watched: true,
		New: func(t *testing.T, random, _ *rand.Rand) *Race {
			rules := Rules{Lives: 1 + random.IntN(6), Company: 1 + random.IntN(4), Clues: random.IntN(2) == 0}
			return newRace(t, RaceRules{Rules: rules, Teams: 2 * random.IntN(2)}, "ab", "Delfín", "ice cream")
		},
		Seats: func(r *Race) int { return r.master + 1 },
		Choose: func(legal []string, random *rand.Rand) string {
			if legal[0] == game.MoveOn && random.IntN(10) > 0 {
				return game.MoveOn
			}
			return legal[random.IntN(len(legal))]
		},
		Tries:     []string{"a", "hint", "reveal", "guess 12", game.MoveOn, game.Finish},
		Disguise:  disguiseRace,
		Uncovers:  func(int, Event) bool { return true }, // What events tell is tested below.
		Check:     func(*Race) error { return nil },
		MostMoves: 400,
	})
}

// disguiseRace changes the words to come, and takes back the guesses of everybody else who is still guessing.
func disguiseRace(r *Race, seat int, random *rand.Rand) *Race {
	twin := *r
	twin.games, twin.busy, twin.points = slices.Clone(r.games), slices.Clone(r.busy), slices.Clone(r.points)
	twin.dealt, twin.attempts = slices.Clone(r.dealt), slices.Clip(r.attempts)
	for i := range twin.games {
		if i != seat && r.busy[i] {
			twin.games[i] = r.dealt[r.word]
		} else if r.busy[i] {
			twin.games[i] = *disguise(&r.games[i], 0, random)
		}
	}
	for i := r.word + 1; i < len(r.dealt); i++ {
		twin.dealt[i] = *disguise(&r.dealt[i], 0, random)
	}
	return &twin
}

func TestNobodyIsToldOfAnothersGuessesNorOfAWordThatIsStillOpen(t *testing.T) {
	r := newRace(t, RaceRules{Rules: Rules{Lives: 1, Company: 3}}, "owl")
	for seat, move := range []string{"guess owl", "z"} {
		_, events, _ := r.Apply(game.Move{Seat: seat, Text: move})
		for _, e := range events {
			for _, other := range []int{2, r.master, game.Onlooker} {
				if seen := r.Witness(other, e); seen.Type() != "" {
					t.Errorf("seat %d is told %+v", other, seen)
				}
			}
			if seat == 1 && r.Witness(seat, e).Text != "" {
				t.Errorf("the loser is told %+v", e)
			}
		}
	}
	for _, seat := range []int{1, 2, game.Onlooker} {
		if v := r.View(seat); v.Word != "" || v.Mask() != "___" || v.Race.Finished != 2 || v.Race.Found != 0 {
			t.Errorf("seat %d sees %+v in %+v", seat, v, v.Race)
		}
	}
}

func TestPointsAreForTheWordAndLivesAndOnlyTheBetterHalfIsNamed(t *testing.T) {
	r := newRace(t, RaceRules{Rules: Rules{Lives: 3, Company: 4}, Teams: 2}, "owl", "café")
	r.plays(t, 0, "z,x,o,w,l")
	r.plays(t, 1, "z,guess owl")
	r.plays(t, 2, "z,x,q")
	r.plays(t, 3, "o,w,l") // the last to finish
	r.plays(t, 4, "next")
	v := r.View(game.Onlooker)
	if !slices.Equal(v.Race.Leaders, []Leader{{3, 13}, {1, 12}}) || !slices.Equal(v.Race.Teams, []int{11, 25}) || v.Word != "owl" {
		t.Errorf("the answer is %q, with %+v", v.Word, v.Race)
	}
	r.plays(t, 4, "next,next")
	r.plays(t, 0, "c,a,f,e")
	r.plays(t, 4, "finish")
	if r.View(0).Race.Winner == r.View(1).Race.Winner || r.View(0).Race.Winner != r.View(2).Race.Winner {
		t.Error("one team should win, and all of it")
	}

	report, _ := r.Report(game.People("Zoë", "=1+1", `O"Neil, Jo`, "@home", "The quizmaster"))
	const want = "\ufeffName,Points,Team,owl,café\r\n" +
		"Zoë,24,Owls,\"found, 2 misses\",found\r\n" +
		"'=1+1,12,Foxes,\"found, 1 miss\",unfinished\r\n" +
		"\"O\"\"Neil, Jo\",0,Owls,missed,unfinished\r\n" +
		"'@home,13,Foxes,found,unfinished\r\n"
	if got := string(report.Grids[0].CSV(msg.English)); got != want {
		t.Errorf("the CSV is\n%s", got)
	}
	if again := string(r.Missed()); !strings.HasPrefix(again, `{"words":[{"word":"café","clue":"A clue"},{"word":"owl"`) {
		t.Errorf("the missed words are %s", again)
	}
}

func TestEndingARaceLeavesOutAWordThatNobodyHasTried(t *testing.T) {
	for moves, want := range map[string]int{"": 1, "z": 2} {
		r := newRace(t, RaceRules{Rules: Rules{Lives: 3, Company: 2}}, "owl", "fox")
		r.plays(t, 0, "guess owl")
		if points := r.View(0).Race.Points; points != 13 {
			t.Errorf("the finder is shown %d points while the word is open", points)
		}
		r.plays(t, r.master, "next,next,next")
		if moves != "" {
			r.plays(t, 1, moves)
		}
		r.plays(t, r.master, game.Finish)
		if v := r.View(0); len(r.wordReports()) != want || !v.Ended || v.Race.Points != 13 || !v.Race.Winner {
			t.Errorf("after %q the results have %+v, and the finder sees %+v", moves, r.wordReports(), v.Race)
		}
	}
}

func TestCluesCanBeShownFromTheStartAtHome(t *testing.T) {
	g, err := New(Setup{Word: "owl", Clue: "It hoots"}, Rules{Mode: Guess, Lives: 6, Clues: true}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if events := g.Opening(); g.View(0).Clue != "It hoots" || events[len(events)-1].Kind != Clue || slices.Contains(g.Legal(0), "hint") {
		t.Errorf("it opens with %+v, showing %+v", events, g.View(0))
	}
}
