//go:build linux

package e2e

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"parlour/internal/front/web/webtest"
)

// BenchmarkBrowsers has many browsers at UNO tables of four, with one saved move a second at each table.
// They are sockets with no screen, and share the server's cores. Run it with -benchtime 1x.
func BenchmarkBrowsers(b *testing.B) {
	program := build(b, "..")
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // Real browsers do not stop together for one collector.
	for _, browsers := range []int{2000, 10000} {
		b.Run(strconv.Itoa(browsers), func(b *testing.B) {
			for b.Loop() {
				loadBrowsers(b, program, browsers)
			}
		})
	}
}

const secondsOfLoad = 30

func loadBrowsers(b *testing.B, program string, browsers int) {
	folder := b.TempDir()
	s := greeted(b, folder, exec.CommandContext(b.Context(), program, "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0",
		"--data-dir", folder, "--max-connections", "10100", "--max-per-address", "10100", "--max-tables", "2500"))
	tables := make([]*foursome, browsers/4)
	for i := range tables {
		tables[i] = gather(b, s.root)
	}
	<-time.After(5 * time.Second) // for the pages that opened the tables to be let go

	waits := make([][]time.Duration, len(tables))
	var playing sync.WaitGroup
	_, before := usage(b, s.cmd)
	began := time.Now()
	for i, table := range tables {
		playing.Go(func() {
			due, random := began.Add(time.Second*time.Duration(i)/time.Duration(len(tables))), rand.New(rand.NewPCG(uint64(i), 0))
			for ; time.Since(began) < secondsOfLoad*time.Second; due = due.Add(time.Second) {
				<-time.After(time.Until(due))
				waits[i] = append(waits[i], table.move(b, random))
			}
		})
	}
	playing.Wait()
	took, all := time.Since(began), slices.Concat(waits...)
	peak, after := usage(b, s.cmd)
	withDatabase(b, folder, func(db *sql.DB) {
		var saved int
		must(b, db.QueryRow(`SELECT count(*) FROM moves`).Scan(&saved))
		if saved < len(all) {
			b.Errorf("%d moves were made, and only %d saved", len(all), saved)
		}
	})
	b.ReportMetric(float64(len(all))/took.Seconds(), "moves/s")
	b.ReportMetric(milliseconds(all, 50), "median-ms")
	b.ReportMetric(milliseconds(all, 99), "p99-ms")
	b.ReportMetric(float64(peak)/1e3/float64(browsers), "peak-KB/browser")
	b.ReportMetric((after-before).Seconds()/took.Seconds(), "server-cores")
	b.ReportMetric(0, "ns/op")
}

// A foursome is the pages at one table.
type foursome struct {
	pages []*webtest.Socket
	drawn chan struct{}

	mu    sync.Mutex
	shown [4]webtest.HTML
}

// gather plays a match, so that the table does not come to an end.
func gather(b *testing.B, root string) *foursome {
	f := &foursome{drawn: make(chan struct{}, 1)}
	host := webtest.New(b, root)
	path := host.Post("open/uno", "name=Ada", "option:to=10000", "option:timer=600", "go=").Path
	f.pages = append(f.pages, host.Open(path))
	for _, name := range []string{"Bo", "Cy", "Di"} {
		guest := webtest.New(b, root)
		guest.Post(path, "name="+name)
		f.pages = append(f.pages, guest.Open(path))
	}
	f.pages[0].Send("move=start", "at=-1")
	for i, page := range f.pages {
		f.shown[i] = page.Until(func() bool { return page.At() == 0 }).HTML
		go func() {
			for page.Read(b.Context()) == nil {
				f.mu.Lock()
				f.shown[i] = page.HTML
				f.mu.Unlock()
				select {
				case f.drawn <- struct{}{}:
				default:
				}
			}
		}()
	}
	return f
}

func (f *foursome) now() []webtest.HTML {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.shown[:])
}

// move returns the time from sending a move until the last of the four has been sent it.
func (f *foursome) move(b *testing.B, random *rand.Rand) time.Duration {
	shown := f.now()
	mover := slices.IndexFunc(shown, func(page webtest.HTML) bool { return strings.Contains(string(page[:300]), " data-turn") })
	moves, at := shown[mover].Moves(), shown[mover].At()
	sent, late := time.Now(), time.After(patience)
	f.pages[mover].Send("move="+moves[random.IntN(len(moves))], fmt.Sprint("at=", at))
	for slices.ContainsFunc(f.now(), func(page webtest.HTML) bool { return page.At() == at }) {
		select {
		case <-f.drawn:
		case <-late:
			b.Error("a move was never shown")
			return patience
		}
	}
	return time.Since(sent)
}

// BenchmarkRace has a full race of browsers each guess a letter every two seconds. Run it with -benchtime 1x.
func BenchmarkRace(b *testing.B) {
	const racers, guesses, pace = 200, 10, 2 * time.Second
	folder := b.TempDir()
	s := greeted(b, folder, exec.CommandContext(b.Context(), build(b, ".."), "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--data-dir", folder))
	for b.Loop() {
		_, pages := crowd(b, s.root, racers, "open/hangman", "option:mode=race", "option:lives=12", "option:timer=0")
		waits := make([][]time.Duration, racers)
		var playing sync.WaitGroup
		for i, page := range pages {
			playing.Go(func() {
				<-time.After(pace * time.Duration(i) / racers)
				for _, letter := range "zqxjkvwbfy"[:guesses] {
					sent, move := time.Now(), string(letter)
					page.Send("move="+move, fmt.Sprint("at=", page.At())).Until(func() bool { return !slices.Contains(page.Moves(), move) })
					waits[i] = append(waits[i], time.Since(sent))
					<-time.After(pace - time.Since(sent))
				}
			})
		}
		if playing.Wait(); b.Failed() {
			return
		}
		b.ReportMetric(milliseconds(slices.Concat(waits...), 50), "median-ms")
		b.ReportMetric(milliseconds(slices.Concat(waits...), 99), "p99-ms")
	}
	b.ReportMetric(0, "ns/op")
}

// crowd has a host who does not play open a table, some people come to it, and the game begin. The host's page is only for sending.
// Each page reads while it waits, since the server closes one that does not.
func crowd(b *testing.B, root string, people int, open string, fields ...string) (host *webtest.Socket, pages []*webtest.Socket) {
	opener := webtest.New(b, root)
	path := opener.Post(open, append(fields, "name=Host", "pick:Host only=1", "go=")...).Path
	var waiting sync.WaitGroup
	for i := range people {
		guest := webtest.New(b, root)
		guest.Post(path, fmt.Sprint("name=Guest ", i))
		page := guest.Open(path)
		pages = append(pages, page)
		waiting.Go(func() { page.Until(func() bool { return page.At() >= 0 }) })
	}
	host = opener.Open(path).Send("move=start", "at=-1")
	go func() {
		for host.Read(b.Context()) == nil {
			continue
		}
	}()
	if waiting.Wait(); b.Failed() {
		b.FailNow()
	}
	return host, pages
}
