package page_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
)

// wantWithheld checks that the last word is, or is not, kept from the desk, the hall and a phone.
func (s *sitting) wantWithheld(withheld bool) {
	s.t.Helper()
	called := s.view(0).Called
	word := regexp.MustCompile(`\b` + called[len(called)-1] + `\b`)
	// Every word has its lamp, called or not, and a phone may have its square.
	unmarked := regexp.MustCompile(`<i>[^<]*</i>|<td><div[^>]*><p[^>]*>[^<]*`)
	for _, seat := range []int{0, 1, game.Onlooker} {
		d := s.draw(seat)
		if told := word.MatchString(unmarked.ReplaceAllString(d.html, "") + d.Status.String()); told == withheld {
			s.t.Errorf("after %d moves, seat %d is told the word: %t", s.moves, seat, told)
		}
	}
}

func TestAWordWaitsUntilItIsShown(t *testing.T) {
	s := sit(t, game.Values{"kind": "words", "pack": "animals", "clues": "true", "marking": "auto"}, "Ada")
	s.join("Bo")
	for range 30 {
		s.press("call")
		s.wantWithheld(true)
		s.call("check 1")
		s.wantWithheld(true)
		s.want(0, "<table", 0)
		s.want(game.Onlooker, "<table", 0)
		s.press("call")
		s.want(game.Onlooker, "<table", 1)
		s.wantWithheld(false)
		s.press("call")
	}
	s.press("call")
	s.press("clues")
	s.wantWithheld(false)
	s.press("clues")
	s.wantWithheld(false)
}

func TestAPhoneThatSolvesCluesIsNeverToldTheWords(t *testing.T) {
	s := sit(t, game.Values{"kind": "words", "pack": "animals", "clues": "true"}, "Ada")
	bo := s.join("Bo")
	for s.view(0).Had == 0 {
		s.call("roll")
		s.call("show")
	}
	s.want(0, "Missed by 1 of the 1 who had it.", 1)
	s.want(game.Onlooker, "Missed", 0)
	s.move(bo, "claim")
	s.want(bo, "lacking", 0)
	s.want(bo, "<bdi>", 0)
	called := s.view(0).Called
	s.notes["list"] = fmt.Sprint(len(called))
	s.want(bo, "<bdi>", len(called))
	rest := regexp.MustCompile(`<table.*</table>`).ReplaceAllString(s.draw(bo).html, "")
	for _, word := range called {
		if strings.Contains(rest, ">"+word+"<") {
			t.Errorf("the phone is told %q", word)
		}
	}
}

func TestTheVoice(t *testing.T) {
	want := func(s *sitting, move, said string) {
		t.Helper()
		s.call(move)
		if desk, hall, phone := s.says(0), s.says(game.Onlooker), s.says(1); desk != said || hall != said || phone != "" {
			t.Errorf("after %s the desk says %q, the hall %q and a phone %q; the call is %q", move, desk, hall, phone, said)
		}
	}
	s := sit(t, game.Values{"kind": "90", "rounds": "2", "nicknames": "true"}, "Ada")
	s.join("Bo")
	for s.call("roll"); !slices.Contains(s.view(0).Called, "22"); {
		s.call("roll")
	}
	want(s, "undo", "")
	want(s, "roll", "Two little ducks, 22")
	want(s, "nicknames off", "22")
	s.want(0, " lang=", 0)
	want(s, "next", "")
	want(s, "back", "")

	s = sit(t, game.Values{"kind": "words", "pack": "spanish", "clues": "true"}, "Ada")
	s.join("Bo")
	s.call("roll")
	first := s.view(0)
	want(s, "check 1", first.Clue)
	want(s, "show", first.Called[0])
	s.want(game.Onlooker, ` lang="es"`, 1)
}

func TestAWinLeadsOnThroughThePlan(t *testing.T) {
	s := sit(t, game.Values{"rounds": "2", "round-1": "<Warm-up>: line=£5, letter-n=A <b>hamper", "round-2": "corners"}, "Ada")
	bo := s.join("Bo")
	for _, seat := range []int{0, bo, game.Onlooker} {
		s.want(seat, "<span>Round 1 of 2: &lt;Warm-up&gt;</span>", 1)
		s.want(seat, "Prize: £5", 1)
	}
	s.want(0, "1 phone", 1)
	s.want(0, `id="onward"`, 0)
	s.win("1001")
	s.want(game.Onlooker, "Bo wins, with card 1001.", 1)
	s.want(0, `value="name 1001"`, 1)
	if !s.draw(bo).Cheer {
		t.Error("the winner's phone does not cheer")
	}
	calls := len(s.view(0).Called)
	if s.press("call"); len(s.view(0).Called) != calls || s.view(0).Check != nil {
		t.Error("the lead button does more or less than put a verdict away")
	}
	s.want(game.Onlooker, "Won by Bo", 1)
	s.press("onward")
	s.want(bo, "Prize: A &lt;b&gt;hamper", 1)
	s.win("2")
	s.press("onward")
	s.want(bo, "--round:"+bingo.ColourOf(2).Ink, 1)
	s.want(game.Onlooker, `id="entrance" class="large"`, 1)
	s.call("skip on")
	s.win("3")
	s.want(game.Onlooker, `id="entrance" class=""`, 1)
	s.want(0, `data-opens="finisher">End the evening`, 1)
	s.press("call")
	s.want(game.Onlooker, `class="out"`, 45)
	s.press("end")
	s.want(0, `href="results.html"`, 1)
}

