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

	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/server"
	"parlour/internal/table"
	"parlour/internal/textfile"
	"parlour/internal/wordlist/listflags"
)

const (
	passwordVariable = "PARLOUR_PASSWORD"
	sshPort, webPort = ":23234", ":23235"
	chooseWho        = "add --authorized-keys FILE or --password-file FILE to choose who, or --public if that is what you want"
)

// The days for which a server keeps a player who stays away.
const usualKeepDays, mostKeepDays = 365, 36500

// serviceFlags are those of both serve and web.
type serviceFlags struct {
	listen, host, wordsDir, dataDir       string
	behindProxy                           bool
	mostTables, tablesAnAddress, keepDays int
	// reading says how to read the lists of wordsDir.
	reading listflags.File
}

func (f *serviceFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.host, "host", "", "tell players to connect to this `NAME` (default: the address that they reached)")
	flags.BoolVar(&f.behindProxy, "behind-proxy", false, "believe the X-Forwarded headers of a proxy that all browsers come through")
	flags.StringVar(&f.wordsDir, "words-dir", "", "offer each word list in `DIR` as a pack")
	registerOptions(cmd, f.readingOptions())
	registerDataDir(cmd, &f.dataDir)
	flags.SortFlags = false
}

func (f *serviceFlags) readingOptions() game.Options {
	options := f.reading.Reading()
	for i := range options {
		options[i].Needs, options[i].Usage = "words-dir", "for --words-dir, "+options[i].Usage
	}
	return options
}

func (f *serviceFlags) check(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Value.String() == "" {
			err = usageError(cmd, "--"+flag.Name+" needs a value")
		}
	})
	if err == nil && (f.host != prose.Clean(f.host) || strings.ContainsAny(f.host, " /") || strings.Count(f.host, ":") == 1) {
		return usageError(cmd, "--host takes a name such as games.example.org")
	}
	given, misused := givenValues(cmd, f.readingOptions())
	return cmp.Or(err, misused, f.readingOptions().Set(given), f.reading.Check())
}

// resolve settles a flag's address, since a name must not mean something else a moment later.
func resolve(cmd *cobra.Command, flag, port string, address *string) (*net.TCPAddr, error) {
	resolved, err := net.ResolveTCPAddr("tcp", *address)
	if err != nil {
		return nil, usageError(cmd, "--"+flag+" takes an address and a port, such as 127.0.0.1"+port+" or "+port+", not "+prose.Quote(*address))
	}
	*address = resolved.String()
	return resolved, nil
}

type serveFlags struct {
	serviceFlags
	web, passwordFile string
	public            bool
	access            server.Access
	limits            server.Limits
}

func (f *serveFlags) register(cmd *cobra.Command) {
	flags, limits := cmd.Flags(), server.DefaultLimits()
	flags.StringVar(&f.listen, "listen", "127.0.0.1"+sshPort, "listen at this `ADDRESS`; :23234 is every network that this computer is on")
	flags.StringVar(&f.web, "web", "", "serve browsers too, at this `ADDRESS`, such as "+webPort)
	flags.StringVar(&f.access.AuthorizedKeys, "authorized-keys", "", "let in the keys listed in `FILE`")
	flags.StringVar(&f.passwordFile, "password-file", "", "let in whoever knows the password in `FILE` (default: $"+passwordVariable+")")
	flags.BoolVar(&f.public, "public", false, "let in anybody at all, from beyond this computer")
	f.serviceFlags.register(cmd)
	flags.IntVar(&f.limits.Connections, "max-connections", limits.Connections, "take at most `N` connections by SSH, and as many by browser (unless it is given, 10000 by browser)")
	flags.IntVar(&f.limits.PerAddress, "max-per-address", limits.PerAddress, "take at most `N` of each from one address (unless it is given, 2500 by browser)")
	flags.IntVar(&f.mostTables, "max-tables", table.MostTables, "keep at most `N` tables open, and a tenth of them for one address")
	flags.IntVar(&f.keepDays, "keep-days", usualKeepDays, "delete a remote player, with their games, after `N` days away; 0 is never")
	flags.DurationVar(&f.limits.Idle, "idle-time", limits.Idle, "close an SSH connection after this `TIME` with nothing typed or shown")
	flags.DurationVar(&f.limits.Handshake, "handshake-time", limits.Handshake, "give a client this `TIME` to log in and start a command")
}

