package screen_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/screen"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// A sitting is the first seat's scene, and the controls around it.
type sitting struct {
	ui.Controls
	ui.Scene
	t               *testing.T
	state           game.State[game.View, game.Event]
	viewer          game.Viewer
	moves, pictures int
	// later holds what the scene has put off, and answer takes the reply to its question.
	later  []func()
	answer func(string)
}

func sit(t *testing.T, atTable bool, values game.Values) *sitting {
	t.Helper()
	people := []string{"Ada"}
	if atTable {
		people = append(people, "Bob")
	}
	config := spec.New(wordlist.Packs(), nil).NewConfig(atTable)
	setErr := config.Options().Set(values)
	_, prepareErr := config.Prepare()
	setup, dealErr := config.Deal(game.Draw{People: len(people), Random: rand.New(rand.NewPCG(1, 1))})
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: people, Random: rand.New(rand.NewPCG(2, 2))})
	if err := errors.Join(setErr, prepareErr, dealErr, err); err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, state: opened.State, viewer: game.Viewer{Seats: opened.Seats, AtTable: atTable}}
	s.Scene = screen.Look().Scene(s)
	s.show(s.state.Opening())
	return s
}

func (s *sitting) Say(m msg.Message) paint.Text           { return paint.Say(nil, m) }
func (s *sitting) Play(move string)                       { s.move(s.viewer.Seat, move) }
func (*sitting) Animates() bool                           { return false }
func (*sitting) Pause() time.Duration                     { return time.Second }
func (s *sitting) After(_ time.Duration, do func())       { s.later = append(s.later, do) }
func (s *sitting) Ask(_ msg.Message, answer func(string)) { s.answer = answer }

// tick lets the time come for all that has been put off.
func (s *sitting) tick() {
	due := s.later
	s.later = nil
	for _, do := range due {
		do()
	}
}

// join seats a guest, and returns their seat.
func (s *sitting) join(name string) int {
	seat := len(s.viewer.Seats)
	s.viewer.Seats = append(s.viewer.Seats, game.People(name)...)
	s.move(seat, game.Join(name))
	return seat
}

// become starts again, as another seat sees the game.
func (s *sitting) become(seat int) {
	s.viewer.Seat, s.Scene = seat, screen.Look().Scene(s)
	s.show(nil)
}

func (s *sitting) view(seat int) bingo.View {
	return game.Narrow[bingo.View, bingo.Event](game.Frame{View: s.state.View(seat)}).View
}

var sizes = [][2]int{{ui.MinSceneWidth, ui.MinSceneHeight}, {ui.SceneWidth, ui.SceneHeight - 1}, {ui.SceneWidth, ui.SceneHeight}}

// picture draws the scene at each size, none of which may clip it, and returns it at the usual one.
func (s *sitting) picture() (c *paint.Canvas) {
	s.t.Helper()
	const every = 11 // since large sizes are slow to draw
	tried := sizes
	if s.pictures++; s.pictures%every == 1 {
		tried = append([][2]int{{100, 26}, {160, 45}}, sizes...)
	}
	for _, size := range tried {
		c = paint.NewCanvas(size[0], size[1], paint.Theme{})
		if s.Draw(c); c.Clipped() {
			s.t.Fatalf("this is clipped:\n%s", c.Render(0, 0))
		}
	}
	return c
}

func (s *sitting) sees(words string, want bool) {
	s.t.Helper()
	if got := ansi.Strip(s.picture().Render(0, 0)); strings.Contains(got, words) != want {
		s.t.Errorf("want %q on the screen to be %v:\n%s", words, want, got)
	}
}

func (s *sitting) move(seat int, text string) {
	_, events, err := s.state.Apply(game.Move{Seat: seat, Text: text})
	if err != nil {
		s.t.Fatal(err)
	}
	s.moves++
	s.show(events)
}

func (s *sitting) show(events []game.Event) {
	for i, e := range events {
		events[i] = s.state.Witness(s.viewer.Seat, e)
	}
	s.Show(game.Frame{Viewer: s.viewer, Moves: s.moves, View: s.state.View(s.viewer.Seat), Legal: s.state.Legal(s.viewer.Seat), Events: events})
}

