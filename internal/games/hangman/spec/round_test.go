package spec

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
)

// A sitting deals one game after another, as a player at home does.
type sitting struct {
	t      *testing.T
	values game.Values
	random *rand.Rand
	past   []game.Past
	view   hangman.View
}

func sit(t *testing.T, values game.Values) *sitting {
	return &sitting{t: t, values: values, random: rand.New(rand.NewPCG(1, 2))}
}

func listFile(t *testing.T, words string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(words, " ", "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// forgetful leaves it to the round to keep a word from coming twice.
type forgetful struct{}

func (forgetful) Recall() []string      { return nil }
func (forgetful) Note(string, []string) {}

// play deals a sequel, or with none the first game of a run, and makes some moves. WORD stands for the secret.
func (s *sitting) play(sequel, moves string) (word string) {
	s.t.Helper()
	config := configure(s.t, home, s.values)
	if _, err := config.Prepare(); err != nil {
		s.t.Fatal(err)
	}
	draw := game.Draw{Random: s.random, Played: forgetful{}, Sequel: sequel, Past: func() ([]game.Past, error) { return slices.Clone(s.past), nil }}
	if sequel != "" {
		draw.Previous, draw.Standing = s.past[0].Setup, s.past[0].Standing
	}
	dealt, err := config.Deal(draw)
	if err != nil {
		s.t.Fatal(err)
	}
	var setup hangman.Setup
	if err := json.Unmarshal(dealt, &setup); err != nil {
		s.t.Fatal(err)
	}
	opened := open(s.t, home, s.values, start(string(dealt), "Ann"))
	play(s.t, opened.State, strings.ReplaceAll(moves, "WORD", setup.Word))
	view := opened.State.View(0)
	standing, err := view.Standing(game.Viewer{Seats: opened.Seats})
	if err != nil {
		s.t.Fatal(err)
	}
	s.view = game.Narrow[hangman.View, hangman.Event](game.Frame{View: view}).View
	s.past = slices.Insert(s.past, 0, game.Past{Options: s.values, Setup: dealt, Standing: standing})
	return setup.Word
}

func TestAListDealsEachWordOnceAcrossRuns(t *testing.T) {
	const words = "ant bee cow dog eel fox gnu hen"
	s := sit(t, game.Values{"words": listFile(t, words), "lives": "1"})
	var dealt, missed []string
	for i, sequel := range []string{"", game.Again, "", "", game.Again, game.Again, "", game.Again} {
		if i == 3 {
			s.play("", "") // One that is left unfinished is not counted.
		}
		if i%3 == 0 {
			missed = append(missed, s.play(sequel, "z"))
		} else {
			dealt = append(dealt, s.play(sequel, "guess WORD"))
		}
		if r := s.view.Round; r.Word != i+1 || r.Words != 8 || r.Finished() != (i == 7) || !slices.Equal(r.Missed, missed) {
			t.Fatalf("after %d words the round is %+v", i+1, r)
		}
	}
	if all := slices.Sorted(slices.Values(append(dealt, missed...))); strings.Join(all, " ") != words {
		t.Errorf("it dealt %v", all)
	}
	again := []string{s.play(hangman.PlayMissed, "guess WORD"), s.play(game.Again, "guess WORD"), s.play(game.Again, "guess WORD")}
	if !slices.Equal(again, missed) || !s.view.Round.Finished() || s.view.Round.Found != 3 {
		t.Errorf("the missed words %v came as %v, and ended %+v", missed, again, s.view.Round)
	}
	if s.play(game.Again, "z"); s.view.Round.Word != 1 || s.view.Round.Words != 8 {
		t.Errorf("the list started again at %+v", s.view.Round)
	}
	s.values = s.values.With(game.Values{"words": listFile(t, "elk owl")})
	if s.play(game.Again, ""); s.view.Round.Word != 1 || s.view.Round.Words != 2 {
		t.Errorf("a changed list started at %+v", s.view.Round)
	}
}

func TestTeamsScore(t *testing.T) {
	for moves, want := range map[string][]int{
		"a;z;n":               {3, 0, 2},
		"a;n;b":               {3, 2, 4},
		"hint;a;guess banana": {3, 6, 0},
		"a;n;reveal":          {3, 2, 0},
		"guess bandit;b":      {0, 1, 0},
	} {
		opened := open(t, home, game.Values{"teams": "A,B,C"}, start(`{"word":"banana","clue":"Yellow","round":{"word":1,"words":1,"points":[0,0,0]}}`))
		play(t, opened.State, moves)
		view := game.Narrow[hangman.View, hangman.Event](game.Frame{View: opened.State.View(0)}).View
		if !slices.Equal(view.Round.Points, want) || !opened.Friendly {
			t.Errorf("%s scores %v, not %v", moves, view.Round.Points, want)
		}
	}
}

func TestTeamsKeepTheirScoreWithoutTheirList(t *testing.T) {
	s := sit(t, game.Values{"teams": "Owls,Foxes", "words": listFile(t, "ant bee"), "lives": "1"})
	s.play("", "guess WORD")
	s.values = s.values.With(game.Values{"words": ""})
	s.play(game.Again, "guess zzz")
	if r := s.view.Round; !slices.Equal(r.Points, []int{6, 0}) || !slices.Equal(r.Winners, []int{0}) {
		t.Errorf("the round is %+v", r)
	}
	if s.play(game.Again, ""); !slices.Equal(s.view.Round.Points, []int{0, 0}) || s.view.Round.Words != usualRound {
		t.Errorf("the next round is %+v", s.view.Round)
	}
}

func TestPracticeTakesTheTroublesInTurn(t *testing.T) {
	s := sit(t, game.Values{"words": listFile(t, "ant bee cow dog")})
	struggled, bought := s.play("", "x;y;z;guess WORD"), s.play(game.Again, "reveal;guess WORD")
	s.play(game.Again, "y;z;guess WORD")
	lost := s.play(game.Again, "j;k;q;x;y;z")
	s.values = game.Values{"practise": "true"}
	got := []string{s.play("", "x;y;z;guess WORD"), s.play(game.Again, "guess WORD"), s.play("", "guess WORD"), s.play(game.Again, "guess WORD")}
	if want := []string{lost, bought, struggled, lost}; !slices.Equal(got, want) || !s.view.Round.Finished() {
		t.Errorf("it dealt %v, not %v, and ended %+v", got, want, s.view.Round)
	}
	if s.play(game.Again, ""); s.view.Round != nil {
		t.Errorf("the word after practice is in the round %+v", s.view.Round)
	}
}

func TestAnImpossibleRoundIsRefused(t *testing.T) {
	for round, want := range map[string]string{
		`null`:                                "points",
		`{"word":1,"words":1,"points":[0]}`:   "points",
		`{"word":2,"words":1,"points":[0,0]}`: "counts",
		`{"word":1,"words":2,"points":[0,0],"to_come":[{"word":"7"}]}`: "no letter",
	} {
		_, err := configure(t, home, game.Values{"teams": "A,B"}).Open(t.Context(), start(`{"word":"ox","round":`+round+`}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", round, err)
		}
	}
}
