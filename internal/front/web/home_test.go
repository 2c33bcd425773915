package web_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/internal/front/web/webtest"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/player"
)

const (
	otter    = `{"word": "otter", "clue": "It swims"}`
	twoHands = `{"hands": [["r1","r2","r3"], ["r4","g9","b8"]], "top": "r7", "first": 0}`
)

func idOn(page webtest.HTML) string { return page.Find(`data-game="`) }

func TestAGameIsReadyAtOnceAndAReloadGoesOnWithIt(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	for _, path := range []string{"hangman", "bingo", "uno", "sticks"} {
		c := s.stranger()
		first := s.want(c.Get(path), 200)
		if again := c.Get(path); idOn(again.HTML) != idOn(first.HTML) || idOn(first.HTML) == "" {
			t.Errorf("%s: a reload before the first move changed the game", path)
		}
		page := c.Open(path)
		page.Until(func() bool { return len(page.Moves()) > 0 }).Play(page.Moves()[0])
		if again := c.Get(path); idOn(again.HTML) != idOn(first.HTML) || again.At() < page.At() {
			t.Errorf("%s: after a reload the game is %s at move %d", path, idOn(again.HTML), again.At())
		}
		if other := s.stranger().Get(path); idOn(other.HTML) == idOn(first.HTML) {
			t.Errorf("%s: two people have one game", path)
		}
	}
}

func TestTheOwnersGamesAreTheTerminals(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	c.Get("hangman") // A game that was only looked at gives way.
	id := s.begin("hangman", nil, otter, "o").Peek().Status.ID
	if page := c.Get("hangman"); idOn(page.HTML) != id || page.At() != 1 {
		t.Fatalf("the page has game %s at move %d, want %s at 1", idOn(page.HTML), page.At(), id)
	}
	page := c.Open("hangman").Play("t")

	g, err := s.terminal().Resume(t.Context(), "")
	s.must(err)
	s.must(g.Play(t.Context(), 0, "e", 2))
	page.Until(func() bool { return page.At() == 3 }).Play("r")
	s.want(c.Get("history"), 200, "won with 0 misses: otter")
	if next := c.Get("hangman"); idOn(next.HTML) == id {
		t.Error("a game that is over was offered again")
	}
}

func TestASecondTapMakesNoSecondMove(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c := s.stranger()
	page := c.Open("bingo")
	page.Send("move=roll", "at=0").Send("move=roll", "at=0").Send("move=quit", "at=1").Send("move=again", "at=2").Send("move=again", "at=2")
	first := idOn(page.HTML)
	second := idOn(page.Until(func() bool { return idOn(page.HTML) != first }).HTML)
	if page.Play("roll"); idOn(page.HTML) != second {
		t.Error("two taps dealt two games")
	}
	s.want(c.Get("history"), 200, "2 moves", "1 move")
}

func TestTwoPagesShowOneGame(t *testing.T) {
	t.Parallel()
	c := serve(t, public).stranger()
	one, other, screen := c.Open("bingo"), c.Open("bingo"), c.Open("screen/bingo")
	one.Play("quit").Play("again").Play("roll")
	for _, page := range []*webtest.Socket{other, screen} {
		page.Until(func() bool { return idOn(page.HTML) == idOn(one.HTML) && page.At() == 1 })
	}
	if moves := screen.Moves(); moves != nil {
		t.Errorf("the big screen offers %q", moves)
	}
}

func TestPeopleWhoShareADeviceSeeOnlyTheirOwnHands(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	s.begin("uno", game.Values{"players": "me,me"}, twoHands, "r1")
	page := s.owner().Open("uno")
	if !page.Says("look away") || page.Says("green 9") || page.Says("red 2") {
		t.Fatalf("the game is not covered:\n%s", page.HTML)
	}
	page.Send("move=play r4", "at=1").Send("do=uncover").Await("green 9")
	if page.Play("play r4"); page.At() != 2 || !page.Says("Pass to Player 1") || page.Says("red 2") {
		t.Fatalf("at move %d the device is not waiting to be passed:\n%s", page.At(), page.HTML)
	}
	if page.Send("do=pass").Await("look away"); page.Says("green 9") || page.Says("red 2") {
		t.Error("a hand shows through the cover")
	}
	page.Send("do=uncover").Await("red 2")
}

