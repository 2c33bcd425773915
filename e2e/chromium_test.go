//go:build unix

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"parlour/internal/sweep"
)

// lacking skips a test for want of something, unless everything must be tested.
func lacking(t testing.TB, what string) {
	t.Helper()
	if sweep.Full() {
		t.Fatal("this test needs " + what)
	}
	t.Skip("this test needs " + what)
}

// A site is the real program, serving browsers on loopback.
type site struct {
	*running
	// link is the owner's, if it has one.
	link, root, folder string
}

// serveWeb runs parlour web, on any port unless the flags name one.
func serveWeb(t testing.TB, folder string, flags ...string) site {
	t.Helper()
	return serveSite(t, folder, append([]string{"web", "--no-open", "--listen", "127.0.0.1:0"}, flags...)...)
}

func serveSite(t testing.TB, folder string, args ...string) site {
	t.Helper()
	quick := inFolder(t, folder, args...)
	cmd := exec.CommandContext(t.Context(), quick.Path, quick.Args[1:]...) // A browser's tests outlast a command's patience.
	cmd.Env = quick.Env
	return greeted(t, folder, cmd)
}

// greeted starts a server, and reads where it is.
func greeted(t testing.TB, folder string, cmd *exec.Cmd) site {
	t.Helper()
	s := site{folder: folder}
	var greeting *bufio.Scanner
	s.running, greeting = start(t, cmd)
	for greeting.Scan() {
		switch line := strings.TrimSpace(greeting.Text()); {
		case strings.HasPrefix(line, "ssh -p "):
			s.address = "127.0.0.1:" + strings.Fields(line)[2]
		case strings.HasPrefix(line, "http://"):
			s.link = line
			s.root, _, _ = strings.Cut(line, "?")
			return s
		}
	}
	t.Fatalf("the server gave no link:\n%s", s.logged())
	return s
}

func (s site) hostAndPort() string { return strings.Trim(strings.TrimPrefix(s.root, "http:"), "/") }

// A chromium is a real browser, in which parlour.test is this computer.
type chromium struct {
	t   testing.TB
	ctx context.Context
}

// The tests share one Chromium, since starting it costs more than most of them do. Each visit has cookies of its own.
var launchChromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU, chromedp.IgnoreCertErrors,
		chromedp.WSURLReadTimeout(patience), chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP parlour.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// The rest saves work: an address bar for each window, spare and cached pages, and a process for each service.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"+
			"PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache,AudioServiceOutOfProcess"),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"), chromedp.Flag("in-process-gpu", true), chromedp.Flag("disable-audio-output", true),
		chromedp.Flag("disable-site-isolation-trials", true), chromedp.Flag("disable-field-trial-config", true), chromedp.WindowSize(500, 400),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium will not start as root otherwise.
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	afterAll = stop
	ctx, _ := chromedp.NewContext(allocator) // It ends with its allocator.
	return ctx, chromedp.Do(ctx)
})

func startChromium(t testing.TB) chromium {
	t.Helper()
	if testing.Short() {
		t.Skip("a browser is slow")
	}
	if _, err := exec.LookPath("chromium"); err != nil {
		lacking(t, "chromium on PATH")
	}
	ctx, err := launchChromium()
	must(t, err)
	return chromium{t, ctx}
}

// A tab is one person's phone.
type tab chromium

func (c chromium) visit(address string) tab {
	c.t.Helper()
	ctx, stop := chromedp.NewContext(c.ctx, chromedp.WithNewBrowserContext())
	c.t.Cleanup(stop)
	p := tab{c.t, ctx}
	p.resize(390, 844)
	p.prefer("light") // With no graphics card, animation is most of a browser's work.
	p.goTo(address)
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.ctx, steps...))
}

func (p tab) goTo(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate(address))
}

func (p tab) resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
}

// prefer sets the colour scheme, and turns motion off.
func (p tab) prefer(scheme string) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	must(p.t, err)
}

// allowMotion undoes prefer.
func (p tab) allowMotion() {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	must(p.t, err)
}

// The scripts that tests run may use these.
const prelude = `const $ = s => document.querySelector(s), seen = s => [...document.querySelectorAll(s)].filter(e => e.checkVisibility());`

func evaluate[T any](p tab, script string) (T, error) {
	return chromedp.Run(p.ctx, chromedp.Evaluate[T]("(async () => {"+prelude+" return "+script+"})()", chromedp.EvalAwaitPromise))
}

func (p tab) text(script string) string {
	p.t.Helper()
	text, err := evaluate[string](p, "String("+script+")")
	must(p.t, err)
	return text
}