func (s *sitting) press(press string) {
	keys := s.Keys()
	keys[slices.IndexFunc(keys, func(key ui.Key) bool { return slices.Contains(key.Presses, press) })].Do(press)
}

func (s *sitting) want(status string) {
	s.t.Helper()
	if got := s.Status().String(); !strings.Contains(got, status) {
		s.t.Errorf("the status is %q, want %q", got, status)
	}
}

func TestNothingIsClipped(t *testing.T) {
	for _, values := range []game.Values{{"kind": "faery"}, {"kind": "75"}, {"kind": "90"}, {"kind": "words", "pack": "phrases", "size": "5"}} {
		caller, player, onlooker := sit(t, false, values), sit(t, true, values), sit(t, true, values)
		onlooker.viewer.Seat = game.Onlooker
		for range 30 {
			caller.Play("roll")
			player.move(2, "roll")
			onlooker.move(2, "roll")
			caller.picture()
			player.picture()
			onlooker.picture()
		}
		caller.Play("check 1")
		caller.picture()
	}
}

func TestNothingOfAnEveningIsClipped(t *testing.T) {
	long := strings.Repeat("W", bingo.MaxLabelLength)
	for _, values := range []game.Values{
		{"kind": "faery", "skip": "true"}, {"kind": "75", "nicknames": "true"}, {"kind": "90", "nicknames": "true"},
		{"kind": "words", "pack": "phrases", "size": "5", "free": long, "clues": "true"}, {"kind": "words", "pack": "french", "size": "3"},
	} {
		maps.Copy(values, game.Values{"rounds": "12", "title": long, "round-1": long + ": line=" + long + ", full"})
		s := sit(t, false, values)
		guest := s.join("Wilhelmina Wolstenholme")
		for _, panel := range []string{"m", "t", "d"} {
			if values["kind"] != "90" || panel != "d" {
				s.press(panel)
				for range 80 {
					s.picture()
					s.press("down")
				}
				s.press("esc")
			}
		}
		s.Play("name 1 " + long)
		s.Play("pattern " + string(slices.Max(s.view(0).Patterns())))
		for v := s.view(0); len(v.Called) < v.Balls; v = s.view(0) {
			s.become(guest)
			s.picture()
			s.become(0)
			s.Play("roll")
			s.picture()
			s.Play("check 1")
			s.press("l")
			s.picture()
		}
		s.Play("next")
		s.Play("check 1")
		s.picture()
		s.Play("back")
		s.picture()
	}
}

func TestAGoodClaimByPhoneStopsTheClockAndGoesOnShow(t *testing.T) {
	s := sit(t, false, game.Values{"marking": "auto"})
	ann := s.join("Ann")
	s.sees("1 phone", true)
	s.press("a")
	s.move(ann, "claim")
	s.want("Ann claims too soon. Calling by the clock.")
	for !s.view(ann).Own.Wins() {
		s.tick()
	}
	calls := len(s.view(0).Called)
	s.move(ann, "claim")
	s.tick()
	s.want("BINGO! Ann wins, with card 1001.")
	s.sees("Card 1001: Ann", true)
	s.press("enter")
	s.tick()
	if s.sees("Won by Ann", true); len(s.view(0).Called) != calls {
		t.Errorf("the calling went on from %d to %d", calls, len(s.view(0).Called))
	}
}

func TestADaubElsewhereDisturbsNothing(t *testing.T) {
	s := sit(t, false, game.Values{"rounds": "2"})
	ann := s.join("Ann")
	s.press(">")
	s.move(ann, "daub "+s.view(ann).Own.Card[0][0])
	s.press(">")
	s.sees("Round 2 of 2: Blue", true)
}

