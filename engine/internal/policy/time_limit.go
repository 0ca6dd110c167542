package policy

import (
	"context"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
)

// TimeLimit bounds one evaluation of an ordinary input, for which the built-in policy needs milliseconds.
const TimeLimit = 10 * time.Second

// timePerTerm is added for each name and value of the input, so that a rule whose time is linear
// ends on the largest input too. It is several times what the built-in rules need.
const timePerTerm = 50 * time.Microsecond

// withTimeLimit measures the input only once the ordinary limit has passed.
func withTimeLimit(ctx context.Context, input ast.Value) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(TimeLimit, func() {
		select {
		case <-ctx.Done():
		case <-time.After(extraTime(input)):
			cancel()
		}
	})
	return ctx, func() { timer.Stop(); cancel() }
}

func extraTime(input ast.Value) (extra time.Duration) {
	ast.WalkTerms(input, func(*ast.Term) bool {
		extra += timePerTerm
		return false
	})
	return extra
}
