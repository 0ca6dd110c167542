package engine

import (
	"context"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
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
	p, err := options.localPolicy()
	if err != nil {
		return Report{}, err
	}
	findings, err := check.Validate(ctx, tree.Dir(options.root()), p)
	return newReport(findings, p), err
}
