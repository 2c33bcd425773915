package web_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"parlour/internal/front/web/webtest"
	"parlour/internal/server"
)

// keyOf is what the server knows a browser by.
func keyOf(c *webtest.Client) string {
	id, _, _ := strings.Cut(c.Cookie(), ".")
	hash := sha256.Sum256([]byte(id))
	return "web:" + hex.EncodeToString(hash[:16])
}

// stored is every byte in the data folder.
func (s site) stored() (all []byte) {
	s.must(filepath.WalkDir(s.folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(path, "-shm") { // Reading changes that.
			var data []byte
			data, err = os.ReadFile(path)
			all = append(all, data...)
		}
		return err
	}))
	return all
}

var playersPages = []string{"hangman", "bingo", "uno", "screen/uno", "options/uno", "open/uno", "history", "statistics", "settings"}

func TestTheOwnersLinkBecomesACookieThatIsStoredNowhere(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner, guest := s.stranger(), s.stranger()
	s.want(owner.Get("?key="+strings.Repeat("A", 26)), 403, "not this Parlour's")
	if page := s.want(owner.Get("?key="+s.door.OwnerSecret()), 200, "Switch player"); page.Path != "" {
		t.Errorf("the secret stays in the address: %s", page.Path)
	}
	path := s.open(owner, "uno")
	if cookie := guest.Get(path).Header.Get("Set-Cookie"); !strings.HasSuffix(cookie, "; HttpOnly; SameSite=Lax") {
		t.Errorf("the cookie is %s", cookie)
	}
	guest.Post(path, "name=Bo")
	for _, secret := range []string{owner.Cookie()[:26], guest.Cookie(), s.door.OwnerSecret()} {
		if bytes.Contains(s.stored(), []byte(secret)) {
			t.Errorf("%s is stored", secret)
		}
	}
	secure := s.stranger()
	if secure.Header.Set("X-Forwarded-Proto", "https"); !strings.Contains(secure.Get("").Header.Get("Set-Cookie"), "; Secure") {
		t.Error("behind HTTPS the cookie is not Secure")
	}
}

func TestAStrangerReachesNothingOfTheOwners(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	owner.Post("settings", "name=Ottoline")
	id := s.begin("hangman", nil, otter, "o").Peek().Status.ID
	party := idOn(owner.Post("options/party", "go=").HTML)
	before := s.stored()

	name, _, _ := strings.Cut(s.stranger().Get("").Header.Get("Set-Cookie"), "=")
	forger := s.stranger()
	forger.Header.Set("Cookie", name+"="+strings.Repeat("B", 26)+owner.Cookie()[26:]) // The owner's proof, for another ID.
	for _, c := range []*webtest.Client{s.stranger(), forger} {
		for _, path := range append(playersPages, "party", "screen/party", "players", "replay/"+id, "export/"+id, "print/"+party) {
			if page := s.want(c.Get(path), 403, "Type a table's code"); page.Says("Ottoline") {
				t.Errorf("%s names the owner", path)
			}
		}
		for _, path := range []string{"new/uno", "options/uno", "open/uno", "history", "settings", "players"} {
			s.want(c.Post(path, "go=", "name=Eve", "forget="+id, "resume="+id), 403)
		}
		c.Open("hangman").Await("not open to you")
		s.want(c.Post("enter", "password="), 403)
	}
	for _, path := range []string{"key", "parlour.db", "static/v/..%2Fkey", "static/v/..%2Fsite.go", "static/", "lists/own"} {
		s.want(s.stranger().Get(path), 404)
	}
	if !bytes.Equal(before, s.stored()) {
		t.Error("a stranger has changed what is stored")
	}
}

