package engine

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// Serve keeps a simulated GitHub, dashboard and registry on 127.0.0.1 until ctx ends. They hold a copy of the
// repository, and need no Scenario. Once they answer, it calls ready with the environment that leads to them.
func Serve(ctx context.Context, options SimulateOptions, ready func(environment Result) error) error {
	if options.Journal != "" {
		return usagef("--serve makes no decisions to keep; give --journal to reconcile instead")
	}
	if err := options.checkKeep(); err != nil {
		return err
	}
	options.Workspace = options.aboveProject()
	served, err := options.toServe(ctx)
	if err == nil {
		err = simulate.Serve(ctx, served, func(environment simulate.Environment) error {
			return ready(result{value: environment, text: func(w io.Writer, _ render.Style) error { return environment.Print(w) }})
		})
	}
	return err
}

func (o SimulateOptions) toServe(ctx context.Context) (served simulate.ServeOptions, err error) {
	served = simulate.ServeOptions{Tree: tree.Dir(o.root()), Keep: o.Keep, Log: o.progress()}
	if served.Policy, err = o.localPolicy(); err != nil {
		return served, err
	}
	if _, err := project.Open(served.Tree, served.Policy); errors.Is(err, project.ErrNoProject) {
		return served, usagef("%w\nrun this in a clone of InferenceX, or name a tree with --repo; klaud-policy comes with a small one, examples/repo", err)
	}
	if _, err := os.Lstat(filepath.Join(o.root(), ".git")); err == nil {
		if served.Tree, err = unignoredFiles(ctx, o.root()); err != nil {
			return served, err
		}
	}
	if o.Scenario == "" {
		return served, nil
	}
	if src, err := textfile.Read(o.Scenario); err == nil && fleet.Is(src) {
		scenario, err := simulate.LoadFleet(served.Policy, o.Scenario, src)
		served.Fleet = &scenario
		return served, err
	}
	scenario, err := simulate.Load(served.Policy, filepath.ToSlash(o.Scenario), readWhole)
	served.Scenario = &scenario
	return served, err
}

// unignoredFiles reads what a clone would hold if everything were committed.
func unignoredFiles(ctx context.Context, dir string) (tree.Files, error) {
	repo, err := gitrepo.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	names, err := repo.WorkingFiles(ctx)
	if err != nil {
		return nil, err
	}
	return simulate.ReadFiles(repo.WorkingTree(), names)
}
