package cards_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/games/bingo/cards"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// numerals lists "1" to n, which also serve as words.
func numerals(n int) []string {
	var list []string
	for i := range n {
		list = append(list, strconv.Itoa(i+1))
	}
	return list
}

func wordOrder(count, size int, words []string) cards.Order {
	return cards.Order{Kind: cards.Words, Count: count, Size: size, Words: words}
}

// mustMake makes an order and asserts the rules that every kind shares.
func mustMake(t *testing.T, order cards.Order, rows, columns int) []cards.Card {
	t.Helper()
	made, err := cards.Make(order, seeded(1))
	if err != nil || len(made) != order.Count {
		t.Fatalf("made %d of %d cards: %v", len(made), order.Count, err)
	}
	seen := map[string]bool{}
	for _, card := range made {
		if len(card) != rows || slices.ContainsFunc(card, func(row []string) bool { return len(row) != columns }) {
			t.Fatalf("%q is not %dx%d", card, rows, columns)
		}
		squares := sortedSquares(card...)
		set := strings.Join(squares, "|")
		if seen[set] || len(slices.Compact(squares)) != len(squares) {
			t.Fatalf("%q repeats a square or an earlier card", card)
		}
		seen[set] = true
	}
	if err := cards.Check(order.Kind, append(order.Kind.Balls(), order.Words...), order.Free, made); err != nil {
		t.Fatalf("Check refused what Make made: %v", err)
	}
	return made
}

func sortedSquares(rows ...[]string) []string {
	squares := slices.DeleteFunc(slices.Concat(rows...), func(square string) bool { return square == "" })
	slices.Sort(squares)
	return squares
}

func TestFaeryCards(t *testing.T) {
	for _, card := range mustMake(t, cards.Order{Kind: cards.Faery, Count: cards.MaxCount}, 3, 5) {
		for i, square := range slices.Concat(card...) {
			if !strings.HasPrefix(square, "BINGO"[i%5:][:1]+" ") {
				t.Fatalf("%q has %q out of place", card, square)
			}
		}
	}
}

func TestBall75Cards(t *testing.T) {
	const centre = 12
	balls := numerals(75)
	for _, card := range mustMake(t, cards.Order{Kind: cards.Ball75, Count: cards.MaxCount}, 5, 5) {
		for i, square := range slices.Concat(card...) {
			allowed := balls[i%5*15:][:15]
			if i == centre {
				allowed = []string{cards.Free}
			}
			if !slices.Contains(allowed, square) {
				t.Fatalf("%q has %q out of place", card, square)
			}
		}
	}
}

func TestBall90Tickets(t *testing.T) {
	for _, ticket := range mustMake(t, cards.Order{Kind: cards.Ball90, Count: cards.MaxCount}, 3, 9) {
		var above [9]int
		for _, row := range ticket {
			if len(sortedSquares(row)) != 5 {
				t.Fatalf("%q has a row without five numbers", ticket)
			}
			for column, square := range row {
				if square == "" {
					continue
				}
				number, err := strconv.Atoi(square)
				if err != nil || min(number/10, 8) != column || number <= above[column] {
					t.Fatalf("%q has %q out of place", ticket, square)
				}
				above[column] = number
			}
		}
		if slices.Contains(above[:], 0) {
			t.Fatalf("%q has an empty column", ticket)
		}
	}
}

func TestStripsHoldEveryNumberOnce(t *testing.T) {
	tickets := mustMake(t, cards.Order{Kind: cards.Ball90, Count: cards.MaxCount}, 3, 9)
	for strip := range slices.Chunk(tickets, 6) {
		// Six tickets of 15 with no repeat hold all 90; the last strip is short.
		numbers := slices.Compact(sortedSquares(slices.Concat(strip...)...))
		if len(numbers) != 15*len(strip) {
			t.Fatalf("%q repeats a number", strip)
		}
	}
}

func TestWordCards(t *testing.T) {
	for _, test := range []struct{ count, size, words int }{
		{1, 3, 9}, {10, 3, 10}, {715, 3, 13}, {969, 4, 19}, {351, 5, 27}, // every possible set
		{1000, 3, 14}, {1000, 4, 40}, {1000, 5, 50000},
	} {
		t.Run(fmt.Sprintf("%+v", test), func(t *testing.T) {
			words := append(numerals(test.words-1), cards.Free)
			before := slices.Clone(words)
			mustMake(t, wordOrder(test.count, test.size, words), test.size, test.size)
			if !slices.Equal(words, before) {
				t.Error("Make reordered the caller's list")
			}
		})
	}
}

func TestTheSeedDecidesTheCards(t *testing.T) {
	for _, kind := range cards.Kinds() {
		deal := func(seed uint64) []cards.Card {
			made, err := cards.Make(cards.Order{Kind: kind, Count: 20, Size: 4, Words: numerals(30)}, seeded(seed))
			if err != nil {
				t.Fatal(err)
			}
			return made
		}
		first := deal(1)
		if !reflect.DeepEqual(first, deal(1)) || reflect.DeepEqual(first, deal(2)) {
			t.Errorf("%s cards do not follow the seed", kind)
		}
	}
}

func TestMakeRefuses(t *testing.T) {
	for want, order := range map[string]cards.Order{
		"there is no kind of card called":                         {Kind: "80", Count: 1},
		"from 1 to 1000, not 0":                                   {Kind: cards.Faery},
		"from 1 to 1000, not 1001":                                {Kind: cards.Ball90, Count: 1001},
		"must be 3, 4 or 5, not 2":                                wordOrder(1, 2, numerals(40)),
		"must be 3, 4 or 5, not 6":                                wordOrder(1, 6, numerals(40)),
		"an empty word":                                           wordOrder(1, 3, append(numerals(9), "")),
		"more than once":                                          wordOrder(10, 3, append(numerals(9), "1")),
		"a 5x5 card needs at least 25 words":                      wordOrder(1, 5, nil),
		"a 4x4 card needs at least 16 words, and the list has 12": wordOrder(30, 4, numerals(12)),
		"a free centre needs cards of size 3 or 5":                {Kind: cards.Words, Count: 1, Size: 4, Words: numerals(20), Free: "Hi"},
		"text that is not in the list":                            {Kind: cards.Words, Count: 1, Size: 3, Words: numerals(20), Free: "1"},
	} {
		if _, err := cards.Make(order, seeded(1)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestAListThatJustFillsACardMakesCardsThatDifferInArrangement(t *testing.T) {
	for _, c := range []struct {
		order   cards.Order
		repeats bool
	}{
		{wordOrder(1000, 5, numerals(25)), true},
		{wordOrder(716, 3, numerals(13)), true},
		{wordOrder(715, 3, numerals(13)), false},
		{cards.Order{Kind: cards.Words, Count: 1000, Size: 3, Words: numerals(8), Free: "Hi"}, true},
	} {
		made, err := cards.Make(c.order, seeded(1))
		if err == nil {
			err = cards.Check(cards.Words, c.order.Words, c.order.Free, made)
		}
		if err != nil || len(made) != c.order.Count || c.order.RepeatsSets() != c.repeats {
			t.Fatalf("%d words made %d cards, and repeat: %v (%v)", len(c.order.Words), len(made), c.order.RepeatsSets(), err)
		} else if centre := made[0][1][1]; c.order.Free != "" && centre != c.order.Free {
			t.Errorf("the centre is %q", centre)
		}
	}
}