// within reports whether a script comes true in some time. It may fail meanwhile, as pages come and go.
func (p tab) within(limit time.Duration, script string) bool {
	for late := time.Now().Add(limit); ; <-time.After(glance) {
		// The page does the polling, which costs far less than asking it each time.
		holds, _ := evaluate[bool](p, fmt.Sprintf(`(async late => {
			while (!(%s)) {
				if (Date.now() >= late) return false;
				await new Promise(done => setTimeout(done, %d));
			}
			return true;
		})(%d)`, script, glance.Milliseconds(), late.UnixMilli()))
		if holds || time.Now().After(late) {
			return holds
		}
	}
}

const glance = 25 * time.Millisecond

func (p tab) until(script string) {
	p.t.Helper()
	if !p.within(patience, script) {
		p.t.Fatalf("%s never held, at %s:\n%s", script, p.text("location"), p.text("document.body.innerText"))
	}
}

func (p tab) await(text string) {
	p.t.Helper()
	p.until("document.body.innerText.includes(" + strconv.Quote(text) + ")")
}

func (p tab) at() string {
	p.t.Helper()
	return p.text(`$("#play").dataset.at`)
}

// tap touches the middle of the first element in sight that matches a selector.
func (p tab) tap(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.readyState == 'complete' && seen(%q).length", selector))
	p.touch(fmt.Sprintf("seen(%q)[0]", selector), 1)
}

// touch taps whatever a script gives, if anything, when nothing is moving it or in its way.
func (p tab) touch(script string, times int) {
	p.t.Helper()
	var at []float64
	for at == nil {
		var err error
		at, err = evaluate[[]float64](p, `(async e => {
			if (!e) return [];
			e.scrollIntoView({block: "center"});
			const place = () => { const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2]; };
			for (let frame = 0; frame < 600 && e.isConnected; frame++) {
				const before = place();
				await new Promise(requestAnimationFrame);
				// One that has yet to begin leaves it standing still.
				const arriving = document.getAnimations().some(a => a.playState == "running" && a.effect.target.matches("dialog") && a.effect.target.contains(e));
				if (!arriving && Math.hypot(place()[0] - before[0], place()[1] - before[1]) < 3 && e.contains(document.elementFromPoint(...place()))) return place();
			}
			if (e.isConnected) throw Error("something covers " + e.outerHTML);
			return null;
		})(`+script+`)`)
		must(p.t, err)
	}
	// The taps are dated, so that two make a double tap however long the browser takes over the first.
	first := time.Now()
	for i := 0; i < times && len(at) > 0; i++ {
		for _, event := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}},
			{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
		} {
			event.Timestamp = input.TimeSinceEpoch(float64(first.UnixMilli()+int64(60*i)) / 1000)
			_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
			must(p.t, err)
		}
	}
}

func (p tab) press(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p tab) fill(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.readyState == 'complete' && seen(%q).length", selector))
	p.text(fmt.Sprintf("(e => (e.select(), e.focus()))(seen(%q)[0])", selector))
	p.press(text)
}

// A relay stands between a browser and a server, to count what passes and to cut the line.
type relay struct {
	root  string
	bytes atomic.Int64
	mu    sync.Mutex
	open  []net.Conn
	cut   bool
	// deaths counts the times that every open connection has died without being closed.
	deaths atomic.Int64
}

func startRelay(t testing.TB, to string) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	r := &relay{root: "http://" + listener.Addr().String() + "/"}
	t.Cleanup(func() {
		_ = listener.Close()
		r.setCut(true)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			r.connect(near, to)
		}
	}()
	return r
}

func (r *relay) connect(near net.Conn, to string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	far, err := net.Dial("tcp", to)
	if err != nil {
		_ = near.Close()
		return
	}
	born := r.deaths.Load()
	for _, way := range [][2]net.Conn{{near, far}, {far, near}} {
		if r.open = append(r.open, way[0]); r.cut {
			_ = way[0].Close()
		}
		go func() {
			_, _ = io.Copy(passage{r, way[0], born}, way[1]) // It ends when either side closes.
			_ = way[0].Close()
		}()
	}
}

// A passage is one way of one connection.
type passage struct {
	*relay
	to   net.Conn
	born int64
}

func (p passage) Write(data []byte) (int, error) {
	if p.deaths.Load() != p.born {
		return len(data), nil
	}
	p.bytes.Add(int64(len(data)))
	return p.to.Write(data)
}

func (r *relay) setCut(cut bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.open {
		_ = conn.Close()
	}
	r.open, r.cut = nil, cut
}
