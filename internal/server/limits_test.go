package server

import (
	"bufio"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlour/internal/server/sshtest"
)

func TestConnectionsAreLimited(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*Config){
		"is full, with its limit of 2": func(c *Config) { c.Limits.Connections = 2 },
		"address has its limit of 2":   func(c *Config) { c.Limits.PerAddress = 2 },
	} {
		r := start(t, change)
		first, second := r.guest(), r.guest()
		r.stay(first)
		if got := r.who(sshtest.Keyless()); !strings.Contains(got, want) {
			t.Errorf("a third connection got %q, want %q", got, want)
		}
		if _, err := first.NewSession(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a second session got %v, want %q", err, want)
		}
		must(t, second.Close())
		for tries := 0; r.who(sshtest.Keyless()) != ""; tries++ { // The server learns of the closing in its own time.
			if tries == 1000 {
				t.Fatal("a closed connection still counts")
			}
		}
	}
}

func TestAnIPv6NetworkIsOneAddress(t *testing.T) {
	t.Parallel()
	for ip, want := range map[string]string{"192.0.2.7": "192.0.2.7/32", "::ffff:192.0.2.7": "192.0.2.7/32", "2001:db8::5": "2001:db8::/64"} {
		if got := prefixOf(ipOf(&net.TCPAddr{IP: net.ParseIP(ip)})).String(); got != want {
			t.Errorf("%s counts as %s, want %s", ip, got, want)
		}
	}
}

func TestAClientThatStartsNoCommandIsCutOff(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *Config) { c.Limits.Handshake = 100 * time.Millisecond })
	silent, err := net.Dial("tcp", r.address)
	must(t, err)
	if greeting, err := io.ReadAll(silent); err != nil || string(greeting) != "SSH-2.0-Parlour\r\n" {
		t.Errorf("got %q (%v)", greeting, err)
	}
	// On a slow machine even the handshake may be cut off.
	if client, err := sshtest.Dial(t, r.address, "guest", sshtest.Keyless()); err == nil && client.Wait() == nil {
		t.Error("the connection ended without being cut off")
	}
}

func TestAnIdleSessionIsToldAndClosed(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *Config) { c.Limits.Idle = 50 * time.Millisecond })
	r.wantEnd(r.stay(r.guest()), 1, "nothing has happened for 50ms")
}

func TestFastInputIsSlowedAndNotLost(t *testing.T) {
	t.Parallel()
	r := start(t, asItIs)
	for _, c := range []struct {
		input, warning string
		size           []int
	}{
		{strings.Repeat("roll\n", burst), "", nil},
		{strings.Repeat("\n", burst+lineRate), "200 lines a second", nil},
		{strings.Repeat("x", burst+keyRate), "400 bytes a second", []int{80, 24}},
	} {
		session := sshtest.Start(t, r.guest(), "count", c.size...)
		_, err := io.WriteString(session.In, c.input)
		must(t, err)
		count, _ := session.Finish()
		if warned := session.Errors.String(); count != strconv.Itoa(len(c.input)) || !strings.Contains(warned, c.warning) || c.warning == "" && warned != "" {
			t.Errorf("%s of %d bytes came, with the warning %q; want %q", count, len(c.input), warned, c.warning)
		}
	}
}

func TestTerminalSizesAreClamped(t *testing.T) {
	t.Parallel()
	r := start(t, asItIs)
	for _, c := range []struct {
		first, then int
		want        string
	}{{10000, 50, "(256,80) (50,50)"}, {0, 10000, "(80,24) (256,80)"}} {
		session := sshtest.Start(t, r.guest(), "size", c.first, c.first)
		out := bufio.NewReader(session.Out)
		first, err := out.ReadString('\n')
		must(t, err)
		must(t, session.WindowChange(c.then, c.then))
		then, _ := io.ReadAll(out)
		if got := strings.Join(strings.Fields(first+string(then)), " "); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
