package visit_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/store"
	"parlour/internal/table"
)

// These are the checks that the fuzz targets make of any round, whatever its game.

func checkPrintable(t *testing.T, text string) {
	t.Helper()
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		t.Fatalf("%q is not safe to print", text)
	}
}

// standing is everything that the seats can learn of a round's position.
func standing(t *testing.T, r *front.Round) string {
	t.Helper()
	text := fmt.Sprintln(r.Moves(), r.Over())
	for seat := range r.Seats() {
		view, err := r.Peek(seat).MarshalView()
		if must(t, err); !json.Valid(view) {
			t.Fatalf("the view %s is not JSON", view)
		}
		text += fmt.Sprintln(string(view), r.Legal(seat))
	}
	return text
}

// idleControls is a screen at which nobody presses anything.
type idleControls struct{ front.Controls }

func (idleControls) Say(paint.Text)              {}
func (idleControls) After(time.Duration, func()) {}
func (idleControls) Pause() time.Duration        { return 0 }
func (idleControls) Animates() bool              { return false }

// checkShown shows a seat the round in each of the three front ends' ways.
func checkShown(t *testing.T, r *front.Round, seat int) {
	t.Helper()
	scene := r.Stage(idleControls{})
	frame := r.Look(seat)
	texts := slices.Concat(
		frame.Position.Lines(front.Layout{Width: 79, Art: true}), frame.Position.Lines(front.Layout{Width: 39}),
		[]paint.Text{scene.Status(), paint.Plain(frame.Position.Summary())})
	for _, report := range frame.Reports {
		texts = append(texts, report.Text)
	}
	if frame.Over {
		_, err := frame.Position.MarshalResult()
		must(t, err)
	} else if !r.ComputerToMove() {
		texts = append(texts, frame.Position.Prompt())
	}
	for _, text := range texts {
		checkPrintable(t, text.String())
	}
	for _, canvas := range []*paint.Canvas{
		paint.NewCanvas(front.SceneWidth, front.SceneHeight, paint.Theme{}),
		paint.NewCanvas(front.MinSceneWidth, front.MinSceneHeight, paint.Theme{}),
	} {
		scene.Draw(canvas)
		screen := canvas.Render(0, 0)
		if checkPrintable(t, strings.ReplaceAll(screen, "\n", "")); canvas.Clipped() {
			t.Fatalf("the scene does not fit in %dx%d:\n%s", canvas.Width(), canvas.Height(), screen)
		}
	}
}

// checkReplays reopens a round from its log, with other luck than it was played with.
func checkReplays(t *testing.T, g *front.Game, options front.Options, setup []byte, r *front.Round) {
	t.Helper()
	again, err := g.Reopen(&store.Game{Options: options, Setup: setup, Seats: r.Seats(), Moves: r.Log()}, rand.New(rand.NewPCG(7, 7)), nil)
	if err != nil {
		t.Fatalf("%+v does not replay: %v", r.Log(), err)
	}
	if !slices.EqualFunc(again.Log(), r.Log(), func(a, b game.Move) bool { return a.Text == b.Text }) {
		t.Fatalf("%+v replays as %+v", r.Log(), again.Log())
	}
	if got, want := standing(t, again), standing(t, r); got != want {
		t.Fatalf("%+v replays to\n%swant\n%s", r.Log(), got, want)
	}
}

// playOn makes some moves, each of which is the computer's or is listed as legal.
func playOn(t *testing.T, r *front.Round, moves int) {
	t.Helper()
	for i := 0; i < moves && !r.Over(); i++ {
		if r.ComputerToMove() {
			must(t, r.Carry(r.Think()()))
		} else {
			playLegal(t, r, r.Awaited(), i)
		}
	}
}

func playLegal(t *testing.T, r *front.Round, seat, choice int) {
	t.Helper()
	if legal := r.Legal(seat); len(legal) > 0 {
		text := legal[choice%len(legal)]
		if err := r.Play(table.Request{Seat: seat, Move: text, At: r.Moves()}); err != nil {
			t.Fatalf("%+q is listed as legal, but: %v", text, err)
		}
	}
}

var jsonValue = regexp.MustCompile(`\[[^\[\]{}]*\]|"[^"]*"|-?\d+|true|false`)

// withValue replaces the place-th value of a JSON text, counting from 1, and the
// text stays JSON. Nearly every change to its bytes gets no further than the syntax.
func withValue(text string, place uint8, value string) string {
	if !json.Valid([]byte(value)) {
		quoted, _ := json.Marshal(value) // Any string can be written.
		value = string(quoted)
	}
	spans := slices.DeleteFunc(jsonValue.FindAllStringIndex(text, -1), func(span []int) bool { return strings.HasPrefix(text[span[1]:], ":") })
	if place == 0 || len(spans) == 0 {
		return text
	}
	span := spans[int(place-1)%len(spans)]
	return text[:span[0]] + value + text[span[1]:]
}
