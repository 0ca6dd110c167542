// Package proposed vets the overlay that a change proposes. The overlay is somebody else's code, so
// this process only reads its bytes: a child process parses and evaluates it.
package proposed

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// overlay is the overlay of one tree, as far as it can be read.
type overlay struct {
	tree  tree.Tree
	files []policy.File
	// unread joins the mistakes of the files that could not be read.
	unread error
}

// Review returns the findings on the overlay as it would be once a change is merged. p is the policy in force.
// No process is started for a change that leaves the overlay alone.
func Review(ctx context.Context, commits change.Commits, p *policy.Policy) ([]report.Finding, error) {
	current, proposed, err := overlays(ctx, commits)
	if err != nil {
		return nil, err
	}
	base, broken := current.load(p)
	if broken == nil && p.EarlierCommit() != "" {
		broken = failure(ctx, commits, base)
	}
	before := trial{problems: stages{}, tolerated: base.Tolerated(ctx), paths: base.Paths()}
	after := trial{problems: stages{}}
	untouched := proposed.same(current)
	switch {
	case untouched && broken == nil:
		after = before
	case untouched:
	case proposed.unread != nil:
		after.problems[stageLoad] = policy.Problems(proposed.unread)
	case len(proposed.files) > 0: // Removing the overlay leaves the built-in policy.
		if p.EarlierCommit() != "" {
			current.files = p.OverlayFiles() // A fix need not be verified where it equals what last worked.
		}
		if after, err = try(ctx, current, proposed, p); err != nil {
			return nil, fmt.Errorf("trying the proposed %s: %w", policy.OverlayDir, err)
		}
	}
	if commit := p.EarlierCommit(); commit != "" && broken != nil {
		first := policy.Problems(broken)[0]
		if untouched || slices.ContainsFunc(after.problems[stageLoad], func(left report.Problem) bool { return sameMistake(left, first) }) {
			return nil, brokenBase(broken)
		}
		text := "policy.base.earlier"
		if len(p.OverlayFiles()) == 0 {
			text = "policy.base.builtin"
		}
		after.problems[stageBase] = []report.Problem{{Message: p.Text(text, i18n.Values{"commit": commit, "mistake": first.Error()})}}
	}
	if err := compareTolerated(ctx, commits, before, after); err != nil {
		return nil, err
	}
	in := after.problems.input()
	if len(in.Problems) == 0 {
		return nil, nil
	}
	findings, err := p.Findings(ctx, in, p.CategoriesReading("overlay")...)
	for i, finding := range findings {
		findings[i].Source = proposed.line(finding.File, finding.Line)
	}
	return findings, err
}

// load returns the policy of a base branch's overlay, which is usually the one in force.
// If it does not load, the one in force comes with the error.
func (o overlay) load(inForce *policy.Policy) (*policy.Policy, error) {
	if o.unread != nil {
		return inForce, o.unread
	}
	if slices.EqualFunc(o.files, inForce.OverlayFiles(), sameFile) {
		return inForce, nil
	}
	p, err := policy.LoadFiles(o.files)
	if err != nil {
		return inForce, err
	}
	return p, nil
}

// compareTolerated adds the tolerated mistakes to the problems after the merge, as new or as inherited.
func compareTolerated(ctx context.Context, commits change.Commits, before, after trial) error {
	after.problems.addTolerated(before.tolerated, after.tolerated)
	if len(after.paths.Named) == 0 {
		return nil
	}
	mergeBase, err := commits.MergeBase(ctx)
	if err != nil {
		return err
	}
	merged := mergedNames{base: commits.Repo.Tree(commits.Base), ancestor: commits.Repo.Tree(mergeBase), head: headOf(commits)}
	missingBefore, errBefore := before.paths.Missing(merged.base)
	missingAfter, errAfter := after.paths.Missing(merged)
	after.problems.addTolerated(missingBefore, missingAfter)
	return errors.Join(errBefore, errAfter)
}

func headOf(commits change.Commits) tree.Tree {
	if commits.Head == "" {
		return commits.Repo.WorkingTree()
	}
	return commits.Repo.Tree(commits.Head)
}

// overlays returns the overlay at the base's tip and after the merge. It compares contents and
// not the change's paths, since a link in the overlay can lead to a file elsewhere in the repository.
func overlays(ctx context.Context, commits change.Commits) (current, proposed overlay, err error) {
	repo := commits.Repo
	if current, err = read(repo.Tree(commits.Base)); err != nil {
		return current, proposed, err
	}
	if proposed, err = read(headOf(commits)); err != nil || proposed.same(current) {
		return current, proposed, err
	}
	mergeBase, err := commits.MergeBase(ctx)
	if err != nil {
		return current, proposed, err
	}
	before, err := read(repo.Tree(mergeBase))
	switch {
	case err != nil, before.same(proposed): // The change is only behind.
		return current, current, err
	case before.same(current), commits.Head == "":
		return current, proposed, nil
	}
	// Both sides edit the overlay. With a conflict in it, there is only the change's own to try.
	merge, err := repo.MergeTree(ctx, commits.Base, commits.Head)
	if err == nil && !slices.ContainsFunc(merge.Conflicts, inOverlay) {
		proposed, err = read(repo.Tree(merge.Tree))
	}
	return current, proposed, err
}

func inOverlay(name string) bool { return strings.HasPrefix(name+"/", policy.OverlayDir+"/") }

func read(repository tree.Tree) (overlay, error) {
	files, err := policy.In(repository).Read()
	if err != nil && policy.Problems(err)[0].File == "" {
		return overlay{}, err // The failure is not the overlay's.
	}
	return overlay{tree: repository, files: files, unread: err}, nil
}

func (o overlay) same(other overlay) bool {
	return fmt.Sprint(o.unread) == fmt.Sprint(other.unread) && slices.EqualFunc(o.files, other.files, sameFile)
}

func sameFile(a, b policy.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) }

func (o overlay) line(name string, number int) string {
	for _, file := range o.files {
		if file.Name == name {
			return inert.Shorten(textfile.Line(file.Data, number), maxDetail)
		}
	}
	return ""
}
