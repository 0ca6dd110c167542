package engine

import (
	"context"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ValidateOptions are the options of Validate.
type ValidateOptions struct {
	Workspace
}

// Validate applies the schemas to a whole tree. It needs no git.
func Validate(ctx context.Context, options ValidateOptions) (Report, error) {
	// The layout shows in the name of the project's directory, so that is read from above.
	var projectDir string
	if dir, err := filepath.Abs(options.root()); err == nil && policy.Builtin().Setting("repository.project_dir", &projectDir) == nil {
		if filepath.Base(dir) == projectDir {
			options.Repo = filepath.Dir(dir)
		}
	}
	if err := requireDir("--repo", options.root()); err != nil {
		return Report{}, err
	}
	files := tree.Dir(options.root())
	if repo, err := gitrepo.Open(ctx, options.root()); err == nil && repo.IsSparse(ctx) {
		defer repo.Close()
		// A directory that is not the top of the checkout is read as it is on disk.
		if _, err := os.Lstat(filepath.Join(string(files), ".git")); err == nil {
			return options.validate(ctx, repo.WorkingTree())
		}
	}
	return options.validate(ctx, files)
}

func (o ValidateOptions) validate(ctx context.Context, files tree.Tree) (Report, error) {
	p, err := o.policyOf(files)
	if err != nil {
		return Report{}, err
	}
	result, err := check.Tree(ctx, files, p)
	if err != nil {
		return Report{}, err
	}
	r := newReport(result.Findings, p)
	r.Read = result.Read
	return r, nil
}
