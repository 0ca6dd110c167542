package githubapi

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

const maxRedirects = 5

var errReadOnly = errors.New("this client is read-only")

// apiTransport authenticates calls to GitHub's own endpoints, and to no other.
type apiTransport struct {
	next      http.RoundTripper
	clock     httpretry.Clock
	token     string
	endpoints []*url.URL
	quota     *atomic.Pointer[Quota]
}

func (t apiTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	sameOrigin := func(u *url.URL) bool { return u.Scheme == req.URL.Scheme && u.Host == req.URL.Host }
	if t.token != "" && slices.ContainsFunc(t.endpoints, sameOrigin) {
		req = req.Clone(req.Context())
		req.Header.Set("Authorization", "Bearer "+t.token)
	}
	resp, err := t.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	noteQuota(t.quota, resp.Header, t.clock.Now())
	if wait, limited := httpretry.RateLimited(resp, t.clock.Now()); limited {
		_ = resp.Body.Close()
		return nil, rateLimit{wait}
	}
	// Left in place, this makes go-github refuse later calls by the real clock instead of waiting.
	resp.Header.Del("X-Ratelimit-Reset")
	return resp, nil
}

// rateLimit is a limit that was not waited out.
type rateLimit struct{ wait time.Duration }

func (r rateLimit) Error() string {
	return "GitHub's rate limit lasts another " + r.wait.Round(time.Second).String()
}

func (rateLimit) Unwrap() error { return ErrRateLimited }

// readOnly lets nothing through that could change anything.
type readOnly struct{ next http.RoundTripper }

func (t readOnly) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.Method == http.MethodGet || asksForViewer(req) {
		return t.next.RoundTrip(req)
	}
	if req.Body != nil {
		_ = req.Body.Close()
	}
	return nil, errReadOnly
}

// asksForViewer recognises the one POST that a Reader makes.
func asksForViewer(req *http.Request) bool {
	if req.Method != http.MethodPost || req.GetBody == nil {
		return false
	}
	body, err := req.GetBody()
	if err != nil {
		return false
	}
	sent, err := io.ReadAll(body)
	return err == nil && string(sent) == `{"query":"`+viewerQuery+`"}`+"\n"
}

// followReads follows a renamed repository for reads only: net/http would turn a redirected
// write into a GET, which then looks like success.
func followReads(_ *http.Request, via []*http.Request) error {
	if via[0].Method != http.MethodGet || len(via) > maxRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}
