package text_test

import (
	"encoding/json"
	"strings"
	"testing"

	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
)

var (
	party = bingo.Rules{Pattern: bingo.Line}
	hall  = bingo.Rules{Pattern: bingo.Line, ComputerCalls: true, OnScreens: true}
	ada   = game.Viewer{Seats: append(game.People("Ada", "Bob"), game.Seat{Kind: "caller"}), AtTable: true}
)

const lineOnPaper, lineOnScreens = "0 roll;0 roll;0 roll;", "2 roll;2 roll;2 roll;"

// play makes moves such as "2 roll;0 claim", and returns the first seat's view and last event.
func play(t *testing.T, rules bingo.Rules, title, moves string) (bingo.View, bingo.Event) {
	t.Helper()
	s, err := bingo.New(bingo.Setup{
		Kind: cards.Words, Title: title, Balls: strings.Split("abcdefghij", ""), Clues: map[string]string{"a": "The first"},
		Cards: []cards.Card{{{"a", "b", "c"}, {"d", "e", "f"}, {"g", "h", "i"}}, {{"c", "b", "a"}, {"d", "e", "j"}, {"g", "h", "i"}}},
	}, rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	events := s.Opening()
	for move := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ';' }) {
		if _, events, err = s.Apply(game.Move{Seat: int(move[0] - '0'), Text: move[2:]}); err != nil {
			t.Fatal(err)
		}
	}
	return s.View(0), s.Witness(0, events[0])
}

func TestTell(t *testing.T) {
	for _, c := range []struct {
		rules       bingo.Rules
		moves, want string
	}{
		{party, "", "Eyes down! 2 cards, playing for a line."},
		{party, "0 clue", "Clue for call 1: The first."},
		{party, "0 roll", "Call 1 of 10. Clue: The first. The word is a."},
		{party, "0 roll;0 clue", "Clue for call 2: this word has none."},
		{party, "0 roll;0 roll", "Call 2 of 10: b."},
		{party, "0 roll;0 check 1", "Card 1 does not have a line yet. It needs b and c."},
		{party, lineOnPaper + "0 check 1;0 check 2", "BINGO! Card 2 wins. It has had a line since call 3, c. It shares the win with card 1."},
		{party, "0 pattern x", "Now playing for an X."},
		{party, "0 roll;0 end", "The party is over, after 1 call."},
		{hall, "2 roll;0 claim", "Not yet. The card needs b and c."},
		{hall, "2 roll;1 claim", "Bob claims too soon."},
		{hall, lineOnScreens + "1 claim", "BINGO! Bob has a line."},
		{hall, lineOnScreens + "0 claim;2 end", "You win, after 3 calls."},
		{hall, lineOnScreens + "0 claim;1 claim;2 end", "You and Bob share the win, after 3 calls."},
		{hall, strings.Repeat("2 roll;", 10) + "2 end", "Every ball has been called, and nobody claimed."},
	} {
		view, event := play(t, c.rules, "", c.moves)
		if got := text.Tell(event, view, ada).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.moves, got, c.want)
		}
	}
}

func TestSummary(t *testing.T) {
	for _, c := range []struct {
		rules              bingo.Rules
		aloud              bool
		title, moves, want string
	}{
		{party, false, "", "0 roll", "with words, 2 cards: call 1 of 10"},
		{party, false, "A_b___", "", `"A_b___", 2 cards: call 0 of 10`},
		{party, true, "A_b___", "", `"A(1 blank)b(3 blanks)", 2 cards: call 0 of 10`},
		{hall, false, "", lineOnScreens + "0 claim", "for a line: won, 3 calls"},
		{hall, false, "", lineOnScreens + "1 claim", "for a line: not won, 3 calls"},
	} {
		view, _ := play(t, c.rules, c.title, c.moves)
		var standing bingo.Standing
		stored, _ := view.Standing(ada)
		if err := json.Unmarshal(stored, &standing); err != nil {
			t.Fatal(err)
		}
		if got := text.Summary(standing, c.aloud).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", stored, got, c.want)
		}
	}
}

func TestLinesWithoutArt(t *testing.T) {
	const card = "Row 1: a marked, b, c.|Row 2: d, e, f.|Row 3: g, h, i."
	for _, c := range []struct {
		rules       bingo.Rules
		afterMove   bool
		moves, want string
	}{
		{party, false, "0 roll", "Call 1 of 10, playing for a line.|In order: a."},
		{party, true, "0 roll", ""},
		{party, true, "0 roll;0 check 1", card},
		{hall, false, "2 roll", "Call 1 of 10, playing for a line.|In order: a.|Your card, with 2 to go:|" + card},
		{hall, true, "2 roll", "That is on your card: 2 to go."},
		{hall, true, strings.Repeat("2 roll;", 10), ""},
	} {
		view, _ := play(t, c.rules, "", c.moves)
		var lines []string
		for _, line := range text.Lines(view, ada, ui.Layout{Width: 80, AfterMove: c.afterMove}) {
			lines = append(lines, line.String())
		}
		if got := strings.Join(lines, "|"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.moves, got, c.want)
		}
	}
}
