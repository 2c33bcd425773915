package hangman

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
)

// playAll makes moves for whoever is to act, of which only the last may be refused.
func playAll(t *testing.T, state game.State[View, Event], moves string) (log []game.Move, refusal string) {
	t.Helper()
	for text := range strings.SplitSeq(moves, ";") {
		if refusal != "" {
			t.Fatalf("refused too early: %s", refusal)
		}
		made, _, err := state.Apply(game.Move{Seat: state.Actors()[0], Text: text})
		if err != nil {
			refusal = err.Error()
		} else {
			log = append(log, made)
		}
	}
	return log, refusal
}

func TestAFriendSetsTheWord(t *testing.T) {
	g := newGame(t, Setup{Guesser: 1}, Rules{Mode: Friend, Lives: 6}, nil)
	for _, text := range []string{"e", "secret", "secret 1234"} {
		if _, refusal := playAll(t, g, text); refusal == "" || strings.Contains(refusal, "1234") || g.Legal(0) != nil {
			t.Errorf("%q gave %q", text, refusal)
		}
	}
	log, _ := playAll(t, g, "SECRET  Sea Otter;t")
	if v := g.View(1); log[0].Text != "secret Sea Otter" || log[0].Seat != 0 || log[1].Seat != 1 || v.Mask() != "___ _tt__" {
		t.Errorf("after %v the mask is %q", log, v.Mask())
	}
	if _, _, err := g.Apply(game.Move{Text: "s"}); !errors.Is(err, game.ErrNotYourTurn) {
		t.Errorf("the setter's guess gave %v", err)
	}
}

// cheat offers its words in turn, whether or not they fit.
type cheat []string

func (c *cheat) Another(View) string {
	word := (*c)[0]
	*c = (*c)[1:]
	return word
}

func (c *cheat) Dodge(v View, _ rune) string { return c.Another(v) }

func TestTheEvilModeCannotLie(t *testing.T) {
	rules := Rules{Mode: Evil, Lives: 6}
	// Only the first and the last fit what has been said when they are offered.
	g := newGame(t, Setup{Word: "cat"}, rules, &cheat{"dog", "cot", "dig", "dogs", "hot"})
	log, _ := playAll(t, g, "c;o;z;y;guess dog")
	if v := g.View(0); g.setup.Word != "hot" || v.Mask() != "_o_" || !v.AtMost || v.LettersLeft != 2 {
		t.Errorf("the secret is %q and the view %+v", g.setup.Word, v)
	}
	replay := newGame(t, Setup{Word: "cat"}, rules, nil)
	for _, move := range log {
		if made, _, err := replay.Apply(move); err != nil || !slices.Equal(made.Chance, move.Chance) {
			t.Errorf("%v replays as %v (%v)", move, made, err)
		}
	}
}

func newPuzzle(t *testing.T, lives int) *Puzzle {
	t.Helper()
	p, err := NewPuzzle(Setup{}, Rules{Mode: Solve, Lives: lives})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnswersToTheComputer(t *testing.T) {
	for _, c := range []struct {
		name, moves, wantMask, wantRefusal, wantWord string
		wantLives                                    int
	}{
		{name: "a mask", moves: "think _____ ___;a;_a__a ___", wantMask: "_a__a ___", wantLives: 2},
		{name: "lengths and places", moves: "5 3;a;2, 5", wantMask: "_a__a ___", wantLives: 2},
		{name: "a mask as it is shown, with an accent", moves: "think _'__;e;_ ' É _", wantMask: "_'É_", wantLives: 2},
		{name: "an accent apart from its letter", moves: "3;e;e \u0301__", wantMask: "é__", wantLives: 2},
		{name: "letters that would compose", moves: "3;\u1100;1;\u1161;2", wantMask: "ㄱㅏ_", wantLives: 2},
		{name: "Korean is answered by letter or by syllable", moves: "4;ㄴ;1;ㅏ;나__;ㅜ;ㄴㅏ_ㅜ;ㅁ;3", wantMask: "나무", wantLives: 2, wantWord: "나무"},
		{name: "a final form is where its letter is", moves: "3;מ;מ_ם", wantMask: "מ_ם", wantLives: 2},
		{name: "a word ends in a final form", moves: "3;מ;1 3;י;2", wantMask: "מים", wantLives: 2, wantWord: "מים"},
		{name: "an unchanged mask is a miss", moves: "3;e;___", wantMask: "___", wantLives: 1},
		{name: "the computer wins", moves: "2;n;1;o;2", wantMask: "no", wantLives: 2, wantWord: "no"},
		{name: "the computer never learns it", moves: "2;a;no;b;no", wantMask: "__"},
		{name: "undo gives back the life", moves: "3;e;no;a;undo;1", wantMask: "e__", wantLives: 2},
		{name: "nothing to undo", moves: "3;e;undo", wantMask: "___", wantLives: 2, wantRefusal: "no answer to take back"},
		{name: "a letter that was denied", moves: "3;e;no;a;ea_", wantMask: "___", wantLives: 1, wantRefusal: "there is no E. If that was a slip, undo"},
		{name: "a letter that has gone", moves: "3;e;1;a;_a_", wantMask: "e__", wantLives: 2, wantRefusal: "undo"},
		{name: "a letter that has spread", moves: "3;e;1;a;eae", wantMask: "e__", wantLives: 2, wantRefusal: "fewer places"},
		{name: "a place that is taken", moves: "3;e;1;a;1", wantMask: "e__", wantLives: 2, wantRefusal: "place 1 is E"},
		{name: "a letter not yet guessed", moves: "3;e;et_", wantMask: "___", wantLives: 2, wantRefusal: "T has not been guessed"},
		{name: "the wrong length", moves: "3;e;e___", wantMask: "___", wantLives: 2, wantRefusal: "Answer no"},
		{name: "a place beyond the end", moves: "3;e;4", wantMask: "___", wantLives: 2, wantRefusal: "from 1 to 3"},
		{name: "a shape with letters", moves: "think c__", wantLives: 2, wantRefusal: "number of letters"},
		{name: "a shape whose only blank has an accent", moves: "think _\u0301;e;no", wantMask: "_", wantLives: 1},
		{name: "a shape with an accent on a space", moves: "think _ \u0301_;e;e _", wantMask: "e _", wantLives: 2},
		{name: "a shape too long", moves: "150 150", wantLives: 2, wantRefusal: "at most 200"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, replay := newPuzzle(t, 2), newPuzzle(t, 2)
			log, refusal := playAll(t, p, c.moves)
			if !strings.Contains(refusal, c.wantRefusal) || (refusal == "") != (c.wantRefusal == "") {
				t.Errorf("refusal = %q, want %q", refusal, c.wantRefusal)
			}
			for _, move := range log {
				if _, _, err := replay.Apply(move); err != nil {
					t.Fatalf("%v does not replay: %v", log, err)
				}
			}
			if v := replay.View(Thinker); v.Mask() != c.wantMask || v.LivesLeft != c.wantLives || v.Word != c.wantWord {
				t.Errorf("mask %q, %d lives, word %q", v.Mask(), v.LivesLeft, v.Word)
			}
		})
	}
}

