// Package proposed vets the overlay that a change proposes. The overlay is somebody else's code, so
// this process only reads its bytes: a child process parses and evaluates it.
package proposed

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/change"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// category holds the rules that turn problems into findings.
const category = "policy"

// overlay is the overlay of one tree, as far as it can be read.
type overlay struct {
	tree     tree.Tree
	files    []policy.File
	mistakes []policy.Mistake
}

// Review returns the findings on the overlay as it would be once a change is merged. p is the policy in force.
// There are none, and no process is started, for a change that leaves the overlay alone.
func Review(ctx context.Context, commits change.Commits, p *policy.Policy) ([]report.Finding, error) {
	current, proposed, err := overlays(ctx, commits)
	if err != nil || proposed.same(current) {
		return nil, err
	}
	problems := problemsOf(stageLoad, proposed.mistakes)
	if len(problems) == 0 && len(proposed.files) > 0 { // Removing the overlay leaves the built-in policy.
		if problems, err = try(ctx, current, proposed, p); err != nil {
			return nil, fmt.Errorf("trying the proposed %s: %w", policy.OverlayDir, err)
		}
	}
	if len(problems) == 0 {
		return nil, nil
	}
	findings, err := p.Findings(ctx, input{Problems: problems[:min(len(problems), maxProblems)]}, category)
	for i, finding := range findings {
		findings[i].Source = proposed.line(finding.File, finding.Line)
	}
	return findings, err
}

// overlays returns the overlay at the base's tip and after the merge. It compares contents and
// not the change's paths, since a link in the overlay can lead to a file elsewhere in the repository.
func overlays(ctx context.Context, commits change.Commits) (current, proposed overlay, err error) {
	repo := commits.Repo
	head := repo.Tree(commits.Head)
	if commits.Head == "" {
		head = tree.Dir(repo.Root)
	}
	if current, err = read(repo.Tree(commits.Base)); err != nil {
		return current, proposed, err
	}
	if proposed, err = read(head); err != nil || proposed.same(current) {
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
	o := overlay{tree: repository, files: files, mistakes: policy.Mistakes(err)}
	if len(o.mistakes) > 0 && o.mistakes[0].File == "" {
		return o, err
	}
	return o, nil
}

func (o overlay) same(other overlay) bool {
	return slices.Equal(o.mistakes, other.mistakes) && slices.EqualFunc(o.files, other.files, sameFile)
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
