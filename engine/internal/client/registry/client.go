package registry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/httpretry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxPages ends a listing whose pages never do.
const maxPages = 2000

// Client is a Source that asks registries.
type Client struct {
	mirror    *url.URL
	keychain  authn.Keychain
	transport *handshake
	// pullers holds a *remote.Puller, and so a token, for each repository.
	pullers sync.Map
	hub     hub
}

// New returns a client. It sends nothing.
func New(config Config) (*Client, error) {
	c := &Client{keychain: config.Keychain}
	if config.Mirror != "" {
		var err error
		if c.mirror, err = parseMirror(config.Mirror); err != nil {
			return nil, err
		}
	}
	c.transport = &handshake{next: newGate(config, c.mirror)}
	c.hub.client = &http.Client{Transport: c.transport}
	return c, nil
}

// locate returns where a repository is asked for. Credentials are looked up by the host that it
// returns, so a mirror never gets those of the registry that it stands for.
func (c *Client) locate(repository string) (name.Repository, error) {
	repo, err := name.NewRepository(repository)
	if err != nil || c.mirror == nil {
		return repo, err
	}
	var options []name.Option
	if c.mirror.Scheme == "http" {
		options = append(options, name.Insecure)
	}
	mirror, err := name.NewRegistry(c.mirror.Host, options...)
	return mirror.Repo(repo.RepositoryStr()), err
}

func (c *Client) puller(ctx context.Context, repo name.Repository) (*remote.Puller, error) {
	if puller, ok := c.pullers.Load(repo.Name()); ok {
		return puller.(*remote.Puller), nil
	}
	// The library's own retries are not used: they ignore Retry-After and the simulated clock.
	scopes := []string{repo.Scope(transport.PullScope)}
	login := c.login(ctx, repo)
	authorised, err := transport.NewWithContext(ctx, repo.Registry, login, c.transport, scopes)
	if login != authn.Anonymous && hasStatus(err, http.StatusUnauthorized, http.StatusForbidden) {
		// An expired login must not hide a public image.
		authorised, err = transport.NewWithContext(ctx, repo.Registry, authn.Anonymous, c.transport, scopes)
	}
	if err != nil {
		return nil, err
	}
	puller, err := remote.NewPuller(remote.WithTransport(authorised))
	if err == nil {
		c.pullers.Store(repo.Name(), puller)
	}
	return puller, err
}

// ask makes a request of a repository, and makes it again if only its refusal told where to get a token.
func ask[T any](ctx context.Context, c *Client, repo name.Repository, request func(*remote.Puller) (T, error)) (answer T, err error) {
	for range 2 {
		var puller *remote.Puller
		if puller, err = c.puller(ctx, repo); err != nil {
			break
		}
		if answer, err = request(puller); !hasStatus(err, http.StatusUnauthorized) || !c.transport.askedLate(repo.RegistryStr()) {
			break
		}
		c.pullers.CompareAndDelete(repo.Name(), puller)
	}
	return answer, err
}

// login returns the stored credentials of a host, unless they would cross a network in the clear.
func (c *Client) login(ctx context.Context, repo name.Repository) authn.Authenticator {
	host := url.URL{Host: repo.RegistryStr()}
	if c.keychain == nil || repo.Scheme() == "http" && !httpretry.IsLoopback(host.Hostname()) && (c.mirror == nil || c.mirror.Scheme == "http") {
		return authn.Anonymous
	}
	login, err := authn.Resolve(ctx, c.keychain, repo)
	if err != nil {
		return authn.Anonymous // A broken credential helper must not hide a public image either.
	}
	return login
}

// Tags implements Source.
func (c *Client) Tags(ctx context.Context, repository string) ([]string, error) {
	tags, err := c.tags(ctx, repository)
	if err != nil {
		return nil, errors.New(describe(err))
	}
	return tags, nil
}

func (c *Client) tags(ctx context.Context, repository string) ([]string, error) {
	repo, err := c.locate(repository)
	if err != nil {
		return nil, err
	}
	lister, err := ask(ctx, c, repo, func(puller *remote.Puller) (*remote.Lister, error) { return puller.Lister(ctx, repo) })
	if err != nil {
		return nil, err
	}
	var tags []string
	for pages := 0; lister.HasNext(); pages++ {
		if pages == maxPages {
			return nil, fmt.Errorf("the list of tags has over %d pages", maxPages)
		}
		page, err := lister.Next(ctx)
		if err != nil {
			return nil, err
		}
		tags = append(tags, page.Tags...)
	}
	return slices.Compact(slices.Sorted(slices.Values(tags))), nil
}