func TestTheCoachCanBeAsked(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	s.begin("uno", nil, `{"hands": [["rskip","r2"], ["g9","b8"]], "top": "r7", "first": 0}`, "rskip")
	page := s.owner().Open("uno")
	page.Send("ask=review").Await("nothing to review")
	page.Send("ask=hint").Await("Chance of winning the hand")
	page.Play("play r2").Send("ask=review").Await("Well played")
}

// The rules are followed in step, through the store, to compare what they allow with what the page offers.
func TestEveryLegalMoveHasAButtonAndNoOtherIsEnabled(t *testing.T) {
	t.Parallel()
	const every = "call,stacking,seven-zero,jump-in,draw-to-match"
	for name, c := range map[string]struct {
		game    string
		options game.Values
	}{
		"hangman":      {"hangman", game.Values{"pack": "spanish", "accents": "strict"}},
		"faery":        {"bingo", nil},
		"party":        {"party", game.Values{"kind": "words", "pack": "animals", "count": "0"}},
		"uno":          {"uno", game.Values{"players": "me,me,me"}},
		"uno official": {"uno", game.Values{"players": "me,me,me,me", "rules": "official", "with": every, "to": "100"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serve(t, atHome)
			seed, client := uint64(7), s.owner()
			series := player.New(t.Context(), player.Config{Specs: specs, Store: s.house.Store, Seed: &seed}).Series(s.kind(c.game))
			s.must(series.UseFlags(c.options))
			g, err := series.Deal(t.Context())
			s.must(err)
			random := rand.New(rand.NewPCG(seed, 0))
			for u := g.Peek(); !u.Over() && u.Moves < 150; u = g.Peek() {
				if u.Moves > 0 {
					s.wantButtons(client, c.game, u)
				}
				move := u.Legal[random.IntN(len(u.Legal))]
				if move == "quit" || move == "end" {
					move = u.Legal[0]
				}
				s.must(g.Play(t.Context(), u.Seat, move, match.Anytime))
			}
		})
	}
}

func (s site) wantButtons(c *webtest.Client, path string, u player.Update) {
	s.Helper()
	page := c.Open(path)
	defer func() { _ = page.Conn.CloseNow() }()
	if page.Says("look away") {
		page.Send("do=uncover").Next()
	}
	if got, want := slices.Compact(slices.Sorted(slices.Values(page.Moves()))), slices.Sorted(slices.Values(u.Legal)); page.At() != u.Moves || !slices.Equal(got, want) {
		s.Fatalf("at move %d the page is at %d, and offers %q, want %q", u.Moves, page.At(), got, want)
	}
}

func TestOptionsAreADraftUntilAGameIsStarted(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	form := s.want(c.Get("options/uno"), 200)
	change := func(fields ...string) { form = c.Post("options/uno", append(form.Fields(), fields...)...) }
	change("pick:Players=2")
	change("pick:Player 4=0", "pick:Stack penalties=1")
	if got := strings.Join(form.Fields(), " "); !strings.Contains(got, "players=me,normal,normal,me") || !strings.Contains(got, "with=stacking") {
		t.Fatalf("the form has %s", got)
	}
	if c.Get("options/uno").Says("Player 4") {
		t.Error("a draft was remembered")
	}
	change("go=", "pace=fast")
	dealer, err := s.terminal().Series(s.kind("uno")).Dealer()
	if s.must(err); form.Path != "uno" || dealer.Values["with"] != "stacking" || s.terminal().Settings.Get(player.Pace).Value != "fast" {
		t.Errorf("at %s the terminal has %v", form.Path, dealer.Values)
	}
	s.want(c.Post("options/uno", "option:players=me", "go="), 422, "2 to 10 players")
	s.want(c.Post("options/party", "answer:Cards=many", "go="), 422, "takes a number")
}

