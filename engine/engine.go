// Package engine is klaud-policy as a library: one function for each command.
//
// Each function takes an options struct and returns a Result. An error means that the command
// could not evaluate; what the policy objects to is in the result.
package engine

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
)

// ErrUsage marks an error in how a command was asked for, as opposed to a failure to evaluate.
var ErrUsage = errors.New("wrong usage")

type usageError struct{ error }

func (usageError) Is(target error) bool { return target == ErrUsage }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Workspace holds the options that every command takes.
type Workspace struct {
	// Repo is the target repository; by default the current directory.
	Repo string
	// Policy is an overlay directory to use in place of the repository's .klaud-policy.
	Policy string
	// Progress receives notes on long work; by default they are dropped.
	Progress io.Writer
}

// Output says how a Result is written.
type Output struct {
	// Format is "text", the default, or "json". A Report also has "github", "markdown" and "sarif".
	Format string
	// Lang is "en", the default, or "zh".
	Lang string
	// Color turns on terminal colours in text.
	Color bool
}

// Result is what a command produced.
type Result interface {
	// Write writes the result in a format.
	Write(w io.Writer, output Output) error
	// Failed tells whether the result holds an error finding or a failed test.
	Failed() bool
}

// result is a Result made of a JSON value and a way to print it.
type result struct {
	value  any
	text   func(io.Writer, render.Style) error
	failed bool
}

func (r result) Failed() bool { return r.failed }

func (r result) Write(w io.Writer, output Output) error {
	switch output.Format {
	case "", "text":
		return r.text(w, output.style())
	case "json":
		return render.JSON(w, r.value)
	}
	return usagef("unknown format %q", output.Format)
}

func (o Output) style() render.Style {
	return render.Style{Lang: i18n.Lang(o.Lang), Color: o.Color}
}

func (w Workspace) dir() string { return filepath.Clean(w.Repo) }

func (w Workspace) progress() io.Writer {
	if w.Progress == nil {
		return io.Discard
	}
	return w.Progress
}

// root is the top of the working tree: without Repo, the nearest directory above that has a .git.
// It needs no git.
func (w Workspace) root() string {
	start, err := os.Getwd()
	if w.Repo != "" || err != nil {
		return w.dir()
	}
	for dir, up := start, "."; dir != filepath.Dir(dir); dir, up = filepath.Dir(dir), filepath.Join(up, "..") {
		for _, sign := range []string{".git", policy.OverlayDir} {
			if _, err := os.Lstat(filepath.Join(dir, sign)); err == nil {
				return up
			}
		}
	}
	return "."
}

// policyOf loads the overlay that a tree of the repository holds, unless Policy replaces it.
func (w Workspace) policyOf(repository tree.Tree) (*policy.Policy, error) {
	if w.Policy == "" {
		return policy.Load(policy.In(repository))
	}
	if err := requireDir("--policy", w.Policy); err != nil {
		return nil, err
	}
	return policy.Load(policy.At(w.Policy))
}

// localPolicy loads the working tree's overlay, for commands that judge no pull request.
func (w Workspace) localPolicy() (*policy.Policy, error) {
	if err := requireDir("--repo", w.root()); err != nil {
		return nil, err
	}
	return w.policyOf(tree.Dir(w.root()))
}

func requireDir(flag, dir string) error {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return usagef("%s %s: no such directory", flag, dir)
	}
	return nil
}
