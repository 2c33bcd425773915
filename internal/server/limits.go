package server

import (
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"parlour/internal/msg"

	"golang.org/x/time/rate"
)

// Limits bound what clients can take of a server.
type Limits struct {
	Connections, PerAddress int
	// Pages and PagesPerAddress are the same for the sockets of browsers, which cost less.
	Pages, PagesPerAddress int
	// Handshake is the time from connecting to starting a command. Idle is how long nothing may be typed or shown.
	Handshake, Idle time.Duration
}

// DefaultLimits suit a class behind one address, and a whole school with browsers.
func DefaultLimits() Limits {
	return Limits{Connections: 1000, PerAddress: 100, Pages: 10000, PagesPerAddress: 2500, Handshake: time.Minute, Idle: 30 * time.Minute}
}

// The limits that have no flag.
const (
	// An address may get wrongTries passwords wrong, and as many codes, and then one of each every wrongTryEvery.
	wrongTries    = 30
	wrongTryEvery = 10 * time.Second
	// Besides those, each browser's first slipsEach wrong codes come out of its address's slips, which return at the same rate.
	slipsEach, slips = 3, 250

	// A terminal may send keyRate bytes a second, and a program lineRate lines, after a first burst.
	keyRate, lineRate, burst = 400, 200, 2000
	// byteRate bounds all that a connection sends, whatever it is.
	byteRate = 128 << 10

	maxWidth, maxHeight = 256, 80
	longestCommand      = 1024
	// These bound what a browser sends: a message on its socket, and a form.
	longestMessage, longestForm = 4 << 10, 16 << 10
	// LongestUpload bounds a file that comes with a form.
	LongestUpload = 1 << 20
	// An address may send mostUploads files, and then one every wrongTryEvery.
	mostUploads = 100
	// mostRefusals bounds the connections that are only being told that there is no room.
	mostRefusals = 50
)

// A gate counts connections, and remembers what each address has got wrong.
type gate struct {
	limits Limits

	mu        sync.Mutex
	inside    [ways]int
	refusing  int
	addresses map[netip.Prefix]*address
	swept     time.Time
}

// A way is how somebody comes in.
type way int

const (
	bySSH way = iota
	byBrowser
	ways
)

type address struct {
	connections                [ways]int
	wrongPasswords, wrongCodes *rate.Limiter
	slips, uploads             *rate.Limiter
	// slipped counts each browser's slips.
	slipped map[string]int
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, addresses: map[netip.Prefix]*address{}}
}

// prefixOf takes all of an IPv6 network for one address, since one computer may have all of it.
func prefixOf(ip netip.Addr) netip.Prefix {
	ip = ip.Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64)) // The length is in range.
	return prefix
}

func ipOf(remote net.Addr) netip.Addr {
	tcp, _ := remote.(*net.TCPAddr)
	return tcp.AddrPort().Addr()
}

// address returns what is known of one.
func (g *gate) address(ip netip.Addr) *address {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.find(ip)
}

func (g *gate) find(ip netip.Addr) *address {
	g.sweep()
	prefix := prefixOf(ip)
	if g.addresses[prefix] == nil {
		tries := func(n int) *rate.Limiter { return rate.NewLimiter(rate.Every(wrongTryEvery), n) }
		g.addresses[prefix] = &address{wrongPasswords: tries(wrongTries), wrongCodes: tries(wrongTries), slips: tries(slips), uploads: tries(mostUploads)}
	}
	return g.addresses[prefix]
}

// enter counts a connection in and returns how to count it out, or says why there is no room.
func (g *gate) enter(ip netip.Addr, by way) (from *address, leave func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	most, each := g.limits.Connections, g.limits.PerAddress
	if by == byBrowser {
		most, each = g.limits.Pages, g.limits.PagesPerAddress
	}
	switch from = g.find(ip); {
	case g.inside[by] >= most:
		return nil, nil, msg.New("this server is full, with its limit of {limit} connections; try again later").Int("limit", most)
	case from.connections[by] >= each:
		return nil, nil, msg.New("your address has its limit of {limit} connections to this server; close one, and try again").Int("limit", each)
	}
	return from, g.count(&g.inside[by], &from.connections[by]), nil
}

// CodeTries are one browser's wrong codes. A school shares an address and children mistype,
// so each has a few slips that nobody else's guessing takes away.
type CodeTries struct {
	gate    *gate
	ip      netip.Addr
	browser string
}

// Tokens counts the wrong codes that may still be tried.
func (c CodeTries) Tokens() float64 {
	c.gate.mu.Lock()
	defer c.gate.mu.Unlock()
	return c.limiter(c.gate.find(c.ip)).Tokens()
}

// Allow uses one.
func (c CodeTries) Allow() bool {
	c.gate.mu.Lock()
	defer c.gate.mu.Unlock()
	from := c.gate.find(c.ip)
	limiter := c.limiter(from)
	if limiter == from.slips {
		if from.slipped == nil || len(from.slipped) > 4*slips { // Those are long ago.
			from.slipped = map[string]int{}
		}
		from.slipped[c.browser]++
	}
	return limiter.Allow()
}

func (c CodeTries) limiter(from *address) *rate.Limiter {
	if from.slipped[c.browser] < slipsEach && from.slips.Tokens() >= 1 {
		return from.slips
	}
	return from.wrongCodes
}

// refuse counts in a connection that is to be told why it cannot enter. With too many of those, it returns nil.
func (g *gate) refuse() (leave func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.refusing >= mostRefusals {
		return nil
	}
	return g.count(&g.refusing)
}

// count adds one to some counts, with the lock held, and returns what takes it off again.
func (g *gate) count(counts ...*int) func() {
	for _, count := range counts {
		*count++
	}
	return sync.OnceFunc(func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		for _, count := range counts {
			*count--
		}
	})
}

// sweep now and then forgets the addresses that have gone and owe nothing.
func (g *gate) sweep() {
	if time.Since(g.swept) < time.Minute {
		return
	}
	g.swept = time.Now()
	maps.DeleteFunc(g.addresses, func(_ netip.Prefix, a *address) bool {
		owes := func(l *rate.Limiter) bool { return l.Tokens() < float64(l.Burst()) }
		return a.connections == [ways]int{} && !slices.ContainsFunc([]*rate.Limiter{a.wrongPasswords, a.wrongCodes, a.slips, a.uploads}, owes)
	})
}
