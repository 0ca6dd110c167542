package act

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/edit"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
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
func (app *application) commit(ctx context.Context, step decision.Step) error {
	pull := app.snapshot.Pull
	f, err := app.Index.Family(pull.Head, app.snapshot.Candidate.Keys)
	if err != nil {
		return err
	}
	commit := gitrepo.NewCommit{Parents: []string{pull.Head}, Message: lifecycle.CommitMessage(step.Message, app.decision.Action)}
	switch {
	case step.Merge != "" && step.Entry != nil, len(step.Knobs) > 0 && (step.Merge != "" || step.Entry != nil):
		err = unfit(errors.New("a commit takes only one of merge, entry and knobs"))
	case step.Merge != "":
		commit.Parents = append(commit.Parents, step.Merge)
		commit.Tree, commit.Files, err = app.merge(ctx, f, step)
	case step.Entry != nil:
		commit.Files, err = app.appendEntry(ctx, f, *step.Entry)
	default:
		commit.Files, err = moveKnobs(f, step.Knobs)
	}
	if err != nil {
		return err
	}
	sha, err := app.Commit(ctx, app.Settings.Bot, commit)
	if err != nil {
		return err
	}
	if err := app.check(ctx, sha); err != nil {
		return err
	}
	err = app.write(ctx, func() error { return app.Push(ctx, pull.Branch, sha, pull.Head) })
	if errors.Is(err, gitrepo.ErrLeaseLost) {
		return ErrMoved
	}
	return err
}

// check keeps the bot from pushing a commit that check would block.
func (app *application) check(ctx context.Context, sha string) error {
	if app.snapshot.Evidence == nil {
		return unfit(errors.New("the snapshot does not say where the base branch is"))
	}
	pull, err := app.GitHub.Pull(ctx, app.snapshot.Pull.Number)
	if err != nil {
		return err
	}
	found, err := app.Errors(ctx, app.snapshot.Evidence.Main.SHA, sha, pull, app.snapshot.Waivers)
	if err != nil || len(found) == 0 {
		return err
	}
	return unfit(fmt.Errorf("it fails check: %s [%s]", found[0].Message, found[0].Rule))
}

func moveKnobs(f *family.Family, moves []decision.KnobMove) (tree.Files, error) {
	files, err := edit.MoveKnobs(f.Recipes, f.Keys, moves)
	if err == nil && len(files) == 0 {
		err = errors.New("it would change nothing")
	}
	return files, unfit(err)
}

func (app *application) appendEntry(ctx context.Context, f *family.Family, entry decision.Entry) (tree.Files, error) {
	if entry.Scenarios == nil {
		plan, err := app.Index.Plan(ctx, app.snapshot.Pull.Head, f.Keys)
		if err != nil {
			return nil, err
		}
		entry.Scenarios = plan.Scenarios
	}
	project := f.Recipes.Project
	file := project.ReadFile(project.ChangelogPath())
	return tree.Files{file.Path: changelog.Append(file.Raw, changelog.NewEntry{
		Keys: entry.Keys, Scenarios: entry.Scenarios, Description: []string{entry.Description}, Link: entry.Link,
	})}, nil
}

// merge returns the tree of a merge with main, and the changelog to lay over it: main's bytes, then our entries.
func (app *application) merge(ctx context.Context, f *family.Family, step decision.Step) (string, tree.Files, error) {
	head, main, path := app.snapshot.Pull.Head, step.Merge, f.Recipes.Project.ChangelogPath()
	merged, err := app.Index.Merge(ctx, head, main)
	if err != nil {
		return "", nil, err
	}
	if i := slices.IndexFunc(merged.Conflicts, func(file string) bool { return file != path }); i >= 0 {
		return "", nil, unfit(fmt.Errorf("%s conflicts with main", merged.Conflicts[i]))
	}
	base, err := app.Index.MergeBase(ctx, main, head)
	if err != nil {
		return "", nil, err
	}
	var versions [3][]byte
	for i, commit := range []string{main, base, head} {
		if versions[i], err = tree.ReadOptional(app.Repo.Tree(commit), path); err != nil {
			return "", nil, err
		}
	}
	if slices.Equal(versions[1], versions[2]) {
		return merged.Tree, nil, nil
	}
	// The steps of older policies have no link.
	link := cmp.Or(step.Link, f.Recipes.Project.PullURL(app.snapshot.Pull.Number))
	text, err := changelog.Reapply(versions[0], versions[1], versions[2], link)
	return merged.Tree, tree.Files{path: text}, unfit(err)
}
