package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/table"
)

// count is a game in which three seats take turns to say the next number, up to 6.
// Only the speaker hears it.
type count struct{ n int }

type (
	view  struct{ n int }
	event struct{ seat, n int }
)

func (v view) Over() bool  { return v.n == 6 }
func (event) Type() string { return "said" }

func (*count) Opening() []event     { return nil }
func (c *count) View(int) view      { return view{c.n} }
func (c *count) Legal(int) []string { return []string{fmt.Sprint(c.n + 1)} }

func (c *count) Actors() []int {
	if c.View(0).Over() {
		return nil
	}
	return []int{c.n % 3}
}

func (c *count) Apply(m game.Move) (game.Move, []event, error) {
	if !slices.Contains(c.Actors(), m.Seat) || m.Text != c.Legal(m.Seat)[0] {
		return m, nil, game.Refusal("No.")
	}
	c.n++
	return game.Move{Seat: m.Seat, Text: m.Text}, []event{{m.Seat, c.n}}, nil
}

func (*count) Witness(seat int, e event) event {
	if seat != e.seat {
		e.n = 0
	}
	return e
}

type counter struct{ heard []event }

func (c *counter) Move(v view, events []event) string {
	c.heard = append(c.heard, events...)
	return fmt.Sprint(v.n + 1)
}

// newTable seats two people and then a computer player.
func newTable() (*table.Table[view, event], *counter) {
	bot := &counter{}
	seats := []table.Seat{{Kind: table.Person}, {Kind: table.Person}, {Kind: "counter"}}
	return table.New(&count{}, seats, map[int]game.Bot[view, event]{2: bot}), bot
}

func play(t *testing.T, tb *table.Table[view, event], moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := tb.Play(table.Request{Seat: tb.Focus(), Move: move, At: tb.Moves()}); err != nil {
			t.Fatal(err)
		}
		if err := tb.RunComputers(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachSeatIsToldEachEventOnceAndOnlyWhatItMayKnow(t *testing.T) {
	tb, bot := newTable()
	play(t, tb, "1", "2")
	got := fmt.Sprint(tb.Look(0).Events, tb.Look(0).Events, tb.Look(1).Events, bot.heard)
	if want := "[{0 1} {1 0} {2 0}] [] [{0 0} {1 2} {2 0}] [{0 0} {1 0}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFocusEndsOnThePersonWhoLastMoved(t *testing.T) {
	tb, _ := newTable()
	play(t, tb, "1", "2", "4", "5")
	if !tb.Over() || tb.Focus() != 1 || tb.Moves() != 6 {
		t.Errorf("over %v, focus %d, %d moves", tb.Over(), tb.Focus(), tb.Moves())
	}
}

func TestRefusals(t *testing.T) {
	tb, _ := newTable()
	for want, request := range map[string]table.Request{
		"no seat 3":    {Seat: 3, Move: "1"},
		"no seat -1":   {Seat: -1, Move: "1"},
		"the computer": {Seat: 2, Move: "1"},
		"0, not 4":     {Move: "1", At: 4},
		"No.":          {Move: "2"},
	} {
		if err := tb.Play(request); err == nil || !strings.Contains(err.Error(), want) || tb.Moves() != 0 {
			t.Errorf("%+v gave %v, want %q", request, err, want)
		}
	}
}
