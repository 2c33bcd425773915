package cli

import (
	"fmt"
	"net"
	"testing"
)

func TestPhonesAreGivenTheAddressOfTheRoomsNetwork(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	on := func(name string, flags net.Flags, ip string) network {
		return network{net.Interface{Name: name, Flags: flags}, net.ParseIP(ip)}
	}
	got := likeliest([]network{
		on("lo", up, "127.0.0.1"), on("docker0", up, "172.17.0.1"), on("tun0", up|net.FlagPointToPoint, "10.8.0.2"), on("eth1", 0, "192.168.9.9"),
		on("vEthernet (WSL)", up, "172.20.0.1"), on("eth0", up, "203.0.113.5"), on("wlan0", up, "fe80::1"), on("wlan0", up, "192.168.1.5"),
	})
	if want := "[192.168.1.5 203.0.113.5 172.17.0.1 10.8.0.2 172.20.0.1]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
