package engine

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/setup"
)

// InitOptions are the options of Init.
type InitOptions struct {
	Workspace
	// Action is how workflows get klaud-policy: OWNER/NAME@COMMIT, or the path of a copy in the
	// repository. It is by default ./.github/klaud-policy, if that holds one.
	Action string
}

// Init writes the workflows and the settings that fit a repository. It overwrites nothing, and uses no network.
func Init(ctx context.Context, options InitOptions) (Result, error) {
	options.Workspace = options.aboveProject()
	o := setup.InitOptions{Root: options.root(), OverlayDir: options.overlayDir(), Progress: options.progress()}
	err := requireDir("--repo", o.Root)
	if err != nil {
		return nil, err
	}
	if o.Action, err = options.action(); err != nil {
		return nil, err
	}
	if requireDir("", o.OverlayDir) == nil {
		if o.Overlay, err = policy.At(o.OverlayDir).Read(); err != nil {
			return nil, err
		}
	}
	// A tree inside another repository does not share that one's history.
	if _, err := os.Lstat(filepath.Join(o.Root, ".git")); err == nil {
		if o.Repo, err = gitrepo.Open(ctx, o.Root); err == nil {
			defer o.Repo.Close()
		} else if !errors.Is(err, gitrepo.ErrNotRepository) {
			return nil, err
		}
	}
	outcome, err := setup.Init(ctx, o)
	if err != nil {
		return nil, err
	}
	return result{value: outcome, text: outcome.Print}, nil
}

func (o InitOptions) action() (string, error) {
	if o.Action != "" {
		if err := setup.CheckAction(o.Action); err != nil {
			return "", usagef("--action: %w", err)
		}
		return o.Action, nil
	}
	if _, err := os.Stat(filepath.Join(o.root(), setup.VendoredAction, "action.yml")); err != nil {
		return "", usagef("init needs --action OWNER/NAME@COMMIT, or a copy of klaud-policy at %s", setup.VendoredAction)
	}
	return setup.VendoredAction, nil
}

// aboveProject moves a workspace that names the project's directory to the repository around it.
func (w Workspace) aboveProject() Workspace {
	var projectDir string
	dir, err := filepath.Abs(w.root())
	if err != nil || policy.Builtin().Setting("repository.project_dir", &projectDir) != nil || filepath.Base(dir) != projectDir {
		return w
	}
	if _, err := os.Lstat(filepath.Join(dir, ".git")); err != nil && requireDir("", dir) == nil {
		w.Repo = filepath.Dir(dir)
	}
	return w
}
