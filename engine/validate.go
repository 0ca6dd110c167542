package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/tree"
)

// ValidateOptions are the options of Validate.
type ValidateOptions struct {
	Workspace
}

// Validate applies the schemas to a whole tree. It needs no git.
func Validate(ctx context.Context, options ValidateOptions) (Report, error) {
	p, err := options.localPolicy()
	if err != nil {
		return Report{}, err
	}
	findings, err := check.Validate(ctx, tree.Dir(options.root()), p)
	return newReport(findings, p), err
}
