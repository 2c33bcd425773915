package web

import (
	"cmp"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"sync"

	"rsc.io/qr"

	"parlour/internal/server"
)

// invitationKey names a table's secret in an address.
const invitationKey = "invitation"

// An invitation is all the ways to a table.
type invitation struct {
	code, secret string
	// address is the site's, as people would type it. link goes straight to the table, and needs no password.
	address, link string
	ssh           string // "" if there is no such way
	// local is set if only this computer can follow the link.
	local bool
	qr    func() qrCode
}

// takesCodes reports whether a newcomer could get in by typing a code, if need be with a password.
func (v *visit) takesCodes() bool { return v.browser.Rank > server.Outsider || v.browser.HasPassword() }

// Link is the address of a table's page, with the secret of its invitation.
func Link(site *url.URL, code, secret string) string {
	link := site.JoinPath("join", code)
	link.RawQuery = url.Values{invitationKey: {secret}}.Encode()
	return link.String()
}

func (v *visit) invite(code string) *invitation {
	site, secret := v.siteAddress(), v.browser.Invitation(code)
	i := &invitation{code: code, secret: secret, address: strings.TrimSuffix(site.Host+site.Path, "/"), link: Link(site, code, secret), local: isLocal(site)}
	i.qr = sync.OnceValue(func() qrCode { return encodeQR(i.link) })
	if v.site.SSH != nil && v.browser.Rank > server.Outsider {
		i.ssh = v.site.SSH(site.Hostname()) + " join " + code
	}
	return i
}

// siteAddress is where other devices can find the site. Only a page knows what path and scheme
// a proxy has given it, so its socket says. A page on this computer knows no address that is any use to a phone.
func (v *visit) siteAddress() *url.URL {
	site := &url.URL{Scheme: "http", Host: v.request.Host}
	if v.browser.HTTPS {
		site.Scheme = "https"
	}
	if own, err := url.Parse(v.value("root")); err == nil && server.WantsSocket(v.request) && own.Host == site.Host {
		if site.Path = own.Path; own.Scheme == "https" {
			site.Scheme = own.Scheme
		}
	}
	unproxied := site.Scheme == "http" && strings.Trim(site.Path, "/") == ""
	if unproxied && (isLocal(site) || v.site.Host != "" && !strings.EqualFold(v.site.Host, site.Hostname())) {
		site.Host = cmp.Or(v.site.Reach(), site.Host)
	}
	return site
}

func isLocal(site *url.URL) bool {
	ip, err := netip.ParseAddr(site.Hostname())
	return site.Hostname() == "localhost" || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}

// A qrCode is an SVG path to stroke, in a square of some size.
type qrCode struct{ viewBox, path string }

func encodeQR(text string) qrCode {
	const margin = 4 // which readers need
	code, err := qr.Encode(text, qr.L)
	if err != nil { // No address is that long.
		return qrCode{}
	}
	var path strings.Builder
	for y := range code.Size {
		fmt.Fprintf(&path, "M0 %d.5", y)
		for x := 0; x < code.Size; {
			black, from := code.Black(x, y), x
			for x < code.Size && code.Black(x, y) == black {
				x++
			}
			if black {
				fmt.Fprintf(&path, "h%d", x-from)
			} else {
				fmt.Fprintf(&path, "m%d 0", x-from)
			}
		}
	}
	return qrCode{fmt.Sprintf("-%d -%[1]d %d %[2]d", margin, code.Size+2*margin), path.String()}
}
