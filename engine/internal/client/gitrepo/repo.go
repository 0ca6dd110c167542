// Package gitrepo reads and writes repository content through the git command.
package gitrepo

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Repo is a git repository, bare or not. It is safe for concurrent use; Close it when done.
type Repo struct {
	// Root is the top of the working tree, or the git directory of a bare repository.
	Root string
	Bare bool
	// gitDir is absolute.
	gitDir  string
	objects objectReader
}

// ErrNotRepository is returned by Open for a directory outside any repository.
var ErrNotRepository = errors.New("not a git repository")

// Open finds the repository that holds dir.
func Open(ctx context.Context, dir string) (*Repo, error) {
	repo := &Repo{Root: dir}
	// In a bare repository the last option fails, after the others have answered.
	out, err := repo.Git(ctx, "rev-parse", "--is-bare-repository", "--absolute-git-dir", "--show-toplevel")
	answers := strings.Split(out, "\n")
	switch {
	case err == nil && len(answers) == 3:
		repo.Root = answers[2]
	case len(answers) == 2:
		repo.Root, repo.Bare = answers[1], true
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("git 2.38 or later is needed, and none is on PATH")
	case err != nil && !strings.Contains(err.Error(), "not a git repository"):
		return nil, err
	default:
		return nil, fmt.Errorf("%s: %w", dir, ErrNotRepository)
	}
	repo.gitDir = answers[1]
	return repo, nil
}

// Init creates an empty bare repository in dir, whose default branch is main.
func Init(ctx context.Context, dir string) (*Repo, error) {
	if _, err := (&Repo{Root: "."}).Git(ctx, "init", "--quiet", "--bare", "--template=", "--initial-branch=main", "--", dir); err != nil {
		return nil, err
	}
	return Open(ctx, dir)
}

// Close ends the process that reads objects. A later read starts another.
func (r *Repo) Close() { r.objects.close() }

// Git runs a git command and returns its output without the final newline.
// Arguments that come from other people must follow "--end-of-options" or "--".
func (r *Repo) Git(ctx context.Context, args ...string) (string, error) {
	return run(r.command(ctx, args...))
}

func (r *Repo) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", r.Root}, args...)...)
	cmd.Env = append(os.Environ(), "LC_ALL=C", "GIT_TERMINAL_PROMPT=0", "GIT_OPTIONAL_LOCKS=0",
		"GIT_LITERAL_PATHSPECS=1", "GIT_NO_REPLACE_OBJECTS=1")
	return cmd
}

func run(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("git %s: %s (%w)", cmd.Args[3], strings.TrimSpace(stderr.String()), err)
	}
	return strings.TrimSuffix(string(out), "\n"), err
}

func exitedWith(err error, code int) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == code
}

// splitNUL splits the output of a command run with -z.
func splitNUL(out string) []string {
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
}
