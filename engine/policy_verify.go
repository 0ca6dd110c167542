package engine

import (
	"context"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/verify"
)

// PolicyVerifyOptions are the options of PolicyVerify.
type PolicyVerifyOptions struct {
	Workspace
	// Key and Image limit the candidates to one config, and give them a new image.
	Key, Image string
}

// PolicyVerify explores the lifecycles that the policy allows. The result fails if one breaks a property.
func PolicyVerify(ctx context.Context, options PolicyVerifyOptions) (Result, error) {
	p, err := options.localPolicy()
	if err != nil {
		return nil, err
	}
	shown, err := verify.Run(ctx, p, verify.Options{Tree: tree.Dir(options.root()), Key: options.Key, Image: options.Image, Progress: options.Progress})
	if err != nil {
		return nil, err
	}
	return result{value: shown, text: shown.Print, failed: shown.Violation != nil}, nil
}
