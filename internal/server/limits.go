package server

import (
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"parlour/internal/msg"

	"golang.org/x/time/rate"
)

// Limits bound what clients can take of a server.
type Limits struct {
	Connections, PerAddress int
	// Handshake is the time from connecting to starting a command. Idle is how long nothing may be typed or shown.
	Handshake, Idle time.Duration
}

// DefaultLimits suit a class behind one address.
func DefaultLimits() Limits {
	return Limits{Connections: 1000, PerAddress: 100, Handshake: time.Minute, Idle: 30 * time.Minute}
}

// The limits that have no flag.
const (
	// An address may get wrongTries passwords wrong, and as many codes, and then one of each every wrongTryEvery.
	wrongTries    = 30
	wrongTryEvery = 10 * time.Second

	// A terminal may send keyRate bytes a second, and a program lineRate lines, after a first burst.
	keyRate, lineRate, burst = 400, 200, 2000
	// byteRate bounds all that a connection sends, whatever it is.
	byteRate = 128 << 10

	maxWidth, maxHeight = 256, 80
	longestCommand      = 1024
	// mostRefusals bounds the connections that are only being told that there is no room.
	mostRefusals = 50
)

// A gate counts connections, and remembers what each address has got wrong.
type gate struct {
	limits Limits

	mu               sync.Mutex
	inside, refusing int
	addresses        map[netip.Prefix]*address
	swept            time.Time
}

type address struct {
	connections                int
	wrongPasswords, wrongCodes *rate.Limiter
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, addresses: map[netip.Prefix]*address{}}
}

// prefixOf takes all of an IPv6 network for one address, since one computer may have all of it.
func prefixOf(remote net.Addr) netip.Prefix {
	tcp, _ := remote.(*net.TCPAddr)
	ip := tcp.AddrPort().Addr().Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64)) // The length is in range.
	return prefix
}

// enter counts a connection in and returns how to count it out, or says why there is no room.
func (g *gate) enter(remote net.Addr) (from *address, leave func(), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	prefix := prefixOf(remote)
	if from = g.addresses[prefix]; from == nil {
		tries := func() *rate.Limiter { return rate.NewLimiter(rate.Every(wrongTryEvery), wrongTries) }
		from = &address{wrongPasswords: tries(), wrongCodes: tries()}
	}
	switch {
	case g.inside >= g.limits.Connections:
		return nil, nil, msg.New("this server is full, with its limit of {limit} connections; try again later").Int("limit", g.limits.Connections)
	case from.connections >= g.limits.PerAddress:
		return nil, nil, msg.New("your address has its limit of {limit} connections to this server; close one, and try again").Int("limit", g.limits.PerAddress)
	}
	g.addresses[prefix] = from
	return from, g.count(&g.inside, &from.connections), nil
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
		return a.connections == 0 && a.wrongPasswords.Tokens() >= wrongTries && a.wrongCodes.Tokens() >= wrongTries
	})
}
