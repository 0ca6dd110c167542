// Package registrysim simulates container registries. It wraps the registry of go-containerregistry
// with what public ones add: tokens, paging, rate limits, and Docker Hub's own API.
package registrysim

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	library "github.com/google/go-containerregistry/pkg/registry"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
)

const tokenPath = "/token"

// Server holds the images of all hosts, by their path alone, as a mirror does. It is an
// [http.Handler], and an [http.RoundTripper] that needs no socket.
type Server struct {
	inner http.Handler
	clock httpretry.Clock

	mu sync.Mutex
	// pushed holds the tags of each repository.
	pushed map[string]map[string]hubTag
	faults Faults
	counts Counts
}

// Faults says how the server falls short.
type Faults struct {
	// PageSize is the most tags in one answer. The default is 100.
	PageSize int
	// ManifestLimit, if it is not 0, is the number of manifest GETs after which each gets a 429 that lasts for hours.
	ManifestLimit int
	// Throttled is how many of the next requests get a 429 that lasts for a second.
	Throttled int
	// Down lists repositories that answer 503, without their host.
	Down []string
	// NoHub makes Docker Hub's own API answer 403.
	NoHub bool
}

// Counts are the requests that the server has had.
type Counts struct {
	// Listings counts the first pages of lists of tags.
	Listings, Manifests, Hub, All int
}

// New returns a registry without images.
func New(clock httpretry.Clock) *Server {
	return &Server{inner: library.New(library.Logger(log.New(io.Discard, "", 0))), clock: clock, pushed: map[string]map[string]hubTag{}}
}

// Config returns a client's configuration that uses the server as its mirror.
func (s *Server) Config() registry.Config {
	return registry.Config{Mirror: "https://registry.invalid", Transport: s, Clock: s.clock}
}

// SetFaults replaces the faults.
func (s *Server) SetFaults(faults Faults) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = faults
}

// Counts returns the requests so far.
func (s *Server) Counts() Counts {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.counts
}

// RoundTrip implements http.RoundTripper.
func (s *Server) RoundTrip(req *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, req)
	resp := recorder.Result()
	resp.Request = req
	return resp, nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts.All++
	repository, kind := route(req.URL.Path)
	switch {
	case s.faults.Throttled > 0:
		s.faults.Throttled--
		w.Header().Set("Retry-After", "1")
		refuse(w, http.StatusTooManyRequests, "TOOMANYREQUESTS")
	case req.URL.Host == "hub.docker.com":
		s.serveHub(w, req)
	case req.URL.Path == tokenPath:
		reply(w, map[string]string{"token": req.URL.Query().Get("scope")})
	case req.Header.Get("Authorization") != "Bearer "+scope(repository):
		challenge(w, req)
	case req.Method != http.MethodGet && req.Method != http.MethodHead:
		refuse(w, http.StatusForbidden, "DENIED")
	case slices.Contains(s.faults.Down, repository):
		refuse(w, http.StatusServiceUnavailable, "UNAVAILABLE")
	case kind == "tags":
		s.serveTags(w, req, repository)
	case kind == "manifests" && req.Method == http.MethodGet:
		s.serveManifest(w, req)
	default:
		s.inner.ServeHTTP(w, req)
	}
}

// route reads /v2/<repository>/<kind>/<name>.
func route(path string) (repository, kind string) {
	steps := strings.Split(strings.TrimPrefix(path, "/v2/"), "/")
	if len(steps) < 3 {
		return "", ""
	}
	return strings.Join(steps[:len(steps)-2], "/"), steps[len(steps)-2]
}

func scope(repository string) string { return "repository:" + repository + ":pull" }

func challenge(w http.ResponseWriter, req *http.Request) {
	realm := url.URL{Scheme: req.URL.Scheme, Host: req.URL.Host, Path: tokenPath}
	if realm.Host == "" {
		realm.Scheme, realm.Host = "http", req.Host
	}
	w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer realm=%q,service="registrysim"`, realm.String()))
	refuse(w, http.StatusUnauthorized, "UNAUTHORIZED")
}

func (s *Server) serveManifest(w http.ResponseWriter, req *http.Request) {
	s.counts.Manifests++
	if limit := s.faults.ManifestLimit; limit > 0 && s.counts.Manifests > limit {
		w.Header().Set("Retry-After", "21600")
		refuse(w, http.StatusTooManyRequests, "TOOMANYREQUESTS")
		return
	}
	s.inner.ServeHTTP(w, req)
}

// serveTags pages the list, which the library's registry only cuts short.
func (s *Server) serveTags(w http.ResponseWriter, req *http.Request, repository string) {
	last := req.URL.Query().Get("last")
	if last == "" {
		s.counts.Listings++
	}
	if s.pushed[repository] == nil {
		refuse(w, http.StatusNotFound, "NAME_UNKNOWN")
		return
	}
	size := s.faults.PageSize
	if size == 0 {
		size = 100
	}
	if asked, err := strconv.Atoi(req.URL.Query().Get("n")); err == nil && asked > 0 {
		size = min(size, asked)
	}
	tags := []string{}
	for tag := range s.pushed[repository] {
		if tag > last {
			tags = append(tags, tag)
		}
	}
	slices.Sort(tags)
	if len(tags) > size {
		tags = tags[:size]
		w.Header().Set("Link", fmt.Sprintf(`<%s?last=%s&n=%d>; rel="next"`, req.URL.Path, tags[size-1], size))
	}
	reply(w, struct {
		Name string   `json:"name"`
		Tags []string `json:"tags"`
	}{repository, tags})
}

func reply(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // The client sees a broken answer.
}

func refuse(w http.ResponseWriter, status int, code string) {
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, `{"errors": [{"code": %q}]}`, code)
}