func TestOnAServerNobodyIsTheOwnerOrReachesAnothersGames(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	hosts := s.begin("hangman", nil, otter, "o").Peek().Status.ID
	ada, eve := s.stranger(), s.stranger()
	adas := idOn(ada.Open("hangman").Play("e").HTML)
	s.want(eve.Get("?key="+s.door.OwnerSecret()), 403)
	for _, path := range []string{"party", "options/party", "players", "print/" + hosts} {
		s.want(eve.Get(path), 403)
	}
	for _, id := range []string{hosts, adas} {
		for _, page := range []webtest.Page{eve.Get("replay/" + id), eve.Get("export/" + id), eve.Post("history", "resume="+id), eve.Post("history", "forget="+id)} {
			s.want(page, 404, "no such game")
		}
		if idOn(s.stranger().Open("hangman?game="+id).HTML) == id {
			t.Errorf("a socket has opened game %s", id)
		}
	}
	s.want(ada.Get("export/"+adas), 422, "would show what is hidden")
	s.want(ada.Upload("history", "game.json", []byte("{}")), 403)
}

func TestAnInvitationAdmitsToItsTableAlone(t *testing.T) {
	t.Parallel()
	s := serve(t, withPassword)
	host, friend := s.stranger(), s.stranger()
	s.want(host.Post("enter", "password=guess", "then=uno"), 403, "not the password")
	if page := s.want(host.Post("enter", "password=open sesame", "then=//evil.example"), 200, "Play together"); page.Path != "" {
		t.Errorf("the password leads to %s", page.Path)
	}
	path, other := s.open(host, "uno"), s.open(host, "bingo")
	link, err := url.Parse(host.Open(path).Find(`readonly value="`))
	s.must(err)
	for _, page := range append(playersPages, path, "screen/"+codeIn(path), "join/ZZZZZ", other+"?"+link.RawQuery) {
		s.want(friend.Get(page), 403, "password")
	}
	friend.Open(path).Await("not open to you")
	s.want(friend.Get("screen/"+codeIn(path)+"?"+link.RawQuery), 200, codeIn(path))
	s.want(friend.Post(path+"?"+link.RawQuery, "name=Bo"), 200, "Who is here")
	friend.Open(path).Await("Waiting for Ada")
	s.want(friend.Get(other), 403)
	s.want(friend.Get("uno"), 403)
}

func TestAnotherSiteCanNeitherReadNorMove(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome, func(c *server.WebConfig) { c.Host = "Games.Example" })
	owner := s.owner()
	header := owner.Get("uno").Header
	if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, "script-src 'self';") || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("the policy is %s", policy)
	}
	for _, from := range [][2]string{
		{"Origin", "http://evil.example"}, {"Origin", "http://127.0.0.1:1"}, {"Origin", "null"}, {"Host", "evil.example"}, {"Host", "localhost.evil.example"},
	} {
		clear(owner.Header)
		owner.Header.Set(from[0], from[1])
		owner.Header.Set("X-Forwarded-Host", "evil.example")
		s.want(owner.Post("settings", "name=Eve"), 403)
		if _, err := owner.Dial("uno"); err == nil {
			t.Errorf("a socket opens with %s", from)
		}
		if page := owner.Get(""); page.Header.Get("Access-Control-Allow-Origin") != "" || from[0] == "Host" && page.Status != 403 {
			t.Errorf("the menu can be read with %s", from)
		}
	}
	clear(owner.Header)
	for _, name := range []string{"games.example:8080", "localhost", "[::1]:80"} {
		owner.Header.Set("Host", name)
		s.want(owner.Get(""), 200)
	}
}

func TestAGetChangesNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	owner := s.owner()
	id := s.begin("bingo", nil, "", "roll").Peek().Status.ID
	path := s.open(owner, "uno")
	lobby := owner.Open(path)
	before := s.stored()
	for _, page := range append(playersPages, "", "party", "players", "replay/"+id, "new/uno", path, path+"?watch", "screen/"+codeIn(path)) {
		for _, c := range []*webtest.Client{owner, s.stranger()} {
			c.Get(strings.Replace(page+"?go&name=Zed&forget="+id+"&move=roll&at=1&theme=dark", "watch?", "watch&", 1))
		}
	}
	if !bytes.Equal(before, s.stored()) {
		t.Error("what is stored has changed")
	}
	if lobby.Send("nothing=").Next(); lobby.Says("watching") || lobby.Says("Zed") {
		t.Error("somebody has come to the table")
	}
}

