package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// printing returns a context in which the output of Rego's print goes to Progress, if Print asks for it.
func (o CheckOptions) printing(ctx context.Context) context.Context {
	if !o.Print {
		return ctx
	}
	var writing sync.Mutex
	return policy.Watched(ctx, policy.Watcher{Printed: func(line string) {
		writing.Lock()
		defer writing.Unlock()
		fmt.Fprintln(o.progress(), "printed:", inert.Terminal(line))
	}})
}

// dumpInput writes the rules' input if it was gathered, also when a rule then failed on it.
func (o CheckOptions) dumpInput(outcome check.Outcome) error {
	if o.DumpInput == "" || outcome.Head == nil {
		return nil
	}
	// The file may be a pipe, such as /dev/stderr, which cannot be replaced in one step.
	file, err := os.Create(o.DumpInput)
	if err == nil {
		err = errors.Join(render.JSON(file, outcome.Input), file.Close())
	}
	if err != nil {
		return fmt.Errorf("--dump-input: %w", err)
	}
	return nil
}
