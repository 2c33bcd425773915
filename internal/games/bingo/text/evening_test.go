package text_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
)

// evening makes moves in a party of two rounds that Ann has joined by phone. It returns what a seat sees, and is told of the last move.
func evening(t *testing.T, seat int, moves string) (view bingo.View, to game.Viewer, told string) {
	t.Helper()
	balls, card := strings.Split("abcdefghij", ""), []cards.Card{{{"a", "b", "c"}, {"d", "e", "f"}, {"g", "h", "i"}}}
	clues := map[string]string{"a": "The first", "b": "The second", "c": "The third"}
	s, err := bingo.New(bingo.Setup{
		Kind: cards.Words, Balls: balls, Clues: clues, Cards: card,
		Rounds: []bingo.Round{{}, {Name: "Last", Balls: balls, Cards: card, Goals: []bingo.Goal{{Pattern: bingo.Full, Prize: "£5"}}}},
	}, party, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	var events []bingo.Event
	for move := range strings.SplitSeq("1 "+game.Join("Ann")+";"+moves, ";") {
		if _, events, err = s.Apply(game.Move{Seat: int(move[0] - '0'), Text: move[2:]}); err != nil {
			t.Fatal(move, err)
		}
	}
	view, to = s.View(seat), game.Viewer{Seat: seat, Seats: game.People("Host", "Ann"), AtTable: true}
	for _, e := range events {
		told += text.Tell(s.Witness(seat, e), view, to).String()
	}
	return view, to, told
}

func TestTellOfAnEvening(t *testing.T) {
	const riddles, line = "0 clues on;0 marking self;0 roll", "0 roll;0 roll;0 roll;"
	allCalled := strings.Repeat("0 roll;", 10)
	for _, c := range []struct {
		seat        int
		moves, want string
	}{
		{0, "0 next", "Round 2 of 2: Last. Eyes down for a full house. The prize is £5."},
		{0, "0 prize A hamper!", "The prize for a line is A hamper!"},
		{0, "0 add 2", "Added 2 books, numbers 2 to 3."},
		{0, "0 roll;0 undo", "Call 1, a, is taken back. It will come again next."},
		{0, "0 name 1001 Annie", "Card 1001 belongs to Annie."},
		{0, line + "0 name 1 Bo;0 check 1", "BINGO! Bo wins, with card 1. It has had a line since call 3, c."},
		{0, line + "0 check 1;" + allCalled[len(line):] + "1 claim", "Ann has a line, but somebody won before the claim."},
		{0, allCalled + "1 claim;0 check 1", "BINGO! Card 1 wins. It has had a line since call 3, c. That is sooner than card 1001."},
		{0, "0 marking self", "People now daub the cards on their own screens."},
		{0, "0 next;0 end", "The evening is over, after 2 rounds."},
		{0, riddles, "Call 1 of 10. Clue: The first."},
		{0, riddles + ";0 undo", "Call 1 is taken back. It will come again next."},
		{0, riddles + ";0 check 1", "The verdict on card 1 waits until the word is shown."},
		{0, "0 clues on;0 roll;0 check 1;0 show", "The word is a. Card 1 does not have a line yet. It needs b and c."},
		{1, riddles, "Call 1 of 10. Clue: The first."},
		{1, riddles + ";0 show", ""},
		{1, riddles + ";1 claim", "Not yet. The calls do not give you a line."},
	} {
		if _, _, got := evening(t, c.seat, c.moves); got != c.want {
			t.Errorf("%s: seat %d is told %q, want %q", c.moves, c.seat, got, c.want)
		}
	}
}

func TestPlainLinesGiveNoWordAway(t *testing.T) {
	for _, c := range []struct {
		seat        int
		afterMove   bool
		moves, want string
	}{
		{0, true, "0 clues on;0 roll;0 check 1", "[]"},
		{0, false, "0 clues on;0 roll;0 roll", "[Round 1 of 2: Red. Call 2 of 10, playing for a line. 1 phone has joined. In order: a. Clue: The second.]"},
		{1, true, "0 clues on;0 marking self;0 roll;0 show", "[0 daubed, 3 to go.]"},
	} {
		view, to, _ := evening(t, c.seat, c.moves)
		if got := fmt.Sprint(text.Lines(view, to, ui.Layout{Width: 80, AfterMove: c.afterMove})); got != c.want {
			t.Errorf("%s: got %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestTheSummaryNamesTheRound(t *testing.T) {
	view, to, _ := evening(t, 0, "0 next;0 roll")
	var standing bingo.Standing
	stored, _ := view.Standing(to)
	err := json.Unmarshal(stored, &standing)
	if got := text.Summary(standing, false).String(); err != nil || got != "with words, 1 book: round 2 of 2, call 1 of 10" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestEachNumberHasANicknameOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for n := range 92 {
		nickname := text.Nickname(strconv.Itoa(n)).String()
		if wanted := n >= 1 && n <= 90; wanted != (nickname != "") || wanted && seen[nickname] {
			t.Errorf("%d is %q", n, nickname)
		}
		seen[nickname] = true
	}
	v := bingo.View{Style: bingo.Style{Kind: cards.Ball90}, Switches: bingo.Switches{Nicknames: true}, Balls: 90}
	if got := text.Tell(bingo.Event{Kind: bingo.Called, Ball: "22", Count: 1}, v, ada).String(); got != "Call 1 of 90: Two little ducks, 22." {
		t.Errorf("got %q", got)
	}
}

func TestAFreeCentreHasItsTextAndAnEmojiTheMiddleOfItsSquare(t *testing.T) {
	v := bingo.View{
		Style: bingo.StyleOf(cards.Words, 3, "Class 4"),
		Check: &bingo.Check{Card: cards.Card{{"🐶", "a", "one two three four five"}, {"b", "Class 4", "c"}, {"d", "e", "f"}}, Marks: []string{"🐶"}},
	}
	lines := text.CheckedCard(v, ui.Layout{Width: 36}, 3)
	if got := lines[1].String(); !strings.HasPrefix(got, "[    🐶    ]") || !strings.Contains(lines[3].String(), "[  Class 4 ]") {
		t.Errorf("got %q", lines)
	}
}
