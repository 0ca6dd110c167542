package proposed

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/flow/check"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// InForce returns the policy that judges a change: that of the base branch's tip. If that does not load or fails when
// it runs, a change that edits only the overlay gets the newest earlier one that works, and Review then sees whether it is a fix.
func InForce(ctx context.Context, commits change.Commits) (*policy.Policy, error) {
	current, err := read(commits.Repo.Tree(commits.Base))
	if err != nil {
		return nil, err
	}
	p, broken := current.load(policy.Builtin())
	if broken == nil && !mayEdit(commits, current) {
		return p, nil
	}
	subject, err := commits.Subject(ctx)
	if err != nil {
		return nil, err
	}
	onlyOverlay := len(subject.Files) > 0 && !slices.ContainsFunc(subject.Files, func(file gitrepo.FileChange) bool { return !inOverlay(file.Path) })
	if broken == nil && onlyOverlay {
		broken = failure(ctx, commits, p)
	}
	switch {
	case broken == nil:
		return p, nil
	case !onlyOverlay:
		return nil, brokenBase(broken)
	}
	return newestThatWorks(ctx, commits, broken)
}

// mayEdit tells whether the base branch has an overlay that differs from the head's. Most changes stop here.
func mayEdit(commits change.Commits, current overlay) bool {
	if len(current.files) == 0 {
		return false
	}
	proposed, err := read(headOf(commits))
	return err == nil && !proposed.same(current)
}

// failure returns why a policy cannot judge a change that the built-in policy can judge, or nil.
func failure(ctx context.Context, commits change.Commits, p *policy.Policy) error {
	_, err := check.Run(ctx, commits, p)
	if err == nil {
		return nil
	}
	if _, anyway := check.Run(ctx, commits, policy.Builtin()); anyway != nil {
		return nil //nolint:nilerr // The overlay is not the cause, and the check itself will say what is.
	}
	return err
}

// newestThatWorks goes back through the commits of the base branch that edited the overlay, and tries the one before each.
func newestThatWorks(ctx context.Context, commits change.Commits, broken error) (*policy.Policy, error) {
	repo := commits.Repo
	edits, err := repo.Git(ctx, "rev-list", "--first-parent", "--end-of-options", commits.Base, "--", policy.OverlayDir)
	if err != nil {
		return nil, err
	}
	oldest := commits.Base
	for edit := range strings.FieldsSeq(edits) {
		parent, err := repo.Git(ctx, "rev-list", "--first-parent", "--skip=1", "--max-count=1", edit)
		if err != nil {
			return nil, err
		}
		if oldest = edit; parent == "" {
			break
		}
		earlier, err := read(repo.Tree(parent))
		if err != nil {
			return nil, err
		}
		if p, err := policy.LoadEarlier(earlier.files, parent); err == nil && earlier.unread == nil && failure(ctx, commits, p) == nil {
			return p, nil
		}
	}
	if repo.Shallow() {
		return nil, explained(broken, "policy.base.shallow")
	}
	// The overlay was broken from the first commit on, which leaves the built-in policy.
	return policy.LoadEarlier(nil, oldest)
}

func brokenBase(broken error) error { return explained(broken, "policy.base.broken") }

// explained adds a line of advice in each language below the mistakes of an overlay that does not load.
func explained(broken error, text string) error {
	advice := policy.Builtin().Text(text, nil)
	return fmt.Errorf("%w\n%s\n%s", broken, advice.En, advice.Zh)
}