// check reads the password, and refuses flags that make no sense or would let in more people than was meant.
func (f *serveFlags) check(cmd *cobra.Command, h *host) error {
	if err := cmp.Or(f.serviceFlags.check(cmd), f.readPassword(h)); err != nil {
		return err
	}
	switch l := f.limits; {
	case l.Connections < 1 || l.PerAddress < 1 || l.Idle <= 0 || l.Handshake <= 0 || f.mostTables < 1:
		return usageError(cmd, "a limit must be more than 0")
	case f.keepDays < 0 || f.keepDays > mostKeepDays:
		return usageError(cmd, "--keep-days takes a number from 1 to "+strconv.Itoa(mostKeepDays)+", or 0 to keep players for ever")
	case f.public && !f.access.Open():
		return usageError(cmd, "--public lets in anybody, so it does not go with authorized keys or a password")
	case f.behindProxy && f.web == "":
		return usageError(cmd, "--behind-proxy goes with --web")
	case f.behindProxy && f.access.Open() && !f.public:
		return misuse("through a proxy anybody could come in; " + chooseWho)
	}
	usual := server.DefaultLimits()
	f.limits.Pages, f.limits.PagesPerAddress = usual.Pages, usual.PagesPerAddress
	if cmd.Flags().Changed("max-connections") {
		f.limits.Pages = f.limits.Connections
	}
	if cmd.Flags().Changed("max-per-address") {
		f.limits.PagesPerAddress, f.tablesAnAddress = f.limits.PerAddress, f.limits.PerAddress
	}
	if f.web == "" {
		return f.checkAddress(cmd, "listen", sshPort, &f.listen)
	}
	return cmp.Or(f.checkAddress(cmd, "listen", sshPort, &f.listen), f.checkAddress(cmd, "web", webPort, &f.web))
}

func (f *serveFlags) checkAddress(cmd *cobra.Command, flag, port string, address *string) error {
	typed := *address
	resolved, err := resolve(cmd, flag, port, address)
	if err == nil && f.access.Open() && !f.public && !isLoopback(resolved) {
		return misuse("at " + typed + " anybody on the network could come in; " + chooseWho)
	}
	return err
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
func (f *serveFlags) greeting(listening, page net.Addr, fingerprint string) string {
	address := listening.(*net.TCPAddr)
	lines := []string{"Parlour is open. To play, run:", ""}
	for _, ip := range reachableAt(address.IP) {
		if command := "  " + sshCommand(f.host, &net.TCPAddr{IP: ip, Port: address.Port, Zone: address.Zone}); !slices.Contains(lines, command) {
			lines = append(lines, command)
		}
	}
	if f.behindProxy {
		lines = append(lines, "", "For browsers, point the proxy at:", "", "  http://"+page.String()+"/")
	} else if page != nil {
		lines = append(lines, "", "or open this in a browser:", "", "  http://"+cmp.Or(f.forOthers(page), page.String())+"/")
	}
	lines = append(lines, "", "The host key is "+fingerprint+".", f.whoMayEnter())
	if page != nil && !f.access.Open() && f.access.Password == "" {
		lines = append(lines, "A browser has no key, so it needs a table's invitation.")
	}
	if f.keepDays > 0 {
		lines = append(lines, "A player who stays away for "+prose.Count(f.keepDays, "day", "days")+" is deleted, with their games (--keep-days).")
	}
	if isLoopback(address) && (page == nil || isLoopback(page) && !f.behindProxy) {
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