func TestABingoNightIsMadePrintedAndCalled(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	if page := c.Get("party"); page.Path != "options/party" {
		t.Fatalf("with no party, the page is %s", page.Path)
	}
	s.want(c.Post("options/party", "answer:Cards=3"), 200, "With 3 cards, a first win takes about")
	id := idOn(s.want(c.Post("options/party", "answer:Cards=3", "answer:Title=Village hall", "go="), 200).HTML)
	s.want(c.Get("print/"+id), 200, "Village hall", "parlour bingo call "+id)
	if later := s.want(c.Get("print/"+id+"?from=3"), 200, "Card 3"); strings.Contains(string(later.HTML), ">Card 2<") {
		t.Error("a printout from card 3 has card 2")
	}
	desk, hall := c.Open("party"), c.Open("screen/party")
	for range 75 {
		desk.Play("roll")
	}
	desk.Send("verb=check", "text=9", "at=75").Await("numbered from 1 to 3")
	desk.Send("verb=check", "text=2", "at=75")
	hall.Await("Card 2 wins")
}

func TestPastGamesAreReplayedExportedImportedAndForgotten(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c, id := s.owner(), s.begin("hangman", nil, otter, "x", "guess otter").Peek().Status.ID
	for move, want := range map[int]string{-5: "The answer has 5 letters", 1: "Move 1 of 2", 99: "You win"} {
		if page := s.want(c.Get("replay/"+id+"?move="+strconv.Itoa(move)), 200, want); page.Moves() != nil {
			t.Errorf("a replay offers %q", page.Moves())
		}
	}
	file := s.want(c.Get("export/"+id), 200)
	s.want(c.Post("history", "forget="+id), 200, "No games yet")
	s.want(c.Get("replay/"+id), 404)
	s.want(c.Upload("history", "game.json", []byte("nonsense")), 422, "cannot be imported")
	s.want(c.Upload("history", "game.json", []byte(file.HTML)), 200, "Imported as game "+id, "won with 1 miss")
}

func TestEachOfTheOwnersPlayersHasTheirOwnGames(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	s.want(c.Post("settings", "name=Ada", "theme=dark", "done="), 200, "Hello, Ada!")
	adas := idOn(c.Open("bingo").Play("roll").HTML)
	if page := s.want(c.Post("players", "name=Bo"), 200, "Hello, Bo!"); page.Find(`data-theme="`) != "auto" || idOn(c.Get("bingo").HTML) == adas {
		t.Error("Bo has Ada's things")
	}
	s.want(c.Post("settings", "name=ada"), 422, "has that name already")
	c.Post("players", "name=Ada")
	c.Post("settings", "name=Adelaide")
	c.Open("bingo").Play("roll").Play("quit")
	s.want(c.Get("statistics"), 200, "Adelaide's statistics", "1 game.")
	s.want(c.Get("history"), 200, "3 moves")
}

func TestTheDailyWordIsDealtOnce(t *testing.T) {
	t.Parallel()
	c := serve(t, public).stranger()
	if !c.Post("options/hangman", "option:daily=true", "go=").Says("Daily word") {
		t.Error("the game is not the day's")
	}
	if c.Post("new/hangman").Says("Daily word") {
		t.Error("the next game is the day's too")
	}
}

func TestNamesThatAreRefusedStayInTheirBox(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c := s.stranger()
	s.want(c.Post("options/uno", "option:players=me,me", "answer:Names=Ada, ada", "go="), 422, "Two people would have the name", "Ada, ada")
	s.want(c.Post("options/uno", "option:players=me,me", "answer:Names=Ada, <b>Gran", "go="), 200)
	// The cover names only whoever goes first.
	if page := c.Open("uno").Send("do=uncover").Await("<b>Gran").Await("Ada"); page.Says("Player 2") {
		t.Errorf("the people are not named:\n%s", page.HTML)
	}
}
