package hangman

import (
	"testing"

	"parlour/internal/game"
)

var (
	alone   = game.Viewer{Seats: game.People("")}
	atTable = game.Viewer{Seats: game.People("Ann", "Bo"), AtTable: true}
)

func TestEventsAsJSON(t *testing.T) {
	for _, c := range []struct {
		event Event
		to    game.Viewer
		want  string
	}{
		{Event{Kind: Invited}, alone, `{}`},
		{Event{Kind: Invited}, atTable, `{"seat":0}`},
		{Event{Kind: Asked, Letter: 'e', Unsure: true}, alone, `{"letter":"e","unsure":true}`},
		{Event{Kind: Undone, Letter: 'e'}, alone, `{"letter":"e"}`},
		{Event{Kind: Shared, Text: "2026-03-04"}, alone, `{"count":0,"date":"2026-03-04"}`},
		{Event{Kind: Started, Count: 5, Text: "Animals"}, alone, `{"count":5,"topic":"Animals"}`},
		{Event{Kind: Hit, Seat: 1, Letter: 't', Count: 2}, atTable, `{"seat":1,"count":2,"letter":"t"}`},
		{Event{Kind: Miss, Letter: 'é'}, alone, `{"letter":"é"}`},
		{Event{Kind: Revealed, Letter: 'o', Count: 1}, alone, `{"count":1,"letter":"o"}`},
		{Event{Kind: Clue, Text: "fish & chips"}, alone, `{"clue":"fish & chips"}`},
		{Event{Kind: RightGuess, Text: "ox"}, alone, `{"word":"ox"}`},
		{Event{Kind: WrongGuess, Text: "of"}, alone, `{"word":"of"}`},
		{Event{Kind: Won, Text: "ox"}, alone, `{"word":"ox"}`},
		{Event{Kind: Lost}, alone, `{}`},
	} {
		if got, err := c.event.JSON(c.to); string(got) != c.want || err != nil {
			t.Errorf("%s = %s, %v; want %s", c.event.Type(), got, err, c.want)
		}
	}
}

func TestATableIsToldWhoseTurnItIs(t *testing.T) {
	g := newGame(t, Setup{Guesser: 1}, Rules{Mode: Friend, Lives: 6, Company: 2}, nil)
	check := func(want string) {
		t.Helper()
		if got, err := g.View(0).JSON(atTable); string(got) != want || err != nil {
			t.Errorf("view = %s, %v; want %s", got, err, want)
		}
	}
	check(`{"mask":"","lives":6,"letters_left":0,"correct":[],"wrong":[],"wrong_words":[],"turn":0,"setter":0}`)
	playAll(t, g, "secret ox;o;z;guess of")
	check(`{"mask":"o_","lives":4,"letters_left":1,"correct":["o"],"wrong":["z"],"wrong_words":["of"],"turn":1,"setter":0}`)
}

func TestTheDaysResultHasALineToShare(t *testing.T) {
	g := newGame(t, Setup{Word: "ox", Daily: "2026-03-04"}, Rules{Lives: 6}, nil)
	playAll(t, g, "z;guess ox")
	const want = `{"won":true,"word":"ox","share":"Parlour Hangman 2026-03-04: won, 5/6 lives"}`
	if got, err := g.View(0).Result(); string(got) != want || err != nil {
		t.Errorf("result = %s, %v; want %s", got, err, want)
	}
	if got := g.View(0).Outcome(alone); !got.Won || got.Tally["wins with misses 1"] != 1 {
		t.Errorf("outcome = %+v", got)
	}
}
