package registry

import (
	"errors"
	"net/http"
	"strings"
	"sync"

	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

// handshake stands in where a registry's root, /v2/, does not say how to log in. The library asks only
// there, but a mirror may not serve the root, or may leave it open and ask for a token at each repository.
type handshake struct {
	next http.RoundTripper
	// challenges holds the WWW-Authenticate header of each host that sent it only at a repository.
	challenges sync.Map
	// rootless holds the hosts whose root is not found.
	rootless sync.Map
}

func (h *handshake) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := h.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	inRepository := strings.HasSuffix(req.URL.Path, "/tags/list") || strings.Contains(req.URL.Path, "/manifests/")
	switch challenge := resp.Header.Get("WWW-Authenticate"); {
	case req.URL.Path == "/v2/":
		h.completeRoot(req.URL.Host, resp)
	case inRepository && resp.StatusCode == http.StatusUnauthorized && isBearer(challenge) && !isBearer(req.Header.Get("Authorization")):
		h.challenges.Store(req.URL.Host, challenge)
	}
	return resp, nil
}

func (h *handshake) completeRoot(host string, resp *http.Response) {
	if resp.StatusCode == http.StatusNotFound {
		h.rootless.Store(host, true)
		resp.StatusCode = http.StatusOK
	}
	if challenge, ok := h.challenges.Load(host); ok && resp.StatusCode == http.StatusOK {
		resp.StatusCode, resp.Header = http.StatusUnauthorized, http.Header{"Www-Authenticate": {challenge.(string)}}
	}
}

// saysMissing tells whether an error is a registry's word that it has no such manifest. A host that has
// no root may be no registry at all, so its 404 counts only with a registry's error code.
func (h *handshake) saysMissing(host string, err error) bool {
	answer, ok := errors.AsType[*transport.Error](err)
	_, rootless := h.rootless.Load(host)
	return ok && answer.StatusCode == http.StatusNotFound && (!rootless || len(answer.Errors) > 0)
}

// askedLate tells whether a host has asked for a token only at a repository.
func (h *handshake) askedLate(host string) bool {
	_, ok := h.challenges.Load(host)
	return ok
}

func isBearer(header string) bool { return strings.HasPrefix(strings.ToLower(header), "bearer ") }
