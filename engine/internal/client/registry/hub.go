package registry

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"sync"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

const hubHost = "hub.docker.com"

// hub reads Docker Hub's own API, which gives a tag's digest, date and platforms without counting
// as a pull. It sends no credentials. Whatever it does not give is read from the manifest instead.
type hub struct {
	client *http.Client
	// recent holds, for each repository, a function that returns its most recently pushed tags.
	recent sync.Map
}

type hubTag struct {
	Name   string    `json:"name"`
	Digest string    `json:"digest"`
	Pushed time.Time `json:"tag_last_pushed"`
	Images []struct {
		OS           string `json:"os"`
		Architecture string `json:"architecture"`
	} `json:"images"`
}

func (h *hub) build(ctx context.Context, repository, tag string) (imageref.Build, bool) {
	address := "https://" + hubHost + "/v2/repositories/" + repository + "/tags"
	recent, _ := h.recent.LoadOrStore(repository, sync.OnceValue(func() []hubTag {
		var page struct {
			Results []hubTag `json:"results"`
		}
		if !h.get(ctx, address+"?page_size=100&ordering=last_updated", &page) {
			return nil
		}
		return page.Results
	}))
	page := recent.(func() []hubTag)()
	for _, found := range page {
		if found.Name == tag {
			return found.build()
		}
	}
	var found hubTag
	if page == nil || !h.get(ctx, address+"/"+url.PathEscape(tag), &found) {
		return imageref.Build{}, false
	}
	return found.build()
}

func (h *hub) get(ctx context.Context, address string, out any) bool {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return false
	}
	resp, err := h.client.Do(req)
	if err != nil {
		return false
	}
	defer func() { _ = resp.Body.Close() }()
	return resp.StatusCode == http.StatusOK && json.NewDecoder(resp.Body).Decode(out) == nil
}

func (t hubTag) build() (imageref.Build, bool) {
	build := imageref.Build{Digest: t.Digest, Date: known(t.Pushed)}
	for _, image := range t.Images {
		build.Architectures = withPlatform(build.Architectures, image.OS, image.Architecture)
	}
	_, err := v1.NewHash(t.Digest)
	return build, err == nil && !build.Date.IsZero() && build.Architectures != nil
}
