package httpretry

import "net/netip"

// IsLoopback tells whether a host is this machine, the only place where a token may travel over plain HTTP.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}
