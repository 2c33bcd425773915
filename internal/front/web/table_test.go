package web_test

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"parlour/internal/front/web/webtest"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/table"
)

func TestATableIsOpenedJoinedPlayedAndPlayedAgain(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	s.want(owner.Post("open/sticks", "go="), 422, "Type your name first")
	path := s.open(owner, "sticks", "sticks=4")
	ada := owner.Open(path)
	if form := s.want(s.stranger().Get("join?code=+"+strings.ToLower(codeIn(path))), 200); form.Path != path || form.Find(`<input class="field" id="name" name="`) != "name" {
		t.Fatalf("a typed code leads to %s, with no place for a name", form.Path)
	}
	_, bo := s.join(path, "Bo")
	_, cy := s.join(path, "Cy")
	cy.Await("Every seat is taken").Await("Waiting for Ada to start")
	if bo.Moves() != nil {
		t.Errorf("a guest may %q", bo.Moves())
	}
	ada.Await("Cy").Play("start")
	bo.Until(func() bool { return bo.At() == 0 })
	first, second := ada, bo
	if ada.Moves() == nil {
		first, second = bo, ada
	}
	first.Play("1")
	second.Until(func() bool { return second.At() == 1 }).Play("3").Send("move=again", "at=2").Await("Waiting for")
	first.Until(func() bool { return first.At() == 2 }).Play("again")
	cy.Await("You are watching").Until(func() bool { return cy.At() == 0 })
	if games, err := s.terminal().History.List(t.Context(), 5); err != nil || len(games) != 1 || games[0].Game != "sticks-table" {
		t.Errorf("the terminal's history has %v (%v)", games, err)
	}
}

func TestAnInvitationHasAnAddressThatPhonesCanReach(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	path := s.open(owner, "uno")
	link := func(c *webtest.Client, query string) string { return c.Open(path + query).Find(`readonly value="`) }
	if got := link(owner, ""); !strings.HasPrefix(got, "http://192.0.2.7:80/"+path+"?invitation=") {
		t.Errorf("on this computer the link is %s", got)
	}
	phone := s.stranger()
	phone.Header.Set("Host", "198.51.100.1")
	for root, want := range map[string]string{"https://198.51.100.1/games/": "https://198.51.100.1/games/", "https://evil.example/x/": "http://198.51.100.1/"} {
		if got := link(phone, "?watch&root="+root); !strings.HasPrefix(got, want+path) {
			t.Errorf("for a page at %s the link is %s", root, got)
		}
	}
}

func TestAPageThatComesBackHasItsSeat(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	host := s.stranger()
	path := s.open(host, "uno", "seats=2")
	ada := host.Open(path)
	client, bo := s.join(path, "Bo")
	s.must(bo.Conn.CloseNow())
	ada.Await("Bo is away.").Play("start")
	if bo = client.Open(path); bo.At() != 0 || bo.Says("next game") || bo.Says("watching.") || s.seen(client, path).Seat != 1 {
		t.Errorf("somebody who slept through the deal has no seat:\n%s", bo.HTML)
	}
	ada.Await("Bo is back.")
	if bo.Send("do=leave").Until(func() bool { return bo.Find(`data-go="`) == "../" }); client.Get("").Says("Back to table") {
		t.Error("a seat that was given up is still offered")
	}
	ada.Await("Bo has left the table.")
}

// seen is the frame of somebody's seat, had straight from the table.
func (s site) seen(c *webtest.Client, path string) game.Frame {
	s.Helper()
	conn, err := table.Visitor{House: s.house, Key: keyOf(c)}.Glance(codeIn(path), false)
	s.must(err)
	return conn.Look(false).Frame
}

func TestOthersClaimsDoNotSpoilOne(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	host := s.stranger()
	path := s.open(host, "bingo", "delay=1", "kind=90")
	ada := host.Open(path)
	_, bo := s.join(path, "Bo")
	ada.Await("Bo").Play("start")
	for _, page := range []*webtest.Socket{ada, bo} {
		page.Until(func() bool { return slices.Contains(page.Moves(), "claim") })
	}
	at := "at=" + strconv.Itoa(bo.At())
	ada.Send("move=claim", "at="+strconv.Itoa(ada.At())).Await("Not yet.")
	bo.Send("move=claim", at).Await("Not yet.")
}

func TestNothingSentHoldsAnothersCards(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	host := s.stranger()
	path := s.open(host, "uno", "seats=2")
	ada := host.Open(path)
	client, bo := s.join(path, "Bo")
	ada.Await("Bo").Play("start")
	bo.Until(func() bool { return bo.At() == 0 })

	own, theirs := game.Narrow[uno.MatchView, uno.Event](s.seen(host, path)).View, game.Narrow[uno.MatchView, uno.Event](s.seen(client, path)).View
	screen, watcher := "screen/"+codeIn(path), s.stranger()
	checked := 0
	for _, card := range theirs.Hand.List() {
		if card.IsWild() || card == own.Top || slices.Contains(own.Hand.List(), card) { // The rules speak of wild cards.
			continue
		}
		holds := func(page webtest.HTML) bool {
			text := strings.ToLower(string(page))
			return strings.Contains(text, strings.ToLower(card.Name().String())) || strings.Contains(text, "play "+card.String()) || strings.Contains(text, "-"+card.String())
		}
		if checked++; !holds(bo.HTML) {
			t.Errorf("Bo is not shown %s", card)
		}
		for who, page := range map[string]webtest.HTML{
			"Ada's socket": ada.HTML, "Ada's page": host.Get(path).HTML, "an onlooker": watcher.Open(path + "?watch").HTML,
			"the big screen on Bo's own device": client.Open(screen).HTML + client.Get(screen).HTML,
		} {
			if holds(page) {
				t.Errorf("%s is sent Bo's %s", who, card)
			}
		}
	}
	if checked == 0 {
		t.Fatal("the deal leaves no card to look for")
	}
}

