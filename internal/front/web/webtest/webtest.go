// Package webtest is a browser with no screen, for tests and benchmarks of a site.
package webtest

import (
	"bytes"
	"context"
	"html"
	"io"
	"maps"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// patience is the most that is waited for anything.
const patience = time.Minute

// A Client is one person, with cookies of their own.
type Client struct {
	// Root is the site's address, which ends in a slash.
	Root string
	// Header is added to every request.
	Header http.Header

	t    testing.TB
	http *http.Client
}

// transport gives each connection a small buffer, so that thousands take little memory and one that is not read soon fills.
var transport = &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err == nil {
		err = conn.(*net.TCPConn).SetReadBuffer(128 << 10)
	}
	return conn, err
}}

// New returns somebody who has never been to a site.
func New(t testing.TB, root string) *Client {
	jar, _ := cookiejar.New(nil) // It cannot fail.
	return &Client{Root: root, Header: http.Header{}, t: t, http: &http.Client{Jar: jar, Transport: transport}}
}

func (c *Client) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// Cookie is the value of the one that the site has set.
func (c *Client) Cookie() string {
	root, _ := url.Parse(c.Root) // Requests have been made to it.
	return c.http.Jar.Cookies(root)[0].Value
}

// A Page is where a request has ended up.
type Page struct {
	Status int
	// Path is what follows the Root.
	Path   string
	Header http.Header
	HTML
}

// Get asks for a page.
func (c *Client) Get(path string) Page {
	c.t.Helper()
	return c.do(http.MethodGet, path, "", nil)
}

// Post sends a form of fields, each written as name=value.
func (c *Client) Post(path string, fields ...string) Page {
	c.t.Helper()
	return c.do(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(encode(fields)))
}

// Upload is Post with a file.
func (c *Client) Upload(path, name string, file []byte, fields ...string) Page {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		c.must(form.WriteField(name, value))
	}
	part, err := form.CreateFormFile("file", name)
	c.must(err)
	_, err = part.Write(file)
	c.must(err)
	c.must(form.Close())
	return c.do(http.MethodPost, path, form.FormDataContentType(), &body)
}

func encode(fields []string) string {
	values := url.Values{}
	for _, field := range fields {
		name, value, _ := strings.Cut(field, "=")
		values.Add(name, value)
	}
	return values.Encode()
}

func (c *Client) do(method, path, kind string, body io.Reader) Page {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.Root+path, body)
	c.must(err)
	maps.Copy(request.Header, c.Header)
	request.Header.Set("Content-Type", kind)
	request.Host = c.Header.Get("Host")
	response, err := c.http.Do(request)
	c.must(err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	c.must(err)
	return Page{response.StatusCode, strings.TrimPrefix(response.Request.URL.String(), c.Root), response.Header, HTML(text)}
}

// HTML is a page, or what a socket has sent.
type HTML string

// Says reports whether it holds some text, with no tag in the middle.
func (h HTML) Says(text string) bool { return strings.Contains(string(h), html.EscapeString(text)) }

// Find returns what first follows some text, up to the end of an attribute.
func (h HTML) Find(before string) string {
	_, rest, _ := strings.Cut(string(h), before)
	value, _, _ := strings.Cut(rest, `"`)
	return html.UnescapeString(value)
}

// At is the move count on show, which is -1 in a lobby.
func (h HTML) At() int {
	at, _ := strconv.Atoi(h.Find(`data-at="`)) // A page with no game has none.
	return at
}

// Moves lists those whose buttons are enabled.
func (h HTML) Moves() []string {
	var moves []string
	for _, rest := range strings.Split(string(h), "<button")[1:] {
		if tag, _, _ := strings.Cut(rest, ">"); strings.Contains(tag, ` name="move"`) && !strings.Contains(tag, " disabled") {
			moves = append(moves, HTML(tag).Find(` value="`))
		}
	}
	return moves
}

