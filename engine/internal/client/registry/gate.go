package registry

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/google/go-containerregistry/pkg/name"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

const (
	attempts = 3
	// maxWait covers a limit on bursts. Docker Hub's limit on pulls lasts for hours, and is not waited for.
	maxWait        = 30 * time.Second
	attemptTimeout = 15 * time.Second
	// restTime is how long a host is left alone after it failed to answer or refused a manifest.
	restTime = time.Minute
	maxBody  = 32 << 20
)

// noAnswer is a request that got no answer, or that was not sent.
type noAnswer struct {
	host  string
	cause error
}

func (e *noAnswer) Error() string { return fmt.Sprintf("%s: %v", e.host, e.cause) }
func (e *noAnswer) Unwrap() error { return e.cause }

// gate sends every request of a Client. It retries within bounds, and does not keep asking a host that has failed.
type gate struct {
	next   http.RoundTripper
	clock  httpretry.Clock
	mirror *url.URL
	// resting holds a rest for each restScope that has failed.
	resting sync.Map
}

type rest struct {
	until time.Time
	cause error
}

func newGate(config Config, mirror *url.URL) *gate {
	g := &gate{clock: cmp.Or[httpretry.Clock](config.Clock, httpretry.SystemClock{}), mirror: mirror}
	if config.Transport != nil {
		g.next = &httpretry.Transport{
			Base: config.Transport, Clock: g.clock, Attempts: attempts, MaxWait: maxWait,
			Timeout: attemptTimeout, TimeoutIsFinal: true, UnstatedWait: 2 * time.Second,
		}
	}
	return g
}

func (g *gate) RoundTrip(req *http.Request) (*http.Response, error) {
	host := req.URL.Host
	if g.next == nil {
		return nil, &noAnswer{host, errors.New("no registry is set up")}
	}
	// The library tries both schemes with a private address. A mirror's address says which it has.
	if g.mirror != nil && host == g.mirror.Host && req.URL.Scheme != g.mirror.Scheme {
		req = req.Clone(req.Context())
		req.URL.Scheme = g.mirror.Scheme
	}
	scope := restScope(req.URL)
	if found, ok := g.resting.Load(scope); ok && g.clock.Now().Before(found.(rest).until) {
		return nil, found.(rest).cause
	}
	resp, err := g.next.RoundTrip(req)
	switch {
	case err != nil:
		err = &noAnswer{host, err}
		if req.Context().Err() == nil {
			g.resting.Store(scope, rest{g.clock.Now().Add(restTime), err})
		}
		return nil, err
	case resp.StatusCode == http.StatusTooManyRequests || resp.StatusCode >= http.StatusInternalServerError && host == hubHost:
		g.resting.Store(scope, rest{g.clock.Now().Add(restTime), &noAnswer{host, errors.New("the registry answered " + resp.Status)}})
	}
	g.matchPagingScheme(resp)
	resp.Body = struct {
		io.Reader
		io.Closer
	}{io.LimitReader(resp.Body, maxBody), resp.Body}
	return resp, nil
}

// matchPagingScheme lets the library follow the pages of an HTTPS mirror at a private address. It
// expects plain HTTP there, and refuses a link with another scheme. RoundTrip restores HTTPS.
func (g *gate) matchPagingScheme(resp *http.Response) {
	if g.mirror == nil || resp.Header.Get("Link") == "" {
		return
	}
	if host, err := name.NewRegistry(g.mirror.Host); err == nil && host.Scheme() == "http" {
		resp.Request = resp.Request.Clone(resp.Request.Context())
		resp.Request.URL.Scheme = "http"
		resp.Header.Set("Link", strings.Replace(resp.Header.Get("Link"), "<https:", "<http:", 1))
	}
}

// restScope is what a failed request rests: a repository's manifests, all of Docker Hub's own API, or
// else its one address. It is never a whole registry, because one mirror stands for many.
func restScope(address *url.URL) string {
	if repository, _, isManifest := strings.Cut(address.Path, "/manifests/"); isManifest {
		return address.Host + repository
	}
	if address.Host == hubHost {
		return hubHost
	}
	return address.Host + address.RequestURI()
}
