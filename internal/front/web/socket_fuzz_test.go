package web_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

// FuzzSocket sends a page's messages, one to a line. Each must be answered with a page, in which none has become markup.
func FuzzSocket(f *testing.F) {
	variants := []struct{ path, seed string }{
		{"hangman", "move=e&at=0\nverb=guess&text=<marquee>&at=1\nmove=hint&at=%zz\nset=pace=instant\nset=lang=de\nnote=<marquee>=1"},
		{"uno", "move=draw&at=-1\nask=review\nask=<marquee>\ndo=pass\ndo=uncover\nnote=read=9"},
		{"party", "move=roll&at=0\nverb=name&text=1&text=<marquee>&at=1\nverb=pattern&text=x/.&at=2\nnote=page=-7\nmove=check+1&at=2"},
		{"open/uno", "order=rename+Ada&to=<marquee>\nkind=bingo\npick:Pattern=99\npick:Seats=-1\norder=next\nmove=start&at=0\norder=react+1\norder=end"},
	}
	for i, variant := range variants {
		f.Add(uint8(i), variant.seed)
	}
	f.Fuzz(func(t *testing.T, which uint8, messages string) {
		const mostMessages, longest = 12, 500
		s := serve(t, atHome)
		owner, path := s.owner(), variants[int(which)%len(variants)].path
		if game, atTable := strings.CutPrefix(path, "open/"); atTable {
			path = s.open(owner, game)
		} else if path == "party" {
			path = s.want(owner.Post("options/party", "go="), 200).Path
		}
		page := owner.Open(path)
		for i, message := range strings.Split(messages, "\n") {
			if request, _ := url.ParseQuery(message); i == mostMessages || message == "" || len(message) > longest || request.Get("do") == "leave" {
				return
			}
			s.must(page.Conn.Write(t.Context(), websocket.MessageText, []byte(message)))
			if html := string(page.Next().HTML); strings.Contains(html, "<marquee") || page.Says("This table has closed") {
				t.Fatalf("%q gave:\n%s", message, html)
			}
		}
	})
}
