package page_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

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
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: people})
	if err := errors.Join(setErr, prepareErr, dealErr, err); err != nil {
		t.Fatal(err)
	}
	return &sitting{t: t, state: opened.State, seats: opened.Seats, notes: map[string]string{}}
}

func (s *sitting) move(seat int, text string) {
	s.t.Helper()
	var err error
	if _, s.events, err = s.state.Apply(game.Move{Seat: seat, Text: text}); err != nil {
		s.t.Fatal(err)
	}
	s.moves++
}

func (s *sitting) call(move string) { s.move(len(s.seats)-1, move) }

func (s *sitting) view(seat int) bingo.View { return s.state.View(seat).(bingo.View) }

// A drawing is a picture with its HTML.
type drawing struct {
	markup.Picture
	html string
}

// draw gives an onlooker the big screen.
func (s *sitting) draw(seat int) drawing {
	s.t.Helper()
	picture := page.Look().Draw(markup.Scene{
		FrameOf: game.Frame{
			Viewer: game.Viewer{Seat: seat, Seats: s.seats, AtTable: len(s.seats) > 1, Away: s.away},
			Moves:  s.moves, View: s.state.View(seat), Legal: s.state.Legal(seat), Events: s.events,
		},
		Page: markup.Page{Big: seat == game.Onlooker, Notes: s.notes, Pause: 900 * time.Millisecond, Printout: "cards.html"},
	})
	var html strings.Builder
	if err := new(markup.Reader).Draw(s.t.Context(), &html, picture.Body); err != nil {
		s.t.Fatal(err)
	}
	return drawing{picture, html.String()}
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

// wantWithheld checks that the last word is, or is not, kept from both the desk and the hall.
func (s *sitting) wantWithheld(withheld bool) {
	s.t.Helper()
	called := s.view(0).Called
	word := regexp.MustCompile(`\b` + called[len(called)-1] + `\b`)
	for _, seat := range []int{0, game.Onlooker} {
		// Every word has its lamp, called or not.
		d := s.draw(seat)
		if told := word.MatchString(regexp.MustCompile(`<i>[^<]*</i>`).ReplaceAllString(d.html, "")); told == withheld || d.Hush != withheld {
			s.t.Errorf("after %d moves, seat %d is told the word: %t, and hushed: %t", s.moves, seat, told, d.Hush)
		}
	}
}

func TestAWordWaitsUntilItIsShown(t *testing.T) {
	s := sit(t, game.Values{"kind": "words", "pack": "animals"}, "Ada")
	s.press("call")
	s.wantWithheld(true)
	s.call("check 1")
	s.wantWithheld(true)
	s.want(game.Onlooker, "<table", 0)
	s.press("call")
	s.want(game.Onlooker, "<table", 1)
	s.wantWithheld(false)

	s.press("call")
	s.wantWithheld(true)
	s.press("clues")
	s.press("call")
	s.wantWithheld(false)
	s.press("clues")
	s.wantWithheld(false)
	clear(s.notes)
	s.wantWithheld(true)
}

func TestACheckStopsTheClock(t *testing.T) {
	s := sit(t, nil, "Ada")
	s.want(0, "data-auto", 0)
	s.press("clock")
	s.press("call")
	s.want(0, `data-auto="4500"`, 1)
	s.call("check 1")
	s.want(0, "data-auto", 0)
	s.press("put-away")
	s.want(game.Onlooker, "<table", 0)
	s.want(0, "data-auto", 0)
	s.press("clock")
	s.want(0, "data-auto", 1)
	s.press("check")
	s.want(0, "data-auto", 0)
}

func TestClaims(t *testing.T) {
	for _, values := range []game.Values{{"kind": "faery"}, {"kind": "75"}, {"kind": "90"}, {"kind": "words", "pack": "phrases"}} {
		s := sit(t, values, "Ada", "<Bob>")
		s.call("roll")
		s.want(1, `class="lacking"`, 0)
		s.move(1, "claim")
		s.want(1, `class="lacking"`, len(s.view(1).Own.Missing))
		s.want(0, `class="lacking"`, 0)
		for !s.draw(1).Turn {
			s.want(1, `class="winning"`, 0)
			s.call("roll")
		}
		s.want(game.Onlooker, `class="lit`, len(s.view(1).Called))
		s.move(1, "claim")
		s.call("end")
		s.want(game.Onlooker, "&lt;Bob&gt; wins!", 1)
		if s.draw(0).Cheer || !s.draw(1).Cheer || !s.draw(game.Onlooker).Cheer {
			t.Errorf("%v: the cheer is not for the winner and the hall alone", values)
		}
	}
}

func TestTheBigScreenShowsATablesPlayersAndThenItsWinners(t *testing.T) {
	s := sit(t, nil, "Ada", "<Bob>", "Cy")
	s.away = []int{2}
	s.want(game.Onlooker, `class="avatar"`, 3)
	s.want(game.Onlooker, "<bdi>Cy</bdi> <small>away", 1)
	s.want(game.Onlooker, `class="absent"`, 1)
	s.want(0, `class="avatar"`, 0)
	for !s.draw(1).Turn {
		s.call("roll")
	}
	s.move(1, "claim")
	s.want(game.Onlooker, "podium", 0)
	s.call("end")
	s.want(game.Onlooker, `<p dir="auto">&lt;Bob&gt;</p>`, 1)
	s.want(game.Onlooker, "<table", 0)
}

func TestARoundEndsWithItsWinnerAndKeepsItsCards(t *testing.T) {
	s := sit(t, game.Values{"kind": "90"}, "Ada")
	s.want(game.Onlooker, `class="avatar"`, 0)
	for !s.draw(0).Cheer {
		s.call("roll")
		s.call("check 2")
	}
	s.press("end")
	s.want(0, "Card 2 wins.", 1)
	if status := s.draw(0).Status.String(); !strings.Contains(status, "Play again keeps the same cards") {
		t.Errorf("the ending is %q", status)
	}
}