func TestASchoolGetsInAndAGuesserDoesNot(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	var paths []string
	for range 13 {
		paths = append(paths, s.open(s.stranger(), "hangman"))
	}
	guesser := s.stranger()
	s.refusedWithin(33, func() webtest.Page { return guesser.Get("screen/ZZZZZ") })
	for i := range 500 {
		child := s.stranger()
		if i%3 == 0 {
			s.want(child.Get("join/ZZZZZ"), 404)
		}
		if page := child.Open(s.want(child.Post(paths[i%len(paths)], fmt.Sprint("name=Child ", i)), 200).Path); !page.Says("Who is here") || page.Says("watching") {
			t.Fatalf("child %d has no seat", i)
		}
	}
}

// refusedWithin makes a request until it is refused as too frequent, which must be after a number of tries, give or take a slow machine.
func (s site) refusedWithin(tries int, request func() webtest.Page) webtest.Page {
	s.Helper()
	for i := range tries + 30 {
		if page := request(); page.Status == 429 && i >= tries {
			return page
		} else if page.Status == 429 {
			s.Fatalf("try %d is refused, want %d allowed", i+1, tries)
		}
	}
	s.Fatalf("%d tries and more are allowed", tries)
	return webtest.Page{}
}

func TestGuessingWithFreshCookiesIsLimitedAndAnInvitationStillWorks(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	host := s.stranger()
	path := s.open(host, "uno")
	link, err := url.Parse(host.Open(path).Find(`readonly value="`))
	s.must(err)
	s.want(s.refusedWithin(280, func() webtest.Page {
		return s.stranger().Get("join/ZZZZZ")
	}), 429, "Too many wrong codes")
	s.want(host.Get(path), 200, "Who is here")
	s.want(s.stranger().Post(path+"?"+link.RawQuery, "name=Bo"), 200, "Who is here")
}

func TestWrongPasswordsAreLimitedByTheAddressThatAProxyGivesOnlyIfItIsBelieved(t *testing.T) {
	t.Parallel()
	for _, believed := range []bool{false, true} {
		s := serve(t, withPassword, func(c *server.WebConfig) { c.BehindProxy = believed })
		tries := 0
		from := func(address, password string) webtest.Page {
			c := s.stranger()
			tries++
			c.Header.Set("X-Forwarded-For", fmt.Sprintf("203.0.113.%d, %s", tries, address))
			return c.Post("enter", "password="+password)
		}
		s.want(s.refusedWithin(30, func() webtest.Page { return from("192.0.2.1", "guess") }), 429, "Too many wrong passwords")
		if believed {
			s.want(from("192.0.2.2", "open sesame"), 200)
			rebound := s.stranger()
			rebound.Header.Set("Host", "evil.example")
			rebound.Header.Set("X-Forwarded-Host", "localhost")
			s.want(rebound.Get(""), 403)
		} else {
			s.refusedWithin(0, func() webtest.Page { return from(fmt.Sprint("192.0.2.", tries), "guess") })
		}
	}
}

func TestSocketsAndMessagesAreLimited(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*server.WebConfig){
		"is full, with its limit of 2": func(c *server.WebConfig) { c.Limits.Pages = 2 },
		"address has its limit of 2":   func(c *server.WebConfig) { c.Limits.PagesPerAddress = 2 },
	} {
		s := serve(t, change)
		first := s.stranger().Open("bingo")
		s.stranger().Open("bingo")
		s.stranger().Open("bingo").Await(want)
		err := first.Send("move=" + strings.Repeat("x", 5000)).Read(t.Context())
		if websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
			t.Errorf("a long message gives %v", err)
		}
		for tries := 0; s.stranger().Open("bingo").Says(want); tries++ { // The server learns of the closing in its own time.
			if tries == 1000 {
				t.Fatal("a closed socket still counts")
			}
		}
	}
}

