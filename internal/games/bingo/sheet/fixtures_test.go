package sheet_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/sheet"
)

// ordinaryWords must never be split; awkwardWords need only fit.
var (
	ordinaryWords = []string{"cat", "butterfly", "WOW", "ice cream", "I", "mummy", "crème brûlée", "FREE", "ёжик"}
	awkwardWords  = []string{
		"pneumonoultramicroscopicsilicovolcanoconiosis", "jack-in-the-box", "hippopotamus",
		strings.Repeat("W", 200), strings.Repeat("Mind the gap, Molly! ", 10)[:200], strings.Repeat("漢字", 100),
		"достопримечательность", "ЩИПЦЫ", "图书馆", "「ちょっと、チョコレート。」", "안녕하세요 여러분",
		"مستشفى", "السلام عليكم ورحمة الله", "विश्वविद्यालय", "नमस्ते दुनिया", "שלום עולם",
		"வணக்கம்", "สวัสดีครับ", "🦄🌈🎉", "<b>bold</b> & co", "🦄", "🇬🇧", "👩‍🚀",
	}
)

// everyKind returns a document of each kind and shape, with count cards.
func everyKind(count int) []sheet.Document {
	letters := strings.Split("BINGO", "")
	faeries := []string{"Qige", "Momo", "Ili", "Wuwa", "Tansy", "Bo", "Zephy"}
	faery := party("faery", 3, 5, count, 35, func(i int) string { return letters[i/7] + " " + faeries[i%7] })
	american := party("75", 5, 5, count, 75, func(i int) string { return fmt.Sprint(letters[i/15], " ", i+1) })
	british := party("90", 3, 9, count, 90, func(i int) string { return strconv.Itoa(i + 1) })
	faery.Headings, american.Headings, american.Free = letters, letters, cards.Free
	for n := range count {
		american.Rounds[0].Cards[n][2][2] = "FREE"
		for r, row := range british.Rounds[0].Cards[n] {
			for blank := range 4 {
				row[(n+r+2*blank)%9] = ""
			}
		}
	}

	documents := []sheet.Document{faery, american, british}
	words := slices.Concat(ordinaryWords, awkwardWords)
	for size := 3; size <= 5; size++ {
		d := party("words", size, size, count, len(words), func(i int) string { return words[i] })
		d.Calls[0].Clue = "It purrs, and sleeps in the sun."
		documents = append(documents, d)
	}
	documents[3].Free, documents[5].Free = "ice cream", "🦄"
	documents[4].Title = strings.Repeat("A very long title indeed ", 6)
	return documents
}

// party deals each column from its own share of the balls.
func party(kind string, rows, columns, count, balls int, ball func(int) string) sheet.Document {
	d := sheet.Document{Title: "Maya’s Birthday", PartyID: "k7mq", Kind: kind, Rounds: make([]sheet.Round, 1)}
	for i := range balls {
		d.Calls = append(d.Calls, sheet.Call{Text: ball(i)})
	}
	share := (balls + columns - 1) / columns
	for n := range count {
		card := make([][]string, rows)
		for r := range rows {
			for c := range columns {
				card[r] = append(card[r], ball((c*share+(n*rows+r)%share)%balls))
			}
		}
		d.Rounds[0].Cards = append(d.Rounds[0].Cards, card)
	}
	return d
}

// inRounds repeats a document's cards for some rounds, with plans from the shortest to the longest that the rules allow.
func inRounds(d sheet.Document, count int) sheet.Document {
	long := strings.Repeat("Wow ", bingo.MaxLabelLength/4)
	plans := []sheet.Round{
		{Name: "Warm-up", Goals: goals("£5", bingo.Line, bingo.TwoLines, bingo.Full)},
		{Goals: goals("", bingo.Line)},
		{Name: long, Goals: goals(long, bingo.Full)},
		{Name: strings.Repeat("W", bingo.MaxLabelLength), Goals: goals(long, slices.Repeat([]bingo.Pattern{bingo.TwoLines}, bingo.MostGoals)...)},
	}
	dealt := d.Rounds[0].Cards
	d.Rounds = make([]sheet.Round, count)
	for i := range d.Rounds {
		d.Rounds[i] = plans[i%len(plans)]
		d.Rounds[i].Cards = dealt
	}
	return d
}

func goals(prize string, patterns ...bingo.Pattern) (all []sheet.Goal) {
	for _, pattern := range patterns {
		all = append(all, sheet.Goal{Goal: bingo.Goal{Pattern: pattern, Prize: prize}, Calls: 14, Minutes: 2})
	}
	return all
}

// oneRound is the only one of a document.
func oneRound(dealt ...cards.Card) []sheet.Round { return []sheet.Round{{Cards: dealt}} }

func render(t *testing.T, d sheet.Document) string {
	t.Helper()
	var html strings.Builder
	if err := sheet.Write(&html, d); err != nil {
		t.Fatal(err)
	}
	return html.String()
}
