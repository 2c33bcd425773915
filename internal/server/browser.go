package server

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/netip"
	"strings"
)

// A Rank is how much of a server is open to a browser.
type Rank int

// The ranks.
const (
	Outsider Rank = iota // only a table that it is invited to
	Guest                // any table whose code it has
	Player               // games, tables and a history of its own
	Owner                // this computer's players and their games
)

// A Browser is whoever has made a request.
type Browser struct {
	// Key is the same each time that it comes. It is a hash of its cookie, which is stored nowhere.
	Key  string
	Rank Rank
	// HTTPS is set if it has come through a proxy that speaks that.
	HTTPS bool
	// IsNew is set if it has come with no cookie.
	IsNew bool

	web *Web
	out http.ResponseWriter
	ip  netip.Addr
	id  string
}

type browserKey struct{}

// BrowserOf returns the browser of a request that has passed the Guard.
func BrowserOf(r *http.Request) *Browser { return r.Context().Value(browserKey{}).(*Browser) }

// cookieName differs from one server to another, since those on one computer are sent each other's cookies.
func (w *Web) cookieName() string { return "parlour-" + w.seal.on("cookie")[:6] }

// recognise reads a cookie, which is a random ID and the proof of any rank that it has been given.
func (w *Web) recognise(out http.ResponseWriter, r *http.Request, ip netip.Addr) *Browser {
	// A browser that lied about HTTPS would only lose its own cookie, so this is always believed.
	b := &Browser{web: w, out: out, ip: ip, HTTPS: forwarded(r, "Proto") == "https"}
	var proof string
	if cookie, err := r.Cookie(w.cookieName()); err == nil {
		b.id, proof, _ = strings.Cut(cookie.Value, ".")
	}
	if b.IsNew = len(b.id) != secretLength; b.IsNew {
		b.id, proof = rand.Text(), ""
		b.setCookie("")
	}
	hash := sha256.Sum256([]byte(b.id))
	b.Key = hex.EncodeToString(hash[:16])
	switch c := w.config; {
	case c.Home && w.seal.proves(proof, "owner", b.id):
		b.Rank = Owner
	case c.Home:
		b.Rank = Guest
	case c.Access.Open(), w.seal.proves(proof, "password", c.Access.Password, b.id):
		b.Rank = Player
	}
	return b
}

func (b *Browser) setCookie(proof string) {
	const longestAllowed = 400 * 24 * 60 * 60
	cookie := http.Cookie{
		Name: b.web.cookieName(), Value: strings.TrimSuffix(b.id+"."+proof, "."), Path: "/", MaxAge: longestAllowed,
		// With Strict, somebody who followed a link from a message would be a stranger.
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: b.HTTPS,
	}
	b.out.Header().Set("Set-Cookie", cookie.String())
}

// OwnerSecret is the one in the owner's link.
func (w *Web) OwnerSecret() string { return w.seal.on("link") }

// BecomeOwner makes the browser the owner's from its next request on, if it has the secret.
func (b *Browser) BecomeOwner(secret string) bool {
	right := b.web.config.Home && b.web.seal.proves(secret, "link")
	if right {
		b.id = rand.Text() // The old one may have been seen on the network.
		b.setCookie(b.web.seal.on("owner", b.id))
	}
	return right
}

// HasPassword reports whether there is a password to try.
func (b *Browser) HasPassword() bool { return b.web.config.Access.Password != "" }

// TryPassword makes the browser a Player from its next request on, and until the password changes.
func (b *Browser) TryPassword(typed string) error {
	c := b.web.config
	err := c.Access.checkPassword(strings.TrimSpace(typed), b.web.gate.address(b.ip), c.Log.With("address", b.ip.String()))
	if err == nil {
		b.setCookie(b.web.seal.on("password", c.Access.Password, b.id))
	}
	return err
}

// Invitation is the secret that admits to the table with a code, and to no other.
func (w *Web) Invitation(code string) string { return w.seal.on("table", code) }

// Invitation is its server's.
func (b *Browser) Invitation(code string) string { return b.web.Invitation(code) }

// IsInvited reports whether a secret is a table's Invitation.
func (b *Browser) IsInvited(code, secret string) bool {
	return b.web.seal.proves(secret, "table", code)
}

// From is the browser's address, as the limits count it.
func (b *Browser) From() string { return prefixOf(b.ip).String() }

// WrongCodes has a token for each wrong code that the browser may still try.
func (b *Browser) WrongCodes() CodeTries { return CodeTries{b.web.gate, b.ip, b.Key} }

// CountUpload counts a file against the limit of the browser's address.
func (b *Browser) CountUpload() error {
	if b.Rank < Owner && !b.web.gate.address(b.ip).uploads.Allow() {
		return ErrTooManyUploads
	}
	return nil
}
