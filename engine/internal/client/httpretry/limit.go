package httpretry

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	// unstatedWait is what GitHub asks for when a secondary limit names no time.
	unstatedWait = time.Minute
	// longestWait keeps an absurd header from overflowing a duration.
	longestWait = 24 * time.Hour
	// peekBytes covers the message of any error body.
	peekBytes = 4096
)

// RateLimited reports whether resp is a rate limit, and how long the server wants us to wait.
// The body stays readable.
func RateLimited(resp *http.Response, now time.Time) (wait time.Duration, limited bool) {
	if resp.StatusCode != http.StatusForbidden && resp.StatusCode != http.StatusTooManyRequests {
		return 0, false
	}
	if wait, ok := retryAfter(resp.Header, now); ok {
		return wait, true
	}
	if resp.Header.Get("X-Ratelimit-Remaining") == "0" {
		return UntilReset(resp.Header, now), true
	}
	if resp.StatusCode == http.StatusTooManyRequests || mentionsRateLimit(resp) {
		return unstatedWait, true
	}
	return 0, false
}

func retryAfter(header http.Header, now time.Time) (time.Duration, bool) {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, longestWait), true
	}
	if at, err := http.ParseTime(value); err == nil {
		return until(at, header, now), true
	}
	return 0, false
}

// UntilReset returns how long the primary limit that a header describes still lasts.
func UntilReset(header http.Header, now time.Time) time.Duration {
	epoch, err := strconv.ParseInt(header.Get("X-Ratelimit-Reset"), 10, 64)
	if err != nil {
		return unstatedWait
	}
	// The reset time is rounded down to a second.
	return until(time.Unix(epoch, 0), header, now) + time.Second
}

// until measures by the server's clock where it can, because ours may be off.
func until(at time.Time, header http.Header, now time.Time) time.Duration {
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		now = date
	}
	return min(max(at.Sub(now), 0), longestWait)
}

// mentionsRateLimit tells a secondary limit without headers from a missing permission: both are 403.
func mentionsRateLimit(resp *http.Response) bool {
	start, _ := io.ReadAll(io.LimitReader(resp.Body, peekBytes)) // a broken body fails again for the caller
	resp.Body = struct {
		io.Reader
		io.Closer
	}{io.MultiReader(bytes.NewReader(start), resp.Body), resp.Body}
	return bytes.Contains(bytes.ToLower(start), []byte("rate limit"))
}
