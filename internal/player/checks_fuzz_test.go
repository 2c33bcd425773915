package player_test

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

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
)

// These are the checks that the fuzz targets make of any match, whatever its game.

func checkPrintable(t *testing.T, text string) {
	t.Helper()
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		t.Fatalf("%q is not safe to print", text)
	}
}

// standing is everything that the seats can learn of a match's position.
func standing(t *testing.T, m *match.Match) string {
	t.Helper()
	text := fmt.Sprintln(m.Status().Moves, m.Status().Over)
	for seat := range m.Record().Seats {
		frame := m.Frame(seat, match.NoEvents)
		view, err := frame.View.JSON(frame.Viewer)
		if must(t, err); !json.Valid(view) {
			t.Fatalf("the view %s is not JSON", view)
		}
		text += fmt.Sprintln(string(view), frame.Legal)
	}
	return text
}

// idleControls is a screen at which nobody presses anything.
type idleControls struct{ ui.Controls }

func (idleControls) Say(m msg.Message) paint.Text { return ui.Layout{}.Say(m) }
func (idleControls) Remark(msg.Message)           {}
func (idleControls) After(time.Duration, func())  {}
func (idleControls) Pause() time.Duration         { return 0 }
func (idleControls) Animates() bool               { return false }

func checkShown(t *testing.T, m *match.Match) {
	t.Helper()
	status := m.Status()
	frame := m.Frame(status.Focus, 0)
	if checkFrame(t, m.Kind, frame); !status.Over && !status.Busy {
		checkPrintable(t, m.Kind.Text.Prompt(frame).Text.String())
	}
}

// checkFrame shows a frame in each of the three front ends' ways.
func checkFrame(t *testing.T, kind game.Kind, frame game.Frame) {
	t.Helper()
	look := looks[kind.Spec]
	scene := look.Scene(idleControls{})
	scene.Show(frame)
	for _, text := range slices.Concat(
		look.Lines(frame, ui.Layout{Width: 79, Art: true}), look.Lines(frame, ui.Layout{Width: 39}), []paint.Text{scene.Status()}) {
		checkPrintable(t, text.String())
	}
	stored, err := frame.View.Standing(frame.Viewer)
	must(t, err)
	summary, err := kind.Text.Summary(stored, false)
	must(t, err)
	checkPrintable(t, summary.String())
	for _, event := range frame.Events {
		checkPrintable(t, kind.Text.Tell(event, frame).String())
	}
	if frame.Over() {
		_, err := frame.View.Result()
		must(t, err)
	}
	for _, canvas := range []*paint.Canvas{
		paint.NewCanvas(ui.SceneWidth, ui.SceneHeight, paint.Theme{}),
		paint.NewCanvas(ui.MinSceneWidth, ui.MinSceneHeight, paint.Theme{}),
	} {
		scene.Draw(canvas)
		screen := canvas.Render(0, 0)
		if checkPrintable(t, strings.ReplaceAll(screen, "\n", "")); canvas.Clipped() {
			t.Fatalf("the scene does not fit in %dx%d:\n%s", canvas.Width(), canvas.Height(), screen)
		}
	}
}

// checkReplays reopens a match from its record, with other luck than it was played with.
func checkReplays(t *testing.T, m *match.Match) {
	t.Helper()
	record := m.Record()
	again, err := match.Open(t.Context(), match.Env{Luck: func() *rand.Rand { return rand.New(rand.NewPCG(7, 7)) }}, specs, record)
	if err != nil {
		t.Fatalf("%+v does not replay: %v", record.Moves, err)
	}
	if !slices.EqualFunc(again.Record().Moves, record.Moves, func(a, b game.Move) bool { return a.Text == b.Text }) {
		t.Fatalf("%+v replays as %+v", record.Moves, again.Record().Moves)
	}
	if got, want := standing(t, again), standing(t, m); got != want {
		t.Fatalf("%+v replays to\n%swant\n%s", record.Moves, got, want)
	}
}

// playOn makes some moves, each of which is the computer's or is listed as legal.
func playOn(t *testing.T, m *match.Match, moves int) {
	t.Helper()
	for i := 0; i < moves && !m.Status().Over; i++ {
		if status := m.Status(); status.Busy {
			step(t, m)
		} else {
			playLegal(t, m, status.Awaited, i)
		}
	}
}

// step has a computer player decide. A stand-in must not be what hides its mistake.
func step(t *testing.T, m *match.Match) {
	t.Helper()
	must(t, m.Step(t.Context()))
	if notices := m.Notices(); len(notices) > 0 {
		t.Fatalf("after %+v: %s", m.Record().Moves, notices[0].Text)
	}
}

func playLegal(t *testing.T, m *match.Match, seat, choice int) {
	t.Helper()
	if moves := legal(m, seat); len(moves) > 0 {
		text := moves[choice%len(moves)]
		if err := m.Play(t.Context(), seat, text, m.Status().Moves); err != nil {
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
