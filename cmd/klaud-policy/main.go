// Command klaud-policy checks InferenceX pull requests and drives image bumps by policy.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/klaud-policy/klaud-policy/engine"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// The exit statuses of every command.
const (
	exitPassed      = 0
	exitFinding     = 1
	exitUsage       = 2
	exitUnevaluated = 3
)

func main() {
	ballast := reserveHeap()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal lets a write finish; a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	// Go's own status for a panic is 2, which here would blame the user.
	defer func() {
		if bug := recover(); bug != nil {
			fmt.Fprintln(stderr, inert.TerminalLines(fmt.Sprintf("klaud-policy: internal error: %v\n%s", bug, debug.Stack())))
			status = exitUnevaluated
		}
	}()
	failed, err := dispatch(ctx, args, stdout, stderr)
	if err != nil {
		fmt.Fprintln(stderr, inert.TerminalLines("klaud-policy: "+err.Error()))
	}
	switch {
	case errors.Is(err, engine.ErrUsage):
		return exitUsage
	case err != nil:
		return exitUnevaluated
	case failed:
		return exitFinding
	}
	return exitPassed
}

type usageError struct{ error }

func (usageError) Is(target error) bool { return target == engine.ErrUsage }

// usagef makes an error that exits with status 2.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