func TestAddedBooksCanBePrintedAlone(t *testing.T) {
	s := sit(t, nil, "Ada")
	s.call("add 5")
	s.want(0, `href="cards.html?from=31"`, 1)
	s.want(0, "Print numbers 31 to 35", 1)
	s.want(game.Onlooker, "cards.html", 0)
	s.call("roll")
	s.want(0, "?from=", 0)
}

func TestTheLibraryIsDrawnOnceAndOnlyIfAskedFor(t *testing.T) {
	// Besides the library, there is the pattern that is being played for, and the round's plan.
	s, reader := sit(t, nil, "Ada"), new(markup.Reader)
	offered := func() int { return strings.Count(s.drawFor(reader, 0).html, `class="film"`) }
	before := offered()
	s.press("choose")
	asked := offered()
	s.call("pattern x...x/...../..x../...../x...x")
	if library, after := len(s.view(0).Patterns()), offered(); before != 1 || asked != library+1 || after != 3 {
		t.Errorf("of %d patterns, the desk is sent %d, then %d, then %d", library, before, asked, after)
	}
	s.want(game.Onlooker, "The pattern is row 1, columns 1 and 5; row 3, column 3; row 5, columns 1 and 5.", 1)
}

func TestAGoodClaimDoesNotWaitForTheWord(t *testing.T) {
	s := sit(t, game.Values{"kind": "words", "pack": "animals", "clues": "true"}, "Ada")
	bo := s.join("Bo")
	for len(s.view(0).Winners) == 0 {
		s.call("roll")
		s.move(bo, "claim")
	}
	for _, seat := range []int{0, game.Onlooker} {
		s.want(seat, "Bo has a line!", 1)
		s.want(seat, "<table", 0)
	}
}

func TestAWrongClaimIsShownByTheCallsAndNotTheDaubs(t *testing.T) {
	s := sit(t, nil, "Ada")
	bo := s.join("Bo")
	s.want(bo, `value="daub `, 24)
	s.call("roll")
	for _, square := range s.view(bo).Own.Card[0] {
		s.move(bo, "daub "+square)
	}
	s.want(bo, `value="wipe `, 5)
	s.want(bo, `class="winning"`, 5)
	s.move(bo, "claim")
	s.want(bo, `class="winning"`, 0)
	s.want(bo, `class="lacking"`, len(slices.DeleteFunc(slices.Clone(s.view(bo).Own.Card[0]), func(ball string) bool { return ball == s.view(0).Called[0] })))
	s.call("marking auto")
	s.want(bo, `value="daub `, 0)
}

func TestAFreeCentreHasItsWordsAndAnEmojiAloneFillsItsSquare(t *testing.T) {
	for free, fills := range map[string]int{"Class <3>": 0, "⭐ day": 0, "⭐⭐": 0, "魚": 0, "⭐": 1, "🇫🇷": 1, "👩‍🚀": 1} {
		s := sit(t, game.Values{"kind": "words", "pack": "animals", "size": "3", "free": free}, "Ada")
		bo := s.join("Bo")
		s.want(bo, "fitted emoji free", fills)
		s.want(bo, ">"+strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(s.view(bo).Free)+"</p>", 1)
	}
}

func crowd(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("Player ", i+1))
	}
	return names
}

func TestTheBigScreenNamesFewOfACrowd(t *testing.T) {
	s := sit(t, game.Values{"pattern": "full"}, crowd(499)...)
	s.join("Late")
	s.want(game.Onlooker, `class="avatar"`, 24)
	s.want(game.Onlooker, "<bdi>Late</bdi>", 1)
	s.want(game.Onlooker, "and 476 more", 1)
	for v := s.view(0); len(v.Called) < v.Balls; v = s.view(0) {
		s.call("roll")
	}
	for seat := range 100 {
		s.move(seat, "claim")
	}
	s.call("end")
	s.want(game.Onlooker, "100 players win!", 1)
	s.want(game.Onlooker, "and 85 more", 1)
	s.want(0, "You and 99 others win!", 1)
}

func TestACheckStopsTheClock(t *testing.T) {
	s := sit(t, nil, "Ada")
	s.want(0, "data-auto", 0)
	s.press("clock")
	s.press("call")
	s.want(0, `data-auto="4500"`, 1)
	s.call("check 1")
	s.want(0, "data-auto", 0)
	s.press("check")
	s.press("call")
	s.want(game.Onlooker, "<table", 0)
	s.want(0, "data-auto", 0)
	s.press("clock")
	s.want(0, "data-auto", 1)
	s.win("1")
	s.press("call")
	s.want(0, "data-auto", 0)
	s.press("clock")
	s.press("choose")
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
	s.want(0, "Won by card 2.", 1)
	if status := s.draw(0).Status.String(); !strings.Contains(status, "Play again keeps the same cards") {
		t.Errorf("the ending is %q", status)
	}
}
