// Package registry reads the tags and builds of container images, from registries or from a catalog file.
package registry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// Source knows the images of repositories, which are spelt as [imageref.Ref.Split] gives them.
// It is safe for concurrent use.
type Source interface {
	// Tags lists all tags of a repository.
	Tags(ctx context.Context, repository string) ([]string, error)
	// Build describes a tag or digest. A failure is in the build's Error.
	Build(ctx context.Context, repository, name string, depth imageref.Depth) imageref.Build
}

// Config says how to reach the registries. Addresses come from the caller or the environment, never from settings.
type Config struct {
	// Mirror, if it is set, gets every request, as /v2/<repository>/... without the image's host.
	Mirror string
	// Keychain holds credentials by host. Without one, every request is anonymous.
	Keychain authn.Keychain
	// Transport sends requests. Without one, nothing is sent and every registry is unknown.
	Transport http.RoundTripper
	// Clock does the waiting. The default is the real one.
	Clock httpretry.Clock
}

// WithEnv fills what c leaves empty from the environment: the mirror, Docker's stored credentials and the network.
func (c Config) WithEnv(getenv func(string) string) Config {
	c.Mirror = cmp.Or(c.Mirror, strings.TrimSpace(getenv("KLAUD_REGISTRY_URL")))
	c.Keychain = cmp.Or[authn.Keychain](c.Keychain, authn.DefaultKeychain)
	// A test that forgets the mirror must not reach a real registry.
	if c.Mirror != "" || !testing.Testing() {
		c.Transport = cmp.Or(c.Transport, http.DefaultTransport)
	}
	return c
}

func parseMirror(address string) (*url.URL, error) {
	mirror, err := url.Parse(address)
	if err != nil || mirror.Host == "" || mirror.Scheme != "http" && mirror.Scheme != "https" || mirror.User != nil || mirror.RawQuery != "" {
		// The address is not quoted, because it may hold a password.
		return nil, errors.New("KLAUD_REGISTRY_URL must be an address such as https://mirror.example.com, without a user or a query")
	}
	if path := strings.Trim(mirror.Path, "/"); path != "" && path != "v2" {
		return nil, fmt.Errorf("KLAUD_REGISTRY_URL has the path %s, but a registry answers at /v2/ of its host", mirror.Path)
	}
	return mirror, nil
}

// known returns a date as a Build holds it. Reproducible builds claim to be from 1970 or 1980, which says nothing.
func known(date time.Time) time.Time {
	if date.Year() <= 2000 || date.Year() >= 2200 {
		return time.Time{}
	}
	return date.UTC().Truncate(time.Second)
}