func TestNothingSentHoldsASecretWord(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	host := s.stranger()
	path := s.open(host, "hangman", "setter=person")
	ada := host.Open(path)
	client, bo := s.join(path, "Bo")
	screen := host.Open("screen/" + codeIn(path))
	var heard strings.Builder
	bo.Heard, screen.Heard = &heard, &heard
	ada.Await("Bo").Play("start").Send("verb=secret", "text=qq77zzqzq", "at=0")
	bo.Until(func() bool { return bo.At() == 1 }).Play("a")
	screen.Until(func() bool { return screen.At() == 2 })
	heard.WriteString(string(client.Get(path).HTML))
	if sent := strings.ToLower(heard.String()); strings.Contains(sent, "zzq") || strings.Count(sent, ">z<") > strings.Count(sent, ">y<") {
		t.Errorf("the secret was sent:\n%s", sent)
	}
}

func TestABrowserThatStopsReadingHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	host := s.stranger()
	path := s.open(host, "hangman", "lives=12")
	ada := host.Open(path).Play("start")
	deaf, err := s.stranger().Dial(path + "?watch")
	s.must(err)
	// Each message is answered with a whole page, until every buffer on the way is full and the server takes no more.
	for message := bytes.Repeat([]byte("x"), 4000); ; {
		sent := make(chan error, 1)
		go func() { sent <- deaf.Conn.Write(t.Context(), websocket.MessageText, message) }()
		select {
		case err := <-sent:
			s.must(err)
			continue
		case <-time.After(time.Second):
		}
		break
	}
	for !slices.Contains(ada.Moves(), "again") {
		ada.Play(ada.Moves()[0])
	}
	s.join(path, "Bo")
	ada.Await("Bo has come")
}

func TestNamesWordsAndTitlesStayText(t *testing.T) {
	t.Parallel()
	const attack = `"><i x='1'>&lt;`
	s := serve(t, atHome)
	owner := s.owner()
	owner.Post("settings", "name="+attack)
	s.begin("hangman", nil, `{"word": `+strconv.Quote("a"+attack)+`, "clue": `+strconv.Quote(attack)+`, "topic": `+strconv.Quote(attack)+`}`, "hint")
	owner.Post("options/party", "answer:Title="+attack, "go=")
	pages := map[string]webtest.HTML{"upload": owner.Upload("options/hangman", attack+".txt", []byte("otter")).HTML, "code": owner.Get("join/" + attack).HTML}
	for _, path := range []string{"", "hangman", "bingo", "uno", "party", "screen/party", "history", "statistics", "settings", "players", "options/party"} {
		pages["/"+path] = owner.Get(path).HTML
	}
	for _, game := range []string{"uno", "hangman", "bingo"} {
		path := s.open(owner, game)
		host := owner.Open(path)
		_, guest := s.join(path, attack+"2")
		pages[game+" lobby"], pages[game+" form"] = guest.HTML, s.stranger().Get(path).HTML
		pages[game+" table"] = host.Until(func() bool { return host.Says(attack + "2") }).Play("start").HTML
	}
	for name, page := range pages {
		if strings.Contains(string(page), "<i x") {
			t.Errorf("%s takes text for HTML", name)
		}
	}
	if !pages["/"].Says(attack) || !pages["uno table"].Says(attack) || !pages["/hangman"].Says(attack) || !pages["/screen/party"].Says(attack) {
		t.Error("the text is not shown as it was typed")
	}
}

func TestTheOwnerKeepsTheirSeatAndPagesWhoeverPlaysNext(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	path := s.open(owner, "uno")
	owner.Open(path).Play("start")
	bingo, party := idOn(owner.Open("bingo").Play("roll").HTML), idOn(owner.Post("options/party", "go=").HTML)
	for _, change := range []string{"settings", "players"} {
		owner.Post(change, "name=Somebody of "+change)
		if page := owner.Open(path); page.Says("next game") || !owner.Get("").Says("Back to table") {
			t.Errorf("after a change in %s the seat is lost", change)
		}
		if idOn(owner.Open("bingo?game="+bingo).HTML) != bingo || idOn(owner.Get("screen/party").HTML) != party {
			t.Errorf("after a change in %s a page has another game", change)
		}
	}
}

func TestAGuestFindsTheWayBackToTheirTable(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	path := s.open(s.owner(), "uno")
	guest, _ := s.join(path, "Bo")
	s.want(guest.Get(""), 200, "Back to table")
	if guest.Post("leave", "table="+codeIn(path)).Says("Back to table") {
		t.Error("the seat cannot be given up")
	}
}
