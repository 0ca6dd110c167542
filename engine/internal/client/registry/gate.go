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

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

const (
	attempts = 3
	// maxWait covers a limit on bursts. Docker Hub's limit on pulls lasts for hours, and is not waited for.
	maxWait        = 30 * time.Second
	attemptTimeout = 20 * time.Second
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
	// resting holds a rest for each host and path that has failed.
	resting sync.Map
}

type rest struct {
	until time.Time
	cause error
}

func newGate(config Config, mirror *url.URL) *gate {
	g := &gate{clock: cmp.Or[httpretry.Clock](config.Clock, httpretry.SystemClock{}), mirror: mirror}
	if config.Transport != nil {
		g.next = &httpretry.Transport{Base: statedWait{config.Transport}, Clock: g.clock, Attempts: attempts, MaxWait: maxWait, Timeout: attemptTimeout}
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
	// One mirror serves many registries, so a failure counts only against its repository.
	scope, _, isManifest := strings.Cut(req.URL.Path, "/manifests/")
	if isManifest {
		scope = host + scope
	} else if host == hubHost {
		scope = host
	} else {
		scope = host + req.URL.RequestURI()
	}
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
	resp.Body = struct {
		io.Reader
		io.Closer
	}{io.LimitReader(resp.Body, maxBody), resp.Body}
	return resp, nil
}

// statedWait gives a short wait to a 429 that names none. httpretry would assume GitHub's minute.
type statedWait struct{ next http.RoundTripper }

func (s statedWait) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := s.next.RoundTrip(req)
	if err == nil && resp.StatusCode == http.StatusTooManyRequests && resp.Header.Get("Retry-After") == "" {
		resp.Header.Set("Retry-After", "2")
	}
	return resp, err
}
