package images

import (
	"cmp"
	"context"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
)

// Inspect reads the builds of a few given images, with their dates. It lists no tags.
func Inspect(ctx context.Context, source registry.Source, now time.Time, images ...string) imageref.Observation {
	seen := observationOf(imageref.Request{Now: now})
	for _, image := range images {
		repository, tag, digest := imageref.Ref(image).Split()
		if _, ok := seen.Repositories[repository]; !ok {
			seen.Repositories[repository] = imageref.Repository{Tags: []string{}, Builds: map[string]imageref.Build{}}
		}
		builds := seen.Repositories[repository].Builds
		read := func(name string) imageref.Build {
			if _, ok := builds[name]; !ok {
				builds[name] = source.Build(ctx, repository, name, imageref.Dated)
			}
			return builds[name]
		}
		// A digest that its tag still has needs no request of its own.
		if named := read(cmp.Or(tag, digest, "latest")); digest != "" && named.Digest == digest {
			builds[digest] = named
		} else if digest != "" {
			read(digest)
		}
	}
	return seen
}
