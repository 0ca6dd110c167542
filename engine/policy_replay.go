package engine

import (
	"cmp"
	"context"
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/replay"
)

// defaultReplayed is how many merges a replay covers when nothing says.
const defaultReplayed = 50

// PolicyReplayOptions are the options of PolicyReplay.
type PolicyReplayOptions struct {
	Workspace
	// Files are snapshots, journal entries and directories of them. Without any, git history is replayed.
	Files []string
	// Range is a revision or a range such as "v1..main"; by default origin's default branch.
	Range string
	// Last keeps only the newest merges; by default all of Range, or 50 without one.
	Last int
	// Against is the policy to compare with: "builtin", an overlay's directory, or a revision for its overlay.
	Against string
}

// PolicyReplay runs the working tree's policy over the past. A flip is no failure.
// When some cases could not be evaluated, the error comes with a result.
func PolicyReplay(ctx context.Context, options PolicyReplayOptions) (Result, error) {
	switch {
	case options.Last < 0:
		return nil, usagef("--last needs a number above 0")
	case len(options.Files) > 0 && (options.Range != "" || options.Last != 0):
		return nil, usagef("--range and --last are for git history, and cannot go with files")
	}
	policies := replay.Options{Progress: options.progress()}
	var err error
	if policies.Policy, err = options.localPolicy(); err != nil {
		return nil, err
	}
	if policies.Against, err = options.otherPolicy(ctx); err != nil {
		return nil, err
	}
	run := options.replayHistory
	if len(options.Files) > 0 {
		run = options.replayFiles
	}
	replayed, err := run(ctx, policies)
	if err != nil {
		return nil, err
	}
	if replayed.Unevaluated > 0 {
		err = fmt.Errorf("%d of %d could not be evaluated", replayed.Unevaluated, len(replayed.Cases))
	}
	return result{value: replayed, text: replayed.Print}, err
}

func (o PolicyReplayOptions) replayFiles(ctx context.Context, policies replay.Options) (replay.Result, error) {
	files, err := replay.Find(o.Files)
	if err != nil {
		return replay.Result{}, usagef("%w; for git history use --range", err)
	}
	return replay.Snapshots(ctx, files, policies)
}

func (o PolicyReplayOptions) replayHistory(ctx context.Context, policies replay.Options) (replay.Result, error) {
	repo, err := gitrepo.Open(ctx, o.dir())
	if err != nil {
		return replay.Result{}, err
	}
	defer repo.Close()

	if o.Range == "" {
		if o.Range, err = repo.DefaultBranch(); err != nil {
			return replay.Result{}, usagef("found no default branch (origin/HEAD, main or master); name one with --range")
		}
		o.Last = cmp.Or(o.Last, defaultReplayed)
	}
	commits, err := replay.Commits(ctx, repo, o.Range, o.Last)
	if err != nil {
		return replay.Result{}, usagef("--range %s: %w", o.Range, err)
	}
	if len(commits) == 0 {
		return replay.Result{}, fmt.Errorf("%s has no commit with a parent to replay; in a shallow clone, run `git fetch --unshallow`", o.Range)
	}
	return replay.History(ctx, repo, commits, policies)
}

func (o PolicyReplayOptions) otherPolicy(ctx context.Context) (*policy.Policy, error) {
	switch o.Against {
	case "":
		return nil, nil
	case "builtin":
		return policy.Builtin(), nil
	}
	// A revision comes first: a branch is easily named like a directory, and "./name" still picks that.
	if repo, err := gitrepo.Open(ctx, o.dir()); err == nil {
		defer repo.Close()
		if commit, err := repo.Resolve(o.Against); err == nil {
			overlay := policy.In(repo.Tree(commit))
			overlay.Name = o.Against + ":" + overlay.Name
			return policy.Load(overlay)
		}
	}
	if requireDir("", o.Against) != nil {
		return nil, usagef("--against %s: it is not \"builtin\", a revision or a directory", o.Against)
	}
	return policy.Load(policy.At(o.Against))
}
