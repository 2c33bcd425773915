package web_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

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

func TestHealthNeedsNoPassword(t *testing.T) {
	t.Parallel()
	s := serve(t, withPassword)
	s.want(s.stranger().Get("healthz"), 200)
}