func TestAGuestDaubsByKeyClickAndName(t *testing.T) {
	s := sit(t, false, game.Values{"rounds": "3"})
	s.become(s.join("Ann"))
	card := s.view(1).Own.Card
	s.sees("Book 1001", true)
	s.sees("Round 1 of 3: Red", true)
	s.press("right")
	s.press("enter")
	s.press(ui.AnyCharacter)
	s.answer(card[4][4])
	c := s.picture()
	for y, line := range strings.Split(ansi.Strip(c.Render(0, 0)), "\n") {
		if before, _, found := strings.Cut(line, " "+card[3][3]+" "); found {
			c.Click(ansi.StringWidth(before)+1, y)
		}
	}
	if got, want := s.view(1).Own.Marks, []string{card[0][1], card[3][3], card[4][4]}; !slices.Equal(got, want) {
		t.Errorf("the daubs are %v, want %v", got, want)
	}
	if s.press("enter"); s.view(1).Own.IsMarked(card[3][3]) {
		t.Error("Enter did not wipe the square that was clicked")
	}
}

func TestALargeCardAndEaselCanBeClicked(t *testing.T) {
	s := sit(t, false, nil)
	click := func(x, y int) {
		c := paint.NewCanvas(160, 45, paint.Theme{})
		s.Draw(c)
		c.Click(x, y)
	}
	s.press("d")
	click(80, 21)
	s.sees("...../...../..x../...../.....", true)

	s.become(s.join("Ann"))
	click(90, 8)
	if own := s.view(1).Own; !slices.Equal(own.Marks, own.Card[0][1:2]) {
		t.Errorf("the daubs are %v, want %v", own.Marks, own.Card[0][1])
	}
}

func TestAClassSeesOnlyCluesAndTheCallerWhoMissedThem(t *testing.T) {
	s := sit(t, false, game.Values{"kind": "words", "pack": "animals", "clues": "true"})
	ann := s.join("Ann")
	for s.press("space"); !s.view(ann).Own.Card.Has(s.view(0).Called[len(s.view(0).Called)-1]); {
		s.Play("roll")
	}
	s.press("space")
	s.want("Missed by 1 of the 1 who had it.")
	v := s.view(0)
	s.become(ann)
	s.sees(v.Clue, true)
	s.sees("Latest first: "+v.Called[len(v.Called)-1], false)
	s.sees("█", false)
}

func TestAClaimIsNewsUntilTheNextBallWhoeverGoesAway(t *testing.T) {
	s := sit(t, true, nil)
	s.move(2, "roll")
	s.press("space")
	s.viewer.Away = []int{1}
	s.show(nil)
	s.want("Not yet.")
	s.move(2, "roll")
	if got := strings.TrimSpace(s.Status().String()); got != "Press space when you have a line." {
		t.Errorf("after the next ball the status is %q", got)
	}
}

func TestEndingTakesTwoPresses(t *testing.T) {
	s := sit(t, false, nil)
	s.press("e")
	s.show(nil)
	s.want("Press End again")
	s.press("e")
	s.want("The party is over.")
}

func TestAClueComesBeforeItsWord(t *testing.T) {
	s := sit(t, false, game.Values{"kind": "words", "pack": "animals"})
	s.press("w")
	s.press("space")
	s.want("Press space to show the word")
	s.press("space")
	if s.want("Press space to call the next ball."); len(s.view(0).Called) != 1 {
		t.Errorf("showing the word made %d calls", len(s.view(0).Called))
	}
}

func TestAGuestInPlainModeIsToldTheShapeOfANewPattern(t *testing.T) {
	s := sit(t, false, nil)
	ann := s.join("Ann")
	s.Play("roll")
	_, events, err := s.state.Apply(game.Move{Text: "pattern letter-t"})
	s.viewer.Seat = ann
	lines := screen.Look().Lines(game.Frame{Viewer: s.viewer, View: s.state.View(ann), Events: events}, ui.Layout{Width: 200, AfterMove: true})
	if got := fmt.Sprint(lines); err != nil || !strings.Contains(got, "It needs all of row 1; row 2, square 3;") || !strings.Contains(got, "Card 1001.") {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestTabShowsAPlayerThePatternUntilTheNextCall(t *testing.T) {
	s := sit(t, true, game.Values{"kind": "words", "pack": "phrases", "size": "5", "pattern": "letter-t"})
	s.sees("●", false)
	s.press("tab")
	s.sees(" ●  ●  ●  ●  ● ", true)
	s.move(2, "roll")
	s.sees("●", false)
}
