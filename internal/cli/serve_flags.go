package cli

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/prose"
	"parlour/internal/server"
	"parlour/internal/textfile"
)

const passwordVariable = "PARLOUR_PASSWORD"

type serveFlags struct {
	listen, host, passwordFile, wordsDir, dataDir string
	public                                        bool
	access                                        server.Access
	limits                                        server.Limits
}

func (f *serveFlags) register(cmd *cobra.Command) {
	flags, limits := cmd.Flags(), server.DefaultLimits()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:23234", "listen at this `ADDRESS`; :23234 is every network that this computer is on")
	flags.StringVar(&f.access.AuthorizedKeys, "authorized-keys", "", "let in the keys listed in `FILE`")
	flags.StringVar(&f.passwordFile, "password-file", "", "let in whoever knows the password in `FILE` (default: $"+passwordVariable+")")
	flags.BoolVar(&f.public, "public", false, "let in anybody at all, from beyond this computer")
	flags.StringVar(&f.host, "host", "", "tell players to connect to this `NAME` (default: the address that they reached)")
	flags.StringVar(&f.wordsDir, "words-dir", "", "offer each word list in `DIR` as a pack")
	registerDataDir(cmd, &f.dataDir)
	flags.IntVar(&f.limits.Connections, "max-connections", limits.Connections, "take at most `N` connections")
	flags.IntVar(&f.limits.PerAddress, "max-per-address", limits.PerAddress, "take at most `N` connections from one address")
	flags.DurationVar(&f.limits.Idle, "idle-time", limits.Idle, "close a connection after this `TIME` with nothing typed or shown")
	flags.DurationVar(&f.limits.Handshake, "handshake-time", limits.Handshake, "give a client this `TIME` to log in and start a command")
	flags.SortFlags = false
}

// check reads the password, and refuses flags that make no sense or would let in more people than was meant.
func (f *serveFlags) check(cmd *cobra.Command, h *host) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Value.String() == "" {
			err = usageError(cmd, "--"+flag.Name+" needs a value")
		}
	})
	if err = cmp.Or(err, f.readPassword(h)); err != nil {
		return err
	}
	address, addressErr := net.ResolveTCPAddr("tcp", f.listen)
	switch l := f.limits; {
	case addressErr != nil:
		return usageError(cmd, "--listen takes an address and a port, such as 127.0.0.1:23234 or :23234, not "+prose.Quote(f.listen))
	case l.Connections < 1 || l.PerAddress < 1 || l.Idle <= 0 || l.Handshake <= 0:
		return usageError(cmd, "a limit must be more than 0")
	case f.host != prose.Clean(f.host) || strings.Contains(f.host, " "):
		return usageError(cmd, "--host takes a name such as games.example.org")
	case f.public && !f.access.Open():
		return usageError(cmd, "--public lets in anybody, so it does not go with authorized keys or a password")
	case f.access.Open() && !f.public && !address.IP.IsLoopback():
		return misuse("at " + f.listen + " anybody on the network could come in; " +
			"add --authorized-keys FILE or --password-file FILE to choose who, or --public if that is what you want")
	}
	f.listen = address.String() // A name must not mean something else a moment later.
	return nil
}

func (f *serveFlags) readPassword(h *host) error {
	password, given := h.environ.LookupEnv(passwordVariable)
	source := "$" + passwordVariable
	if f.passwordFile != "" {
		text, err := textfile.Read(f.passwordFile, textfile.MiB)
		if err != nil {
			return fmt.Errorf("cannot read the password in %s: %w", f.passwordFile, err)
		}
		password, given, source = text, true, f.passwordFile
	}
	f.access.Password = strings.TrimSpace(password)
	if given && (f.access.Password == "" || strings.ContainsAny(f.access.Password, "\r\n")) {
		return fmt.Errorf("%s must hold a password, on one line", source)
	}
	return nil
}

// greeting tells the host how people can come in.
func (f *serveFlags) greeting(listening net.Addr, fingerprint string) string {
	address := listening.(*net.TCPAddr)
	lines := []string{"Parlour is open. To play, run:", ""}
	for _, ip := range reachableAt(address.IP) {
		if command := "  " + sshCommand(f.host, &net.TCPAddr{IP: ip, Port: address.Port, Zone: address.Zone}); !slices.Contains(lines, command) {
			lines = append(lines, command)
		}
	}
	lines = append(lines, "", "The host key is "+fingerprint+".", f.whoMayEnter())
	if address.IP.IsLoopback() {
		lines = append(lines, "Only this computer can connect. To open it to your network, add --listen :"+strconv.Itoa(address.Port))
		if f.access.Open() && !f.public {
			lines = append(lines, "and one of --authorized-keys FILE, --password-file FILE and --public.")
		}
	}
	return strings.Join(append(lines, "Ctrl-C stops the server. Tables are kept for next time.\n"), "\n")
}

func (f *serveFlags) whoMayEnter() string {
	var needs []string
	if f.access.AuthorizedKeys != "" {
		needs = append(needs, "a key in "+prose.Clean(f.access.AuthorizedKeys))
	}
	if f.access.Password != "" {
		needs = append(needs, "the password")
	}
	if needs == nil {
		return "Anybody who can connect may come in."
	}
	return "Players need " + prose.List(needs, "or") + "."
}

// reachableAt lists the addresses worth giving out for one that is listened at.
func reachableAt(listening net.IP) []net.IP {
	if !listening.IsUnspecified() {
		return []net.IP{listening}
	}
	addresses, _ := net.InterfaceAddrs() // Without them there is still this computer's own.
	var ips []net.IP
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			ips = append(ips, network.IP)
		}
	}
	if ips == nil {
		return []net.IP{net.IPv4(127, 0, 0, 1)}
	}
	return ips
}

// sshCommand is the command that reaches a server at an address, by a name if it has one.
func sshCommand(name string, at net.Addr) string {
	ip, port, _ := net.SplitHostPort(at.String()) // It is a TCP address.
	if port == "22" {
		return "ssh " + cmp.Or(name, ip)
	}
	return "ssh -p " + port + " " + cmp.Or(name, ip)
}
