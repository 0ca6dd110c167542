package act

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/edit"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/site"
)

// errUnfit is our own refusal of something that cannot be made, or of a commit that fails check.
var errUnfit = errors.New("not fit to write")

func unfit(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", errUnfit, err)
}

// commit makes the step's commit on the head, checks it, and pushes it if the branch has not moved.
func (j job) commit(ctx context.Context, step decision.Step) error {
	pull := j.seen.Pull
	f, err := j.Site.Index.Family(pull.Head.SHA, j.seen.Snapshot.Candidate.Keys)
	if err != nil {
		return err
	}
	commit := gitrepo.NewCommit{Parents: []string{pull.Head.SHA}, Message: site.Message(step.Message, j.decision.Action)}
	switch {
	case step.Merge != "":
		commit.Parents = append(commit.Parents, step.Merge)
		commit.Tree, commit.Files, err = j.merge(ctx, f, step.Merge)
	case step.Entry != nil:
		commit.Files, err = j.appendEntry(ctx, f, *step.Entry)
	default:
		commit.Files, err = moveKnobs(f, step.Knobs)
	}
	if err != nil {
		return err
	}
	sha, err := j.Site.Commit(ctx, commit)
	if err != nil {
		return err
	}
	if err := j.check(ctx, sha); err != nil {
		return err
	}
	err = j.write(ctx, func() error { return j.Site.Push(ctx, pull.Head.Branch, sha, pull.Head.SHA) })
	if errors.Is(err, gitrepo.ErrLeaseLost) {
		return ErrMoved
	}
	return err
}

func (j job) check(ctx context.Context, sha string) error {
	findings, err := j.Site.Check(ctx, j.seen.Main, sha, j.seen.Pull)
	if err != nil {
		return err
	}
	if findings, err = decide.Waive(ctx, j.Site.Policy, j.seen.Snapshot.Waivers, findings); err != nil {
		return err
	}
	return unfit(site.FirstError(findings))
}

func moveKnobs(f *family.Family, moves []decision.KnobMove) (tree.Files, error) {
	files, err := edit.Knobs(f.Recipes, f.Keys, func(value float64) float64 {
		if i := slices.IndexFunc(moves, func(move decision.KnobMove) bool { return move.From == value }); i >= 0 {
			return moves[i].To
		}
		return value
	})
	if err == nil && len(files) == 0 {
		err = errors.New("it would change nothing")
	}
	return files, unfit(err)
}

func (j job) appendEntry(ctx context.Context, f *family.Family, entry decision.Entry) (tree.Files, error) {
	plan, err := j.Site.Index.Plan(ctx, j.seen.Pull.Head.SHA, f.Keys)
	if err != nil {
		return nil, err
	}
	project := f.Recipes.Project
	file := project.ReadFile(project.ChangelogPath())
	return tree.Files{file.Path: changelog.Append(file.Raw, changelog.NewEntry{
		Keys: entry.Keys, Scenarios: plan.Scenarios, Description: []string{entry.Description}, Link: project.PullURL(j.seen.Pull.Number),
	})}, nil
}

// merge returns the tree of a merge with main, and the changelog to lay over it: main's bytes, then our entries.
func (j job) merge(ctx context.Context, f *family.Family, main string) (string, tree.Files, error) {
	head, path := j.seen.Pull.Head.SHA, f.Recipes.Project.ChangelogPath()
	merged, err := j.Observer.Merge(ctx, head, main)
	if err != nil {
		return "", nil, err
	}
	if i := slices.IndexFunc(merged.Conflicts, func(file string) bool { return file != path }); i >= 0 {
		return "", nil, unfit(fmt.Errorf("%s conflicts with main", merged.Conflicts[i]))
	}
	base, err := j.Observer.MergeBase(ctx, main, head)
	if err != nil {
		return "", nil, err
	}
	var versions [3][]byte
	for i, commit := range []string{main, base, head} {
		if versions[i], err = tree.ReadOptional(j.Site.Repo.Tree(commit), path); err != nil {
			return "", nil, err
		}
	}
	if slices.Equal(versions[1], versions[2]) {
		return merged.Tree, nil, nil
	}
	text, err := changelog.Reapply(versions[0], versions[1], versions[2], f.Recipes.Project.PullURL(j.seen.Pull.Number))
	return merged.Tree, tree.Files{path: text}, unfit(err)
}
