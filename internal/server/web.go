package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"parlour/internal/msg"
)

// WebConfig says how to serve browsers.
type WebConfig struct {
	// KeyFile is the path of the secret from which links and cookies are made. It is made if there is none.
	KeyFile string
	// Home is set if the computer has an owner, and everybody else is a guest. Otherwise Access says who may come in.
	Home   bool
	Access Access
	// Host is a name that the server goes by, if any.
	Host string
	// BehindProxy has the X-Forwarded headers believed.
	BehindProxy bool
	Limits      Limits
	Log         *slog.Logger
	// Beside, if set, is the SSH server whose counts of wrong codes and passwords are shared.
	Beside *Server
}

// A Web is the door for browsers.
type Web struct {
	config WebConfig
	gate   *gate
	seal   seal
	// names are those that it answers to, besides addresses.
	names    []string
	origins  http.CrossOriginProtection
	requests sync.RWMutex // each holds it for reading
}

// NewWeb makes a door for browsers.
func NewWeb(config WebConfig) (*Web, error) {
	w := &Web{config: config, gate: newGate(config.Limits)}
	if config.Beside != nil {
		w.gate = config.Beside.gate
	}
	own, _ := os.Hostname() // Without one, there are its addresses.
	for _, name := range []string{"localhost", config.Host, own, own + ".local"} {
		w.names = append(w.names, strings.ToLower(cmp.Or(name, "localhost")))
	}
	var err error
	w.seal, err = openSeal(config.KeyFile)
	return w, err
}

// Serve serves until the context ends, and then waits for every request and socket to go.
func (w *Web) Serve(ctx context.Context, listener net.Listener, site http.Handler) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	srv := &http.Server{
		Handler:     w.Guard(site),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog:    slog.NewLogLogger(w.config.Log.Handler(), slog.LevelError),
		// A browser that is slow to send or to read cannot keep its connection for long.
		ReadHeaderTimeout: w.config.Limits.Handshake, ReadTimeout: 2 * time.Minute, WriteTimeout: 2 * time.Minute,
		IdleTimeout: 20 * time.Second, MaxHeaderBytes: longestForm,
	}
	failed := make(chan error, 1)
	// Beside its socket, a page has a few connections for a moment while it loads.
	go func() { failed <- srv.Serve(netutil.LimitListener(listener, 2*w.config.Limits.Pages+1000)) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stop()
	_ = srv.Close() // Pages come back by themselves, so there is nothing to tell them.
	w.requests.Lock()
	defer w.requests.Unlock()
	return err
}

const policy = "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Guard passes on only the requests that are meant for this server and come from its own pages, each with its Browser.
func (w *Web) Guard(site http.Handler) http.Handler {
	return http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.requests.RLock()
		defer w.requests.RUnlock()
		header := out.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin") // An address may hold an invitation.
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")

		direct := r.Host
		ip := w.unproxy(r)
		switch {
		case !w.answersTo(direct) || !w.answersTo(r.Host):
			refusal := msg.New("This server does not go by that name. If it should, start it with --host and the name.")
			http.Error(out, refusal.String(), http.StatusForbidden)
		case w.origins.Check(r) != nil:
			w.config.Log.Warn("form refused", "origin", r.Header.Get("Origin"), "host", r.Host)
			refusal := msg.New("That came from a page on another site. If there is a proxy, it must pass on the name and the port " +
				"that browsers use in X-Forwarded-Host, and the server must be started with --behind-proxy.")
			http.Error(out, refusal.String(), http.StatusForbidden)
		default:
			site.ServeHTTP(out, r.WithContext(context.WithValue(r.Context(), browserKey{}, w.recognise(out, r, ip))))
		}
	})
}

// unproxy returns the browser's own address, and gives the request the Host that the browser asked for.
func (w *Web) unproxy(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // It is a TCP address.
	if !w.config.BehindProxy {
		return peer.Addr()
	}
	r.Host = cmp.Or(forwarded(r, "Host"), r.Host)
	if ip, err := netip.ParseAddr(forwarded(r, "For")); err == nil {
		return ip
	}
	return peer.Addr()
}

// forwarded is what the nearest proxy has said. Anything before that may be the browser's own invention.
func forwarded(r *http.Request, fact string) string {
	all := strings.Join(r.Header.Values("X-Forwarded-"+fact), ",")
	return strings.TrimSpace(all[strings.LastIndex(all, ",")+1:])
}

// answersTo keeps out a site that has pointed its own name at this computer. It cannot do that with a bare address.
func (w *Web) answersTo(host string) bool {
	name := strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
	_, err := netip.ParseAddr(name)
	return err == nil || slices.Contains(w.names, name)
}

// ErrTooLarge and ErrTooManyUploads are among ReadForm's errors.
var (
	ErrTooLarge       = msg.New("That is too large: a list can be at most {list} MB, and any other form {form} KB.").Int("list", LongestUpload>>20).Int("form", longestForm>>10)
	ErrTooManyUploads = msg.New("Too many lists have come from your address. Wait a minute, and try again.")
)

// ReadForm reads the form that a request has sent, which with upload may hold a file.
func ReadForm(out http.ResponseWriter, r *http.Request, upload bool) error {
	limit := int64(longestForm)
	if upload {
		limit += LongestUpload
	}
	if r.ContentLength > limit {
		return ErrTooLarge
	}
	r.Body = http.MaxBytesReader(out, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(limit)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return ErrTooLarge
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return msg.New("That form cannot be read: {cause}").Because(err).Stop()
	}
	return nil
}
