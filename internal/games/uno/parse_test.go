package uno

import (
	"math/rand/v2"
	"strings"
	"testing"

	"parlour/internal/strictjson"
)

func TestPeopleMayTypeMovesTheirOwnWay(t *testing.T) {
	v := position{hands: "wild g3 r5 r5 | b1", top: "r7"}.deal(t).View(0)
	for want, forms := range map[string][]string{
		"play r5":        {"play r5", "R5", "red 5", "5 red", " PLAY  red five ", "5r", "1", "play 2"},
		"play g3":        {"3", "3 green", "green 3"},
		"play b+2":       {"blue draw two", "b+2", "+2 blue", "draw two blue", "Blue Draw 2"},
		"play rrev":      {"red reverse", "rrev", "reverse red", "rev r"},
		"play yskip":     {"yellow skip", "skip yellow"},
		"play wild g":    {"wild green", "play wild g", "green wild", "w g"},
		"play wild+4 b":  {"wild+4 b", "wild draw four blue", "+4 blue", "wild +4 blue"},
		"play wild":      {"wild", "4"},
		"exchange rskip": {"exchange red skip", "x rskip"},
		"give g3":        {"give 3", "give green 3"},
		"play r7 1":      {"r7 1", "red 7 1", "play 7 red 1"},
		"colour g":       {"colour g", "color green"},
		"uno":            {"UNO!"},
		"draw":           {"draw", "DRAW", "d"},
	} {
		for _, form := range forms {
			if move, err := v.Parse(form); err != nil || move.String() != want {
				t.Errorf("%q is read as %q (%v), want %q", form, move, err, want)
			}
		}
	}
	for _, form := range []string{"", "play", "5", "0", "r10", "red", "purple 5", "draw 3", "r5 g", "99999999999999999999"} {
		if move, err := v.Parse(form); err == nil {
			t.Errorf("%q is read as %q, want a refusal", form, move)
		}
	}
}

func TestTheDeck(t *testing.T) {
	deck := Deck()
	if deck.Len() != DeckSize || deck.Points() != 1240 || deck.Count(Actions) != 24 || deck.Count(Red.Set()) != 25 {
		t.Errorf("the deck is %v", deck.List())
	}
	for card := range AllCards.All {
		byNotation, _ := parseCard(card.String())
		byName, _ := parseCard(normalise(card.Name().String()))
		if byNotation != card || byName != card || deck.Count(card.Set()) != card.Copies() {
			t.Errorf("%v reads back as %v and %v, with %d copies", card, byNotation, byName, deck.Count(card.Set()))
		}
	}
}

func TestImpossibleSetups(t *testing.T) {
	for text, want := range map[string]string{
		`{"hands": [["r5","r5"], ["r5"]]}`:           "r5 too often",
		`{"top": "r0", "draw": ["r0"]}`:              "only 1 copy",
		`{"hands": [["p5"]]}`:                        `"p5" is not a card`,
		`{"hands": [[5]]}`:                           "text in quotes",
		`{"hands": [[null]]}`:                        "null",
		`{"hands": [["r1"], ["r2"], ["r3"]]}`:        "3 hands for 2 players",
		`{"first": 2}`:                               "from 0 to 1",
		`{"top": "r5", "colour": "g"}`:               "only with a wild",
		`{"top": "wild", "colour": "pink"}`:          "not a colour",
		`{"draw": ["wild", "rskip"], "short": true}`: "can open play",
		`{"word": "cat"}`:                            `no field "word"`,
	} {
		setup, err := strictjson.Decode[Setup]([]byte(text))
		if err == nil {
			_, err = setup.Resolve(Parlour(), 2, rand.New(rand.NewPCG(1, 1)))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want an error with %q", text, err, want)
		}
	}
}
