package web_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"parlour/internal/front/web/webtest"
	"parlour/internal/server"
	"parlour/internal/sweep"
)

func TestASchoolGetsInAndAGuesserDoesNot(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	var paths []string
	for range 13 {
		paths = append(paths, s.open(s.stranger(), "hangman"))
	}
	guesser := s.stranger()
	s.refusedWithin(33, func() webtest.Page { return guesser.Get("screen/ZZZZZ") })
	for i := range sweep.Size(130, 500) {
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
