package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/table"
)

// A visit is one request, and who has made it.
type visit struct {
	site    *Site
	out     http.ResponseWriter
	request *http.Request
	ctx     context.Context
	browser *server.Browser
	player  *player.Player
	uploads string // the player's folder
	// root leads from the page's address to the site's.
	root   string
	status int
}

var (
	errNoPage      = msg.New("There is no such page.")
	errNotAdmitted = msg.New("That page is not open to you.")
	errNoGame      = msg.New("You have no such game.")
)

func (v *visit) link(path string) string { return v.root + path }

func (v *visit) value(name string) string { return v.request.FormValue(name) }

func (v *visit) look(kind game.Kind) markup.Look { return v.site.Looks[kind.Spec] }

func (v *visit) isOwner() bool { return v.browser.Rank == server.Owner }

// goTo sends the browser on. http.Redirect would make the address absolute, which loses a proxy's path.
func (v *visit) goTo(path string) error {
	v.out.Header().Set("Location", v.link(path))
	v.out.WriteHeader(http.StatusSeeOther)
	return nil
}

func (v *visit) reader() *markup.Reader { return &markup.Reader{Language: v.player.Language()} }

// show sends a page, whole or not at all.
func (v *visit) show(page templ.Component) error {
	var html bytes.Buffer
	if err := v.reader().Draw(v.ctx, &html, page); err != nil {
		return err
	}
	v.out.Header().Add("Vary", "Accept-Language")
	send(v.out, v.request, v.status, "text/html; charset=utf-8", html.Bytes(), zip)
	return nil
}

// complain gives the page that is about to be shown an error's status, and returns the error in words.
func (v *visit) complain(err error) msg.Message {
	is := func(target error) bool { return errors.Is(err, target) }
	switch {
	case err == nil:
		return msg.Message{}
	case is(errNoPage), is(errNoGame), is(table.ErrNoTable):
		v.status = http.StatusNotFound
	case is(errNotAdmitted), is(table.ErrBanned), is(table.ErrLocked):
		v.status = http.StatusForbidden
	case is(server.ErrTooLarge):
		v.status = http.StatusRequestEntityTooLarge
	case is(table.ErrTooManyCodes), is(server.ErrTooManyPasswords), is(server.ErrTooManyUploads):
		v.status = http.StatusTooManyRequests
	default:
		v.status = http.StatusUnprocessableEntity
	}
	return msg.Sentence(err)
}

// refuse shows why a request has failed, with the way on that the browser is most likely to want.
func (v *visit) refuse(err error) {
	if server.WantsSocket(v.request) {
		if socket := v.browser.Accept(v.request); socket != nil {
			defer socket.Close()
			v.sendEnd(socket, err)
		}
		return
	}
	page := v.troublePage(v.complain(err))
	switch shutOut := errors.Is(err, errNotAdmitted); {
	case shutOut && v.browser.Rank == server.Guest:
		page = v.doorPage(door{trouble: msg.New("That page opens only for whoever started this Parlour.")})
	case shutOut && v.browser.Rank == server.Outsider:
		page = v.doorPage(door{then: strings.TrimPrefix(v.request.URL.EscapedPath(), "/")})
	case errors.Is(err, table.ErrNoTable), errors.Is(err, table.ErrTooManyCodes):
		page = v.doorPage(door{code: v.request.PathValue("code"), trouble: msg.Sentence(err)})
	}
	_ = v.show(page) // It fails only if the browser has gone.
}

// send answers with a body, which it has packed if the browser takes that.
func send(out http.ResponseWriter, r *http.Request, status int, kind string, body []byte, pack func([]byte) []byte) {
	out.Header().Set("Content-Type", kind)
	out.Header().Add("Vary", "Accept-Encoding")
	if pack != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		out.Header().Set("Content-Encoding", "gzip")
		body = pack(body)
	}
	out.WriteHeader(status)
	_, _ = out.Write(body) // The browser may have gone.
}

// zippers are kept, since each takes most of a megabyte.
var zippers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func zip(data []byte) []byte {
	var packed bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&packed)
	_, _ = zipper.Write(data) // A buffer does not fail.
	_ = zipper.Close()
	return packed.Bytes()
}

func titled(title msg.Message) msg.Message {
	if title.IsZero() {
		return msg.Raw("Parlour")
	}
	return msg.New("{page} · Parlour").With("page", title)
}
