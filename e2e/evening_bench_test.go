//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"parlour/internal/front/web/webtest"
)

// BenchmarkCall times a ball from the caller's tap until the last of a full hall's phones has been sent it. Between
// calls a third of them daub a square, as they would. They are sockets with no screen, and share the server's cores. Run it with -benchtime 1x.
func BenchmarkCall(b *testing.B) {
	const phones, calls, pace = 500, 30, 3 * time.Second
	folder := b.TempDir()
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // Real phones do not stop together for one collector.
	s := greeted(b, folder, exec.CommandContext(b.Context(), build(b, ".."), "web", "--no-open", "--listen", "127.0.0.1:0", "--data-dir", folder))
	for b.Loop() {
		s.inTerminal(b, "", "bingo", "cards", "--json", "--count", "120", "--rounds", "6")
		_, path := s.letPhonesIn(b)
		guests, pages := make([]*webtest.Client, phones), make([]*webtest.Socket, phones)
		for i := range guests {
			guests[i] = webtest.New(b, s.root)
			guests[i].Post(path, fmt.Sprint("name=Guest ", i))
		}
		for i, guest := range guests { // A socket that is not read for long is dropped.
			pages[i] = guest.Open(path)
		}
		desk := s.owner(b).Open("party")
		<-time.After(5 * time.Second) // for the pages that joined to be let go

		var lasts []time.Duration
		for call := 1; call <= calls; call++ {
			waits, told := make([]time.Duration, phones), fmt.Appendf(nil, "Call %d of", call)
			var listening sync.WaitGroup
			sent := time.Now()
			for i, page := range pages {
				listening.Go(func() {
					at := hear(b, page, told)
					if waits[i] = time.Since(sent); i%3 == call%3 {
						<-time.After(pace * time.Duration(i+phones/2) / (2 * phones))
						daubs := slices.DeleteFunc(page.Moves(), func(move string) bool { return !strings.HasPrefix(move, "daub ") })
						page.Send("move="+daubs[call/3], fmt.Sprint("at=", at))
					}
				})
			}
			desk.Send("move=roll", fmt.Sprint("at=", desk.At())).Await(string(told))
			listening.Wait()
			lasts = append(lasts, slices.Max(waits))
			<-time.After(pace - time.Since(sent))
		}
		peak, _ := usage(b, s.cmd)
		b.ReportMetric(milliseconds(lasts, 50), "median-ms")
		b.ReportMetric(float64(slices.Max(lasts).Milliseconds()), "worst-ms")
		b.ReportMetric(float64(peak)/1e6, "peak-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// hear reads until a page is sent some words, and returns its move count. It does not patch the page, which a phone would do on its own core.
func hear(b *testing.B, page *webtest.Socket, words []byte) int {
	for {
		_, message, err := page.Conn.Read(b.Context())
		if err == nil && len(message) == 0 {
			err = page.Conn.Write(b.Context(), websocket.MessageText, nil)
		}
		if err != nil {
			b.Error(err)
			return 0
		} else if bytes.Contains(message, words) {
			return webtest.HTML(message[:300]).At()
		}
	}
}
