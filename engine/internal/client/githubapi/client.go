// Package githubapi is klaud-policy's client for one GitHub repository.
//
// A Reader cannot write, by its methods and by its transport. It reads every page, and reports
// anything short of a whole answer as ErrUnobserved. A Writer sends each write once and says
// whether a failure left it refused or unknown.
package githubapi

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/google/go-github/v66/github"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
)

const (
	userAgent = "klaud-policy"
	// downloadTimeout allows for server logs of some gigabytes.
	downloadTimeout = 15 * time.Minute
)

// Reader reads one repository. It is safe for concurrent use.
type Reader struct {
	api         *github.Client
	storage     *http.Client // has no token: it fetches what the API redirects to
	graphql     string
	owner, name string
	quota       *atomic.Pointer[Quota]
}

// Writer changes one repository, and reads it through its Reader.
type Writer struct {
	*Reader

	writes *github.Client
}

// NewReader returns a client that cannot write.
func NewReader(c Config) (*Reader, error) {
	reader, _, err := connect(c)
	return reader, err
}

// NewWriter returns a client that can write.
func NewWriter(c Config) (*Writer, error) {
	reader, transport, err := connect(c)
	if err != nil {
		return nil, err
	}
	if c.Token == "" {
		return nil, errors.New("writing to GitHub needs a token: set GITHUB_TOKEN or GH_TOKEN")
	}
	return &Writer{Reader: reader, writes: newClient(transport, reader.api.BaseURL)}, nil
}

// FullName returns the repository's OWNER/NAME.
func (r *Reader) FullName() string { return r.owner + "/" + r.name }

func connect(c Config) (*Reader, http.RoundTripper, error) {
	owner, name, err := c.ownerAndName()
	if err != nil {
		return nil, nil, err
	}
	api, graphql, err := c.endpoints()
	if err != nil {
		return nil, nil, err
	}
	clock := cmp.Or[httpretry.Clock](c.Clock, httpretry.SystemClock{})
	transport := apiTransport{
		next:      &httpretry.Transport{Base: c.Transport, Clock: clock},
		clock:     clock,
		token:     c.Token,
		quota:     new(atomic.Pointer[Quota]),
		endpoints: []*url.URL{api, graphql},
	}
	return &Reader{
		api:     newClient(readOnly{transport}, api),
		storage: &http.Client{Transport: &httpretry.Transport{Base: c.Transport, Clock: clock, Timeout: downloadTimeout}},
		graphql: graphql.String(),
		owner:   owner,
		name:    name,
		quota:   transport.quota,
	}, transport, nil
}

func newClient(transport http.RoundTripper, api *url.URL) *github.Client {
	client := github.NewClient(&http.Client{Transport: transport, CheckRedirect: followReads})
	client.BaseURL = api
	client.UserAgent = userAgent
	return client
}
