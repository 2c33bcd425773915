package cli

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"
)

func isLoopback(address net.Addr) bool { return address.(*net.TCPAddr).IP.IsLoopback() }

// forOthers is the host and port to give other devices, or "" if they cannot come straight to what is listened at.
func (f *serviceFlags) forOthers(listening net.Addr) string {
	address := listening.(*net.TCPAddr)
	ip := reachableAt(address.IP)[0]
	if ip.IsLoopback() && f.host == "" || f.behindProxy {
		return ""
	}
	return strings.TrimSuffix(net.JoinHostPort(cmp.Or(f.host, ip.String()), strconv.Itoa(address.Port)), ":80")
}

// A network is one of this computer's addresses, with the interface that has it.
type network struct {
	net.Interface
	ip net.IP
}

// reachableAt lists the addresses worth giving out for one that is listened at, the likeliest first.
func reachableAt(listening net.IP) []net.IP {
	if !listening.IsUnspecified() {
		return []net.IP{listening}
	}
	var networks []network
	interfaces, _ := net.Interfaces() // Without them there is still this computer's own address.
	for _, i := range interfaces {
		addresses, _ := i.Addrs() // The same.
		for _, address := range addresses {
			if n, ok := address.(*net.IPNet); ok {
				networks = append(networks, network{i, n.IP})
			}
		}
	}
	return likeliest(networks)
}

func likeliest(networks []network) []net.IP {
	networks = slices.DeleteFunc(networks, func(n network) bool { return n.ip.To4() == nil || !n.ip.IsGlobalUnicast() || n.Flags&net.FlagUp == 0 })
	slices.SortStableFunc(networks, func(a, b network) int { return a.doubt() - b.doubt() })
	var ips []net.IP
	for _, n := range networks {
		ips = append(ips, n.ip)
	}
	if ips == nil {
		return []net.IP{net.IPv4(127, 0, 0, 1)}
	}
	return ips
}

// doubt is high for a network that a phone in the room is unlikely to be on: a VPN's, or that of containers or virtual machines.
func (n network) doubt() int {
	named := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(n.Name), prefix) }
	switch {
	case n.Flags&net.FlagPointToPoint != 0, n.Flags&net.FlagRunning == 0,
		slices.ContainsFunc([]string{"docker", "br-", "bridge", "veth", "virbr", "vm", "vbox", "virtualbox", "lxc", "lxd", "tailscale", "zt"}, named):
		return 2
	case !n.ip.IsPrivate():
		return 1
	}
	return 0
}

// sshCommand is the command that reaches a server at an address, by a name if it has one.
func sshCommand(name string, at net.Addr) string {
	ip, port, _ := net.SplitHostPort(at.String()) // It is a TCP address.
	if port == "22" {
		return "ssh " + cmp.Or(name, ip)
	}
	return "ssh -p " + port + " " + cmp.Or(name, ip)
}
