package engine

import (
	"context"
	"errors"
	"io"
	"os"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/registry"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/outdated"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// OutdatedOptions are the options of Outdated.
type OutdatedOptions struct {
	Workspace
	// Images are looked up in place of those that the configs use.
	Images []string
	// Catalog is a file that replaces the registries: tab-separated values with the columns image and date.
	Catalog string
}

// Outdated finds the newest image that can replace each one in use. It needs no token and no git.
// The Result never fails: an image whose registry does not answer is reported as unknown.
func Outdated(ctx context.Context, options OutdatedOptions) (Result, error) {
	p, err := options.localPolicy()
	if err != nil {
		return nil, err
	}
	request := outdated.Request{Policy: p, Images: options.Images, Now: time.Now()}
	if request.Source, err = imageSource(options.Catalog); err != nil {
		return nil, err
	}
	if options.Catalog == "" {
		request.Progress = options.Progress
	}
	request.Project, err = project.OpenWhole(tree.Dir(options.root()), p)
	if err != nil && (len(options.Images) == 0 || !errors.Is(err, project.ErrNoProject)) {
		return nil, err
	}
	found, err := outdated.Run(ctx, request)
	if err != nil {
		return nil, err
	}
	return result{value: found, text: func(w io.Writer, style render.Style) error { return found.Print(w, p, style) }}, nil
}

// imageSource returns a catalog file, or for "" the registries.
func imageSource(catalog string) (source registry.Source, err error) {
	if catalog == "" {
		return registry.New(registry.Config{}.WithEnv(os.Getenv))
	}
	if source, err = registry.ReadCatalog(catalog); err != nil {
		return nil, usagef("--catalog: %w", err)
	}
	return source, nil
}
