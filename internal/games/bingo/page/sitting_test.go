package page_test

import (
	"errors"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/page"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/wordlist"
)

// A sitting is a seeded game, with the notes of its page.
type sitting struct {
	t      testing.TB
	state  game.State[game.View, game.Event]
	seats  []game.Seat
	events []game.Event
	moves  int
	away   []int
	notes  map[string]string
}

// sit begins a party for one person, or a table for more.
func sit(t testing.TB, values game.Values, people ...string) *sitting {
	t.Helper()
	config := spec.New(wordlist.Packs(), nil).NewConfig(len(people) > 1)
	setErr := config.Options().Set(values)
	_, prepareErr := config.Prepare()
	setup, dealErr := config.Deal(game.Draw{People: len(people), Random: rand.New(rand.NewPCG(1, 1))})
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: people, Random: rand.New(rand.NewPCG(2, 2))})
	if err := errors.Join(setErr, prepareErr, dealErr, err); err != nil {
		t.Fatal(err)
	}
	return &sitting{t: t, state: opened.State, seats: opened.Seats, notes: map[string]string{}}
}

func (s *sitting) move(seat int, text string) {
	s.t.Helper()
	_, events, err := s.state.Apply(game.Move{Seat: seat, Text: text})
	if err != nil {
		s.t.Fatal(err)
	}
	s.events = append(s.events, events...)
	s.moves++
}

// join gives somebody a book on their phone, and returns their seat.
func (s *sitting) join(name string) int {
	s.move(len(s.seats), game.Join(name))
	s.seats = append(s.seats, game.People(name)...)
	return len(s.seats) - 1
}

func (s *sitting) call(move string) { s.move(s.state.Actors()[0], move) }

// win calls until a card has the pattern, and leaves it on show.
func (s *sitting) win(card string) {
	for s.call("check " + card); !s.view(0).Check.Wins(); s.call("check " + card) {
		s.call("roll")
	}
}

func (s *sitting) view(seat int) bingo.View { return s.state.View(seat).(bingo.View) }

// A drawing is a picture with its HTML.
type drawing struct {
	markup.Picture
	html string
}

// scene gives an onlooker the big screen, and everybody the last few events.
func (s *sitting) scene(seat int) markup.Scene {
	scene := markup.Scene{
		FrameOf: game.Frame{
			Viewer: game.Viewer{Seat: seat, Seats: s.seats, AtTable: len(s.seats) > 1, Away: s.away},
			Moves:  s.moves, View: s.state.View(seat), Legal: s.state.Legal(seat),
		},
		Page: markup.Page{Big: seat == game.Onlooker, Notes: s.notes, Pause: 900 * time.Millisecond, Printout: "cards.html", Results: "results.html"},
	}
	for _, e := range s.events[max(0, len(s.events)-48):] {
		scene.Events = append(scene.Events, s.state.Witness(seat, e))
	}
	if scene.Big {
		scene.WayIn = templ.Raw("<i>the way in</i>")
	}
	return scene
}

func (s *sitting) draw(seat int) drawing { return s.drawFor(new(markup.Reader), seat) }

// drawFor leaves out whatever the reader has had.
func (s *sitting) drawFor(reader *markup.Reader, seat int) drawing {
	s.t.Helper()
	picture := page.Look().Draw(s.scene(seat))
	var drawn strings.Builder
	if err := reader.Draw(s.t.Context(), &drawn, picture.Body); err != nil {
		s.t.Fatal(err)
	}
	return drawing{picture, drawn.String()}
}

// says is what a page would call aloud.
func (s *sitting) says(seat int) string {
	if found := regexp.MustCompile(`data-says="([^"]*)"`).FindStringSubmatch(s.draw(seat).html); found != nil {
		return html.UnescapeString(found[1])
	}
	return ""
}

// press does as the page's script would with the button that has an id.
func (s *sitting) press(id string) {
	s.t.Helper()
	button := regexp.MustCompile(`<button id="` + id + `"[^>]* name="(\w+)" value="([^"]*)"`).FindStringSubmatch(s.draw(0).html)
	switch {
	case button == nil:
		s.t.Fatalf("there is no button called %s", id)
	case button[1] == "move":
		s.move(0, button[2])
	default:
		name, value, _ := strings.Cut(button[2], "=")
		s.notes[name] = value
	}
}

func (s *sitting) want(seat int, part string, times int) {
	s.t.Helper()
	if got := strings.Count(s.draw(seat).html, part); got != times {
		s.t.Errorf("after %d moves, seat %d is shown %q %d times, not %d", s.moves, seat, part, got, times)
	}
}