// Fields returns a form's hidden fields, as name=value.
func (h HTML) Fields() []string {
	var fields []string
	for _, found := range regexp.MustCompile(`type="hidden" name="(.*?)" value="(.*?)"`).FindAllStringSubmatch(string(h), -1) {
		fields = append(fields, found[1]+"="+html.UnescapeString(found[2]))
	}
	return fields
}

// A Socket is a game's page that is open. Its HTML is as a browser would have it, with every part in place.
type Socket struct {
	HTML
	Conn *websocket.Conn
	// Heard, if set, is given every message.
	Heard io.Writer

	client *Client
}

// Dial opens a page's socket, and reads nothing.
func (c *Client) Dial(path string) (*Socket, error) {
	//nolint:bodyclose // The library closes it.
	conn, _, err := websocket.Dial(c.t.Context(), c.Root+path, &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.Header, Host: c.Header.Get("Host")})
	if err != nil {
		return nil, err
	}
	c.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	return &Socket{Conn: conn, client: c}, nil
}

// Open opens a page's socket, and reads what it first shows.
func (c *Client) Open(path string) *Socket {
	c.t.Helper()
	s, err := c.Dial(path)
	c.must(err)
	return s.Next()
}

// Read waits for the page to be drawn again, and answers any heartbeat meanwhile.
func (s *Socket) Read(ctx context.Context) error {
	for {
		_, message, err := s.Conn.Read(ctx)
		if err == nil && len(message) == 0 {
			err = s.Conn.Write(ctx, websocket.MessageText, nil)
		} else if err == nil {
			if s.Heard != nil {
				_, err = s.Heard.Write(message)
			}
			s.HTML = HTML(restore(string(message), string(s.HTML)))
			return err
		}
		if err != nil {
			return err
		}
	}
}

// restore puts back the parts that have not changed.
func restore(message, before string) string {
	var whole strings.Builder
	whole.Grow(len(before))
	for {
		head, rest, found := strings.Cut(message, ` data-same></div>`)
		if !found {
			whole.WriteString(message)
			return whole.String()
		}
		tag := strings.LastIndex(head, "<div")
		_, part, _ := strings.Cut(before, head[tag:]+">")
		part = head[tag:] + ">" + part
		end := 0
		for first := true; first || strings.Count(part[:end], "<div") > strings.Count(part[:end], "</div>"); first = false {
			end += strings.Index(part[end:], "</div>") + len("</div>")
		}
		whole.WriteString(head[:tag])
		whole.WriteString(part[:end])
		message = rest
	}
}

// Next is Read, which must not fail.
func (s *Socket) Next() *Socket {
	s.client.t.Helper()
	ctx, cancel := context.WithTimeout(s.client.t.Context(), patience)
	defer cancel()
	if err := s.Read(ctx); err != nil {
		s.client.t.Fatalf("%v, with the page at:\n%s", err, s.HTML)
	}
	return s
}

// Until reads until something holds.
func (s *Socket) Until(holds func() bool) *Socket {
	s.client.t.Helper()
	for !holds() {
		s.Next()
	}
	return s
}

// Await reads until the page says something.
func (s *Socket) Await(text string) *Socket {
	s.client.t.Helper()
	return s.Until(func() bool { return s.Says(text) })
}

// Send sends some fields, each written as name=value.
func (s *Socket) Send(fields ...string) *Socket {
	s.client.t.Helper()
	s.client.must(s.Conn.Write(s.client.t.Context(), websocket.MessageText, []byte(encode(fields))))
	return s
}

// Play makes a move in the position on show, and reads until that has changed.
func (s *Socket) Play(move string) *Socket {
	s.client.t.Helper()
	at, id := s.At(), s.Find(`data-game="`)
	return s.Send("move="+move, "at="+strconv.Itoa(at)).Until(func() bool { return s.At() != at || s.Find(`data-game="`) != id })
}