func TestBlanksCannotOutlastTheAlphabet(t *testing.T) {
	p := newPuzzle(t, 2)
	moves := "26"
	for i, letter := range Latin[:25] {
		moves += ";" + string(letter) + ";" + strconv.Itoa(i+1)
	}
	if _, refusal := playAll(t, p, moves+";z;no"); !strings.Contains(refusal, "undo") || !slices.Equal(p.Legal(Thinker), []string{"undo"}) {
		t.Errorf("got %q, with the moves %v", refusal, p.Legal(Thinker))
	}
}

func TestPuzzleConformance(t *testing.T) {
	gametest.Run(t, gametest.Subject[*Puzzle, View, Event]{
		Games: 10,
		New: func(t *testing.T, random, _ *rand.Rand) *Puzzle {
			p := newPuzzle(t, 1+random.IntN(MaxLives))
			playAll(t, p, "think ___ __")
			return p
		},
		Seats:    func(*Puzzle) int { return 2 },
		Choose:   func(legal []string, random *rand.Rand) string { return legal[random.IntN(len(legal))*random.IntN(2)] },
		Tries:    []string{"no", "undo", "e", "1 2", "think ___", "e__ __"},
		Disguise: func(p *Puzzle, _ int, _ *rand.Rand) *Puzzle { return new(*p) }, // It has no secrets.
		Uncovers: func(int, Event) bool { return false },
		Check: func(p *Puzzle) error {
			if p.now.LivesLeft+len(p.now.Wrong) != p.now.Lives {
				return errors.New("the lives do not follow the misses")
			}
			return nil
		},
		MostMoves: 1000,
	})
}

func TestGuessersAtATableTakeTurnsAndPassOverTheSetter(t *testing.T) {
	for _, c := range []struct {
		mode    Mode
		guesser int
		moves   string
		want    []int
	}{
		{Guess, 2, "z;hint;o;reveal;guess owl", []int{2, 0, 0, 1, 2, 0}},
		{Friend, 1, "secret otter;z;o;t", []int{0, 1, 2, 1, 2}},
		{Friend, 0, "secret otter;z;o;t", []int{2, 0, 1, 0, 1}},
	} {
		setup := Setup{Guesser: c.guesser}
		if c.mode == Guess {
			setup.Word, setup.Clue = "otter", "It swims"
		}
		g := newGame(t, setup, Rules{Mode: c.mode, Lives: 6, Company: 3}, nil)
		turns := g.Actors()
		for move := range strings.SplitSeq(c.moves, ";") {
			if _, _, err := g.Apply(game.Move{Seat: g.Actors()[0], Text: move}); err != nil {
				t.Fatal(err)
			}
			turns = append(turns, g.Actors()...)
		}
		if !slices.Equal(turns, c.want) {
			t.Errorf("%s from seat %d: the turns went %v, want %v", c.mode, c.guesser, turns, c.want)
		}
	}
}
