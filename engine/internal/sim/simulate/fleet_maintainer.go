package simulate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/githubsim"
)

// reject has the maintainer close a pull request, and the engine clean up.
func (w *fleetWorld) reject(pick *Pick, why string) {
	w.github.As(maintainer).Close(pick.Pull)
	pick.Closed, pick.Rejected = w.now, true
	w.note(maintainer, "close", fmt.Sprintf("#%d %s", pick.Pull, why))
	w.wake(pick, w.now.Add(noticeTakes))
}

// merge has the maintainer squash a ready pull request into main, after which the dashboard shows its results.
func (w *fleetWorld) merge(ctx context.Context, pick *Pick) error {
	pull, err := w.bot.Observer.GitHub.Pull(ctx, pick.Pull)
	if err != nil {
		return err
	}
	files, err := w.squash(ctx, pull.Head.SHA)
	if errors.Is(err, errConflict) {
		w.reject(pick, err.Error())
		return nil
	} else if err != nil {
		return err
	}
	w.github.As(maintainer).Merge(pick.Pull)
	w.github.As(maintainer).Push(githubsim.Commit{Branch: mainBranch, Message: fmt.Sprintf("%s (#%d)", pull.Title, pick.Pull), Files: files})
	// The repository deletes the branches of merged pull requests.
	if err := w.moveBranch(ctx, pull.Head.Branch, "", pull.Head.SHA); err != nil {
		return err
	}
	pick.Outcome, pick.Closed, pick.family.published = merged, w.now, w.now
	w.note(maintainer, "merge", fmt.Sprintf("#%d", pick.Pull))
	return w.publish(ctx, pick.Keys, w.now)
}

var errConflict = errors.New("it conflicts with main outside the changelog")

// squash returns the files that merging a head changes on main. As upstream's merge helper does, it puts the new entry last.
func (w *fleetWorld) squash(ctx context.Context, head string) (map[string]string, error) {
	main, err := w.origin.Resolve(mainBranch)
	if err != nil {
		return nil, err
	}
	base, errBase := w.index.MergeBase(ctx, main, head)
	merge, errMerge := w.index.Merge(ctx, head, main)
	recipes, err := w.index.Recipes(main)
	if err := errors.Join(errBase, errMerge, err); err != nil {
		return nil, err
	}
	changelog := recipes.Project.ChangelogPath()
	if slices.ContainsFunc(merge.Conflicts, func(file string) bool { return file != changelog }) {
		return nil, errConflict
	}
	changes, err := w.origin.Diff(ctx, base, head)
	read := func(revision, file string) []byte {
		text, failure := w.origin.Tree(revision).Read(file)
		err = errors.Join(err, failure)
		return text
	}
	files := map[string]string{}
	for _, change := range changes {
		if files[change.Path] = string(read(merge.Tree, change.Path)); change.Path == changelog {
			files[changelog] = string(read(main, changelog)) + string(bytes.TrimPrefix(read(head, changelog), read(base, changelog)))
		}
	}
	return files, err
}
