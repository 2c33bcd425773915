package bingo

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/bingo/cards"
)

// An evening has two books on paper and two rounds, and knows who has joined it by phone.
type evening struct {
	*testing.T
	*State
	seats []game.Seat
	log   []game.Move
	last  []Event
}

func newEvening(t *testing.T, switches Switches, luck uint64) *evening {
	t.Helper()
	setup := Setup{Kind: cards.Words, Clues: map[string]string{}}
	for ball := range strings.SplitSeq("abcdefghijkl", "") {
		setup.Clues[ball] = "clue " + strings.ToUpper(ball)
	}
	s, err := New(setup.WithRounds([]Round{
		{
			Name: "Warm-up", Goals: []Goal{{Line, "£5"}, {Full, "A hamper"}}, Balls: strings.Split("abcdefghijkl", ""),
			Cards: []cards.Card{parseCard("abc def ghi"), parseCard("abd cej ghi")},
		},
		{Balls: strings.Split("lkjihgfedcba", ""), Cards: []cards.Card{parseCard("abc def ghj"), parseCard("lkj def ghi")}},
	}), Rules{Pattern: Corners, Switches: switches}, rand.New(rand.NewPCG(luck, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return &evening{T: t, State: s, seats: game.People("Caller")}
}

func (e *evening) try(move game.Move) error {
	made, events, err := e.Apply(move)
	if err == nil {
		e.log, e.last = append(e.log, made), events
	}
	return err
}

// by makes some moves, which are divided by semicolons.
func (e *evening) by(seat int, moves string) {
	e.Helper()
	for move := range strings.SplitSeq(moves, ";") {
		if err := e.try(game.Move{Seat: seat, Text: move}); err != nil {
			e.Fatalf("%s: %v", move, err)
		}
	}
}

func (e *evening) refuses(seat int, move, words string) {
	e.Helper()
	if err := e.try(game.Move{Seat: seat, Text: move}); err == nil || !strings.Contains(err.Error(), words) {
		e.Errorf("%s: got %v, want a refusal with %q", move, err, words)
	}
}

// join seats a guest with a card of the test's choosing for the first round.
func (e *evening) join(name, card string) int {
	e.Helper()
	written := func(rows string) string {
		return strings.ReplaceAll(fmt.Sprintf("%q", []cards.Card{parseCard(rows)}), " ", ",")
	}
	if err := e.try(game.Move{Seat: len(e.seats), Text: game.Join(name), Chance: []string{written(card), written("abc def ghk")}}); err != nil {
		e.Fatal(err)
	}
	e.seats = append(e.seats, game.Seat{Name: name, Kind: game.Guest})
	return len(e.seats) - 1
}

func (e *evening) has(want string, got ...any) {
	e.Helper()
	if said := strings.TrimSpace(fmt.Sprintln(got...)); said != want {
		e.Errorf("got %s, want %s", said, want)
	}
}

func (e *evening) reports(grid int, want string) {
	e.Helper()
	report, _ := e.Report(e.seats)
	e.has(want, report.Grids[grid].Rows)
}

func TestRoundsHaveTheirOwnCardsPlansAndWinners(t *testing.T) {
	e := newEvening(t, Switches{}, 1)
	e.by(0, "roll;roll;roll;1;name 1 Mrs Okafor;pattern")
	v := e.View(0)
	e.has("1 2 Warm-up full A hamper", v.Round, v.Rounds, v.RoundName, v.Pattern, v.Prize)
	e.by(0, "next;back")
	e.has("[a b c] full", e.View(0).Called, e.View(0).Pattern)
	e.by(0, "next")
	e.has("2 [] corners", e.View(0).Round, e.View(0).Called, e.View(0).Pattern)
	e.by(0, "pattern line;prize A cake;roll;roll;roll;check 1;check 2")
	e.refuses(0, "back", "only before the first call")
	e.refuses(0, "next", "the last round")
	e.reports(0, "[[1, Warm-up A line £5 1 Mrs Okafor c 3] [2, Blue A line A cake 2  j 3]]")
}

func TestUndoingCannotChangeWhoWins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		s := deal(t, Rules{Pattern: Corners}, cards.Ball75, 3, random)
		e := &evening{T: t, State: s}
		var seen []string // each ball when it was first called
		for range 150 {
			legal := e.Legal(0)
			if move := []string{"roll", "roll", "roll", "undo", "skip on", "skip off"}[random.IntN(6)]; slices.Contains(legal, move) {
				e.by(0, move)
			}
			if called := e.View(0).Called; len(called) > len(seen) {
				seen = append(seen, called[len(called)-1])
			} else if !slices.Equal(called, seen[:len(called)]) {
				t.Fatalf("after %v the calls are %v, but were %v", e.log, called, seen)
			}
		}
	}
}

func TestUndoTakesBackAWinThatNeededTheBall(t *testing.T) {
	e := newEvening(t, Switches{}, 1)
	e.refuses(0, "undo", "no call to take back")
	e.by(0, "roll;roll;roll;roll;check 1;undo")
	e.has("[1]", e.View(0).Winners)
	e.by(0, "undo")
	e.has("[] [a b]", e.View(0).Winners, e.View(0).Called)
}

func TestSkippingLeavesOutOnlyTheColumnsThatThePatternCannotUse(t *testing.T) {
	e := &evening{T: t, State: deal(t, Rules{Pattern: X, Switches: Switches{Skip: true}}, cards.Ball75, 1, rand.New(rand.NewPCG(1, 1)))}
	e.by(0, strings.Repeat("roll;", 60)+"check 1")
	e.refuses(0, "roll", "Every ball")
	inN := func(ball string) bool { return Letter(cards.Ball75, ball) == "N" }
	e.has("60 15 false true", e.View(0).Balls, len(e.View(0).Unused), slices.ContainsFunc(e.View(0).Called, inN), e.View(0).Check.Wins())
	e.by(0, "pattern full;roll")
	e.has("75 true", e.View(0).Balls, inN(e.View(0).Called[60]))
}

func TestMoreBooksAreNumberedOnAndReplayWithoutTheirLuck(t *testing.T) {
	e := newEvening(t, Switches{}, 1)
	e.by(0, "roll;roll;roll;add 20")
	e.has("3 20 22 22", e.last[0].First, e.last[0].Count, e.View(0).Cards, len(e.Paper().AllRounds()[1].Cards))
	for number := 3; number <= 22; number++ {
		if e.by(0, strconv.Itoa(number)); e.View(0).Check.Wins() {
			t.Errorf("book %d was dealt with a line", number)
		}
	}
	e.refuses(0, "add 979", "from 1 to 978")
	again := newEvening(t, Switches{}, 2)
	for _, move := range e.log {
		e.has("<nil>", again.try(move))
	}
	e.has(fmt.Sprint(e.Paper()), again.Paper())
}

func TestAPhoneIsJudgedByTheCallsAndNeverByItsDaubs(t *testing.T) {
	e := newEvening(t, Switches{Daub: true}, 1)
	ann, bo := e.join("Ann", "cba def ghi"), e.join("Bo", "jkl def ghi")
	e.by(0, "roll;roll;roll")
	news := e.News()
	e.by(bo, "daub j;K;daub l")
	e.has("true true", e.View(bo).Own.Wins(), e.News() == news)
	e.by(bo, "claim")
	e.has("false true true", e.last[0].Good, e.View(bo).TooSoon, e.Witness(ann, e.last[0]).Kind == "")
	e.by(ann, "claim")
	e.has("true 1001 Ann", e.last[0].Good, e.View(game.Onlooker).Check.Number, e.View(0).HolderOf(1001, e.seats))
	e.by(0, "check 1")
	e.reports(0, "[[1, Warm-up A line £5 1001 Ann c 3] [1, Warm-up A line £5 1  c 3]]")
	e.refuses(ann, "roll", "not on your card")
	e.refuses(0, "check 3", "from 1 to 2 on paper, and from 1001 to 1002 on phones")
}

func TestAPhoneThatClaimsAfterPlayHasGoneOnIsTooLate(t *testing.T) {
	e := newEvening(t, Switches{}, 1)
	ann := e.join("Ann", "cba def ghi")
	e.by(0, "roll;roll;roll;check 1;roll")
	e.by(ann, "claim")
	e.has("true [1]", e.last[0].Late, e.View(0).Winners)
}

func TestWithCluesAPhoneIsNeverToldAWordAndTheHostSeesWhatWasMissed(t *testing.T) {
	e := newEvening(t, Switches{Clues: true, Daub: true}, 1)
	ann, bo := e.join("Ann", "cba def ghi"), e.join("Bo", "akl def ghi")
	e.by(0, "roll")
	e.has(`[a] [""] ["clue A"] [""]`, e.View(0).Called, fmt.Sprintf("%q %q %q", e.View(ann).Called, e.View(ann).Riddles, e.View(game.Onlooker).Called))
	e.has("true", e.Witness(ann, e.last[0]).Ball+e.Witness(game.Onlooker, e.last[0]).Ball == "")
	e.by(ann, "daub a")
	e.by(0, "check 1")
	e.has("true true", e.View(game.Onlooker).Check == nil, e.Witness(game.Onlooker, e.last[0]).Kind == "")
	e.by(0, "show")
	e.by(bo, "daub a") // too late to count
	e.has(`[a] [""] 2 1`, e.View(game.Onlooker).Called, fmt.Sprintf("%q", e.View(bo).Called), e.View(0).Had, e.View(0).Missed)
	e.reports(1, "[[clue A a 1 of 2 Bo]]")
}
