package hangman

import (
	"cmp"
	"errors"
	"reflect"
	"testing"

	"parlour/internal/game"
)

func TestTheWordIsCheckedAgainstTheAnswers(t *testing.T) {
	const beaten = "5;p;1 3 4;e;no;a;no"
	for _, c := range []struct{ moves, told, wantWord, wantRefusal string }{
		{beaten, " WORD  Puppy ", "puppy", ""},
		{beaten, "word püppy", "püppy", ""},
		{beaten, "word pup", "", `You said that it has 5 letters, but "pup" has 3.`},
		{beaten, "word p_ppy", "", `You said that it has 5 letters, but "p_ppy" has 4.`},
		{beaten, "word pup py", "", `You gave the shape _____, but "pup py" has its spaces or punctuation elsewhere.`},
		{beaten, "word pappy", "", `You said that there is no A, but "pappy" has it at 2.`},
		{beaten, "word mummy", "", `You said that P is at 1, 3, 4, but "mummy" has none.`},
		{beaten, "word happy", "", `You said that P is at 1, 3, 4, but "happy" has it at 3, 4.`},
		{beaten, "word", "", "Type the word that you thought of, in at most 200 characters."},
		{beaten, "undo", "", "The game is over."},
		{"3 3;o;no;t;undo;2 5;a;no;e;no", "word hot dog", "hot dog", ""},
		{"3 3;g;5;a;no;e;no", "word hot dog", "", `You said that G is at 5, but "hot dog" has it at 6.`},
		{"4;ㄴ;1;ㄱ;no;ㄷ;no", "word 나무", "나무", ""},
		{"1;a;1", "word a", "a", "The game is over."},
	} {
		p := newPuzzle(t, 2)
		playAll(t, p, c.moves)
		before := p.View(Thinker)
		_, _, err := p.Apply(game.Move{Seat: Thinker, Text: c.told})
		v := p.View(Thinker)
		if refusal := cmp.Or(err, errors.New("")).Error(); refusal != c.wantRefusal || v.Word != c.wantWord {
			t.Errorf("%s, %s: the word is %q and the refusal %q, want %q and %q", c.moves, c.told, v.Word, refusal, c.wantWord, c.wantRefusal)
		}
		if err != nil && !reflect.DeepEqual(v, before) || !v.Over() || v.Won != before.Won || (p.Afterword() == "") != (v.Word != "") {
			t.Errorf("%s, %s: the game goes from %+v to %+v", c.moves, c.told, before, v)
		}
		standing, _ := v.Standing(game.Viewer{})
		if lesson := game.LessonIn(string(standing)); (lesson != "") != (err == nil) {
			t.Errorf("%s, %s: the lesson is %q", c.moves, c.told, lesson)
		}
	}
}
