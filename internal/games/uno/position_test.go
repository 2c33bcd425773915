package uno

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/game"
)

// A position is a test told as a hand of cards. Seat 0 goes first.
type position struct {
	name string
	// rules is "official", "+switch" or "-switch", or several of them.
	rules                     string
	target                    int16
	hands, top, draw, discard string
	short                     bool
	// moves are made by the seat to act, or by the one named before a colon.
	moves string
	// want lists facts about the end, as the seat to act sees it.
	want string
}

// yellows is a draw pile that matches nothing red, green or blue but by number.
const yellows = "y1 y1 y2 y2 y3 y3 y6 y6 y8 y8"

func cardsIn(t *testing.T, names string) []Card {
	t.Helper()
	cards := make([]Card, len(strings.Fields(names)))
	for i, name := range strings.Fields(names) {
		if err := cards[i].UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
	}
	return cards
}

func (p position) deal(t *testing.T) *State {
	t.Helper()
	setup := Setup{Draw: cardsIn(t, p.draw), Discard: cardsIn(t, p.discard), First: new(0), Short: p.short}
	if !p.short {
		setup.Draw = cardsIn(t, cmp.Or(p.draw, yellows))
	}
	for hand := range strings.SplitSeq(p.hands, "|") {
		setup.Hands = append(setup.Hands, cardsIn(t, hand))
	}
	setup.Top, _ = parseCard(p.top)
	random := rand.New(rand.NewPCG(1, 1))
	return mustDeal(t, setup, p.rulesInForce(), len(setup.Hands), random, random)
}

func (p position) rulesInForce() Rules {
	rules := Parlour()
	if strings.Contains(p.rules, "official") {
		rules = Official()
	}
	for _, s := range Switches() {
		if strings.Contains(p.rules, "+"+s.String()) {
			rules.On |= s
		} else if strings.Contains(p.rules, "-"+s.String()) {
			rules.On &^= s
		}
	}
	rules.Target = p.target
	return rules
}

func mustDeal(t *testing.T, setup Setup, rules Rules, seats int, deal, luck *rand.Rand) *State {
	t.Helper()
	setup, err := setup.Resolve(rules, seats, deal)
	if err != nil {
		t.Fatal(err)
	}
	m, err := New(setup, rules, seats, luck)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// play makes the moves, of which only the last may be refused.
func (p position) play(t *testing.T) (m *State, events []Event, refusal error) {
	t.Helper()
	m = p.deal(t)
	for text := range strings.FieldsFuncSeq(p.moves, func(r rune) bool { return r == ';' }) {
		if refusal != nil {
			t.Fatalf("refused too early: %v", refusal)
		}
		move := game.Move{Seat: m.match.Turn, Text: text}
		if seat, rest, ok := strings.Cut(text, ":"); ok {
			move.Seat, _ = strconv.Atoi(strings.TrimSpace(seat))
			move.Text = rest
		}
		var happened []Event
		_, happened, refusal = m.Apply(move)
		events = append(events, happened...)
	}
	return m, events, refusal
}

func (p position) check(t *testing.T) {
	t.Helper()
	m, _, refusal := p.play(t)
	if wanted := strings.Contains(p.want, "refused"); wanted != (refusal != nil) {
		t.Fatalf("the last move gave %v", refusal)
	}
	v := m.View(m.match.Turn)
	list := func(text string) string { return strings.Trim(text, "[]") }
	for fact := range strings.SplitSeq(p.want, "; ") {
		name, want, _ := strings.Cut(fact, " ")
		got, known := map[string]string{
			"counts": list(fmt.Sprintf("%d", v.Counts[:v.Seats])), "winners": list(fmt.Sprint(v.Winners)), "scores": list(fmt.Sprint(v.Scores)),
			"turn": strconv.Itoa(v.Turn), "direction": strconv.Itoa(v.Direction), "owed": strconv.Itoa(v.Owed), "pile": strconv.Itoa(v.DrawPile),
			"top": v.Top.String(), "colour": v.Colour.String(), "offer": v.Offer.String(), "places": list(fmt.Sprint(v.Placed())),
			"actors": list(fmt.Sprint(m.Actors())),
		}[name]
		switch name {
		case "refused":
			if !strings.Contains(refusal.Error(), want) {
				t.Errorf("refused with %q, want %q", refusal, want)
			}
			continue
		case "hand":
			wanted := CardsOf(cardsIn(t, want)...)
			got, want = fmt.Sprintf("%v", v.Hand.List()), fmt.Sprintf("%v", wanted.List())
		case "legal":
			got, want = sorted(slices.DeleteFunc(m.Legal(v.Seat), func(move string) bool { return move == "uno" || move == "catch" })), sorted(strings.Split(want, ", "))
		default:
			if !known {
				t.Fatalf("no such fact as %q", name)
			}
		}
		if got != want {
			t.Errorf("%s = %s, want %s", name, got, want)
		}
	}
}

func sorted(moves []string) string { return strings.Join(slices.Sorted(slices.Values(moves)), ", ") }

func checkAll(t *testing.T, positions []position) {
	t.Helper()
	for _, p := range positions {
		t.Run(p.name, p.check)
	}
}