// Build implements Source.
func (c *Client) Build(ctx context.Context, repository, tagOrDigest string, depth imageref.Depth) imageref.Build {
	repo, err := c.locate(repository)
	if err != nil {
		return imageref.Build{Error: describe(err)}
	}
	var ref name.Reference = repo.Tag(tagOrDigest)
	if strings.Contains(tagOrDigest, ":") {
		ref = repo.Digest(tagOrDigest)
	} else if c.mirror == nil && repo.RegistryStr() == name.DefaultRegistry {
		if build, ok := c.hub.build(ctx, repo.RepositoryStr(), tagOrDigest); ok {
			return build
		}
	}
	if depth == imageref.Free {
		return imageref.Build{}
	}
	build, err := c.inspect(ctx, ref, depth)
	if err != nil {
		return imageref.Build{Error: describe(err)}
	}
	return build
}

func (c *Client) inspect(ctx context.Context, ref name.Reference, depth imageref.Depth) (imageref.Build, error) {
	asked := false // A 404 while logging in says nothing of the image.
	manifest, err := ask(ctx, c, ref.Context(), func(puller *remote.Puller) (*remote.Descriptor, error) {
		asked = true
		return puller.Get(ctx, ref)
	})
	if asked && c.transport.saysMissing(ref.Context().RegistryStr(), err) {
		return imageref.Build{Missing: true}, nil
	} else if err != nil {
		return imageref.Build{}, err
	}
	build := imageref.Build{Digest: manifest.Digest.String()}
	if !manifest.MediaType.IsIndex() {
		config, err := configOf(manifest.Image())
		if err != nil {
			return build, err
		}
		build.Date, build.Architectures = known(config.Created.Time), withPlatform(nil, config.OS, config.Architecture)
		return build, nil
	}
	index, err := manifest.ImageIndex()
	if err != nil {
		return build, err
	}
	return inspectIndex(index, build, depth)
}

func inspectIndex(index v1.ImageIndex, build imageref.Build, depth imageref.Depth) (imageref.Build, error) {
	listed, err := index.IndexManifest()
	if err != nil {
		return build, err
	}
	for _, entry := range listed.Manifests {
		platform := entry.Platform
		if entry.MediaType.IsIndex() || platform != nil && withPlatform(nil, platform.OS, platform.Architecture) == nil {
			continue
		}
		// The first build's date stands for all.
		if platform == nil || depth == imageref.Dated {
			config, err := configOf(index.Image(entry.Digest))
			switch {
			case err == nil:
				build.Date, depth = known(config.Created.Time), imageref.Platforms
				platform = cmp.Or(platform, &v1.Platform{OS: config.OS, Architecture: config.Architecture})
			case platform == nil || !hasStatus(err, http.StatusNotFound): // A mirror may hold only some of the builds.
				return build, err
			}
		}
		build.Architectures = withPlatform(build.Architectures, platform.OS, platform.Architecture)
	}
	return build, nil
}

func configOf(image v1.Image, err error) (*v1.ConfigFile, error) {
	if err != nil {
		return nil, err
	}
	return image.ConfigFile()
}

// withPlatform adds the architecture of a Linux build. An attestation is listed as unknown/unknown.
func withPlatform(architectures []string, os, architecture string) []string {
	if os != "linux" && os != "" || architecture == "" || architecture == "unknown" || slices.Contains(architectures, architecture) {
		return architectures
	}
	return append(architectures, architecture)
}

func hasStatus(err error, statuses ...int) bool {
	answer, ok := errors.AsType[*transport.Error](err)
	return ok && slices.Contains(statuses, answer.StatusCode)
}

// describe says what went wrong in one line. It leaves out an answer's body, which is a stranger's
// text, and the address, which may be signed.
func describe(err error) string {
	if answer, ok := errors.AsType[*transport.Error](err); ok {
		return fmt.Sprintf("the registry answered %d %s", answer.StatusCode, http.StatusText(answer.StatusCode))
	}
	if failure, ok := errors.AsType[*noAnswer](err); ok {
		err = failure
	}
	return inert.Shorten(strings.Join(strings.Fields(err.Error()), " "), 200)
}