func TestAListOfOnesOwnIsPlayedAndKept(t *testing.T) {
	t.Parallel()
	for _, mode := range []func(*server.WebConfig){atHome, public} {
		s := serve(t, mode)
		c := s.owner()
		form := s.want(c.Upload("options/hangman", "../Week 3.csv", []byte("word,clue\nzebra,Striped\n")), 200, "Week 3.csv")
		refused := s.want(c.Upload("options/hangman", "notes.pdf", []byte("%PDF-1.4"), form.Fields()...), 422, "Your list cannot be used")
		if form.Says(s.folder) || refused.Says(s.folder) {
			t.Error("a page tells where lists are kept")
		}
		s.want(c.Post("options/hangman", append(form.Fields(), "go=")...), 200)
		c.Open("hangman").Play("hint").Await("Striped").Send("verb=guess", "text=zebra", "at=1").Await("You win")

		form = s.want(c.Get("options/hangman"), 200, "Week 3.csv")
		c.Post("options/hangman", append(form.Fields(), "paste=yak - Shaggy", "go=")...)
		c.Open("hangman").Play("hint").Await("Shaggy")
		if c.Post("options/hangman", append(c.Get("options/hangman").Fields(), "drop=")...).Says("Pasted words") {
			t.Error("the list cannot be put away")
		}
	}
}

func TestAListThatNeedsAnEncodingCanBeGivenOne(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c := s.stranger()
	form := s.want(c.Upload("options/hangman", "ru.txt", []byte("\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n")), 422, "Which encoding?")
	s.want(c.Post("options/hangman", append(form.Fields(), "answer:Encoding=windows-1251", "go=")...), 200, "Ж")
	for i := range 12 {
		s.want(c.Upload("options/hangman", "notes.pdf", fmt.Append(nil, "%PDF-1.", i)), 422)
	}
	if !c.Post("new/hangman").Says("Ж") {
		t.Error("lists that were refused have pushed out the one in use")
	}
}

func TestNoFormNamesAFileOnTheServer(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	private := filepath.Join(s.folder, "private.txt")
	s.must(os.WriteFile(private, []byte("otter - It swims"), 0o600))
	ada, eve := s.stranger(), s.stranger()
	adas := ada.Upload("options/hangman", "private.txt", []byte("otter - It swims")).Find(`name="option:words" value="`)
	for _, name := range []string{private, "../../../private.txt", "*", adas, "../" + keyOf(ada)[4:] + "/" + adas} {
		if page := eve.Post("options/hangman", "option:words="+name); page.Says("private.txt") || page.Says(s.folder) {
			t.Errorf("%s leads to a file", name)
		}
	}
}

func TestBodiesAndUploadsAreLimited(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c := s.stranger()
	s.want(c.Post("join/ZZZZZ", "name="+strings.Repeat("x", 17<<10)), 413, "any other form 16 KB")
	s.want(c.Upload("options/hangman", "long.txt", make([]byte, 1<<20+17<<10)), 413, "at most 1 MB")

	var workbook bytes.Buffer
	packer := zip.NewWriter(&workbook)
	sheet, err := packer.Create("xl/sheet.xml")
	s.must(err)
	_, err = sheet.Write(make([]byte, 9<<20))
	s.must(err)
	s.must(packer.Close())
	s.want(c.Upload("options/hangman", "bomb.xlsx", workbook.Bytes()), 422, "more than 8 MB")

	sent := 0
	s.want(s.refusedWithin(99, func() webtest.Page {
		sent++
		return c.Upload("options/hangman", "list.txt", fmt.Appendf(nil, "otter - Number %d", sent))
	}), 429, "Too many lists")
	if lists, _ := filepath.Glob(filepath.Join(s.folder, "lists", "visitors", "*", "*")); len(lists) != 10 {
		t.Errorf("%d lists are kept for one visitor", len(lists))
	}
}

func TestHealthNeedsNoPassword(t *testing.T) {
	t.Parallel()
	s := serve(t, withPassword)
	s.want(s.stranger().Get("healthz"), 200)
}
