package sheet_test

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/sheet"
	"parlour/internal/msg"
)

func TestMarkupStaysText(t *testing.T) {
	const markup = `"></title><script>alert(1)</script>`
	html := render(t, sheet.Document{
		Title: markup, PartyID: markup, Kind: "words", Headings: []string{markup},
		Rounds: oneRound(cards.Card{{markup}}), Calls: []sheet.Call{{Text: markup, Clue: markup}},
	})
	book := render(t, sheet.Document{
		Kind: "words", Free: markup, Calls: []sheet.Call{{Text: "ant"}}, Warning: msg.Raw(markup),
		Rounds: slices.Repeat([]sheet.Round{{Name: markup, Goals: goals(markup, bingo.Full), Cards: []cards.Card{{{markup}}}}}, 2),
	})
	if strings.Contains(html+book, "<script") {
		t.Error("markup reached the page")
	}
	// The title is shown three times, the ID twice, and the other four once.
	if got := strings.Count(html, "&lt;script&gt;alert(1)"); got != 9 {
		t.Errorf("the text is shown %d times, want 9", got)
	}
}

func TestSquaresArePrintedAsTheirKindRequires(t *testing.T) {
	for _, c := range []struct{ kind, square, want string }{
		{"faery", "N Qige", ">Qige</p>"},
		{"words", "N Qige", ">N Qige</p>"},
		{"75", "FREE", `class="free"`},
		{"words", "FREE", ">FREE</p>"},
		{"90", "", `class="blank"`},
	} {
		d := sheet.Document{Kind: c.kind, Headings: []string{"N"}, Rounds: oneRound(cards.Card{{c.square}})}
		if c.kind == "75" {
			d.Free = cards.Free
		}
		if !strings.Contains(render(t, d), c.want) {
			t.Errorf("%q in kind %s did not give %s", c.square, c.kind, c.want)
		}
	}
}

func TestUnprintableDocumentsAreRefused(t *testing.T) {
	one := oneRound(cards.Card{{"1"}})
	for name, d := range map[string]sheet.Document{
		"unknown kind":   {Kind: "80", Rounds: one},
		"no cards":       {Kind: "90"},
		"crowded page":   {Kind: "90", Rounds: one, PerPage: sheet.MaxPerPage + 1},
		"negative page":  {Kind: "90", Rounds: one, PerPage: -1},
		"ragged card":    {Kind: "90", Rounds: oneRound(cards.Card{{"1"}, {"2", "3"}})},
		"short round":    {Kind: "90", Rounds: append(one, sheet.Round{})},
		"many rounds":    {Kind: "90", Rounds: slices.Repeat(one, bingo.MostRounds+1)},
		"spare headings": {Kind: "75", Rounds: one, Headings: []string{"B", "I"}},
	} {
		if sheet.Write(io.Discard, d) == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// pieces lists, page by page, each piece's book and rounds, as in "1:123".
func pieces(html string) string {
	var list strings.Builder
	for _, found := range regexp.MustCompile(`<section class="page">|>Book (\d+)|class="round"><b class="badge">(\d+)`).FindAllStringSubmatch(html, -1) {
		switch {
		case found[1] != "":
			list.WriteString(" " + found[1] + ":")
		case found[2] != "":
			list.WriteString(found[2])
		default:
			list.WriteString(" |")
		}
	}
	return strings.TrimPrefix(list.String(), " | ")
}

func TestNoPieceMixesBooksAndNoBookNeedsSorting(t *testing.T) {
	for _, c := range []struct {
		rounds, perPage int
		want, advice    string
	}{
		{6, 0, "1:123456 | 2:123456 | 3:123456", "Each page is one person’s book"},
		{4, 0, "1:1234 | 2:1234 | 3:1234", "Each page is one person’s book"},
		{3, 0, "1:123 2:123 | 3:123", "Each piece is one person’s book"},
		{5, 12, "1:12345 2:12345 | 3:12345", "Each piece is one person’s book"},
		{7, 0, "1:1234 | 1:567 | 2:1234 | 2:567 | 3:1234 | 3:567", "on both sides"},
		{3, 1, "1:1 | 1:2 | 1:3 | 2:1 | 2:2 | 2:3 | 3:1 | 3:2 | 3:3", "Each run of 3 pages"},
	} {
		d := inRounds(everyKind(3)[1], c.rounds)
		d.PerPage = c.perPage
		if html := render(t, d); pieces(html) != c.want || !strings.Contains(html, c.advice) {
			t.Errorf("%d rounds at %d to a page gave %s, want %s and the advice %q", c.rounds, c.perPage, pieces(html), c.want, c.advice)
		}
	}
}

func TestLaterBooksAreNumberedOnAndHaveNoCallersSheet(t *testing.T) {
	d := inRounds(everyKind(2)[1], 2)
	d.Skipped = 120
	if html := render(t, d); pieces(html) != "121:12 122:12" || strings.Count(html, ">Card 122<") != 2 || strings.Contains(html, "aller’s sheet") {
		t.Errorf("the pieces are %s, in:\n%s", pieces(html), html)
	}
}

func TestACardHasAsMuchOfItsPlanAsThereIsRoomFor(t *testing.T) {
	d := inRounds(everyKind(1)[1], 4)
	onCards, onCallers, _ := strings.Cut(render(t, d), "caller planned")
	for _, want := range []string{">Warm-up (Red)<", ">Blue<", bingo.ColourOf(2).Ink, ">Two lines: £5<", ">A line<", ">Two lines<"} {
		if !strings.Contains(onCards, want) {
			t.Errorf("no card has %s", want)
		}
	}
	if strings.Contains(onCards, "Two lines: Wow") || strings.Count(onCallers, "<bdi>Wow") != 1+bingo.MostGoals {
		t.Error("six long prizes belong on the caller's sheet alone")
	}
	d = inRounds(everyKind(1)[2], 1)
	if d.PerPage = sheet.MaxPerPage; strings.Contains(render(t, d), `class="goals"`) {
		t.Error("the smallest cards have a plan")
	}
}

func TestOnlyAnEmojiAloneFillsItsSquare(t *testing.T) {
	size := func(square string) float64 {
		html := render(t, sheet.Document{Kind: "words", Rounds: oneRound(slices.Repeat(cards.Card{{square, square, square}}, 3))})
		size, err := strconv.ParseFloat(regexp.MustCompile(`([\d.]+)mm">` + square + "<").FindStringSubmatch(html)[1], 64)
		if err != nil {
			t.Fatal(err)
		}
		return size
	}
	letter := size("i")
	for square, fills := range map[string]bool{"🦄": true, "❤️": true, "🇬🇧": true, "👩‍🚀": true, "7️⃣": true, "★": true, "7": false, "犬": false, "°": false, "🦄🦄": false, "🦄 a": false} {
		if got := size(square); got > 1.8*letter != fills {
			t.Errorf("%s is %.1f mm, and a letter %.1f", square, got, letter)
		}
	}
}
