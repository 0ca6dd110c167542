package observe

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
	"github.com/klaud-policy/klaud-policy/engine/internal/site"
)

// MergeBase returns the commit of main that head has last merged or left.
func (o *Observer) MergeBase(ctx context.Context, main, head string) (string, error) {
	return family.Cached(o.Index, func() (string, error) { return o.Repo.MergeBase(ctx, main, head) }, "merge-base", main, head)
}

// Merge returns what merging main into head gives.
func (o *Observer) Merge(ctx context.Context, head, main string) (gitrepo.Merge, error) {
	return family.Cached(o.Index, func() (gitrepo.Merge, error) { return o.Repo.MergeTree(ctx, head, main) }, "merge", head, main)
}

func (o *Observer) readCommits(ctx context.Context, seen *Observation) error {
	span := seen.Main + ".." + seen.Pull.Head.SHA
	listing, err := family.Cached(o.Index, func() (string, error) {
		return o.Repo.Git(ctx, "rev-list", "--first-parent", "--reverse", "--timestamp", "--end-of-options", span)
	}, "commits", span)
	if err != nil {
		return err
	}
	for line := range strings.Lines(listing) {
		stamp, sha, _ := strings.Cut(strings.TrimSpace(line), " ")
		seconds, _ := strconv.ParseInt(stamp, 10, 64) // git prints a number
		commit, err := o.describeCommit(ctx, seen, sha)
		if err != nil {
			return err
		}
		seen.Snapshot.Commits = append(seen.Snapshot.Commits, commit)
		seen.commitTimes = append(seen.commitTimes, time.Unix(seconds, 0))
	}
	return nil
}

func (o *Observer) describeCommit(ctx context.Context, seen *Observation, sha string) (snapshot.Commit, error) {
	commit, err := o.Repo.ReadCommit(sha)
	if err != nil {
		return snapshot.Commit{}, err
	}
	name, _, _ := strings.Cut(commit.Committer, " <")
	described := snapshot.Commit{SHA: sha, Committer: name, Subject: o.Prose.Mask(commit.Subject()), Action: site.ActionIn(commit.Message)}
	byBot := name == o.Settings.Bot || slices.Contains(o.Settings.OtherCommitters, name)
	if described.Action == "" && byBot && seen.Snapshot.Candidate.Upstream {
		if described.Action, err = o.inferAction(ctx, seen, commit); err != nil {
			return described, err
		}
	}
	if len(commit.Parents) > 1 {
		described.ChangesInputs, err = o.Index.Differs(commit.Parents[0], sha, seen.Snapshot.Candidate.Keys)
	}
	return described, err
}

// inferAction names the action behind a commit of upstream's bot, which leaves no trailer.
func (o *Observer) inferAction(ctx context.Context, seen *Observation, commit gitrepo.Commit) (string, error) {
	switch {
	case len(seen.Snapshot.Commits) == 0:
		return "start", nil
	case len(commit.Parents) > 1:
		return "sync", nil
	}
	recipes, err := o.Index.Recipes(seen.Main)
	if err != nil {
		return "", err
	}
	changes, err := o.Repo.Diff(ctx, commit.Parents[0], commit.ID)
	if len(changes) == 1 && changes[0].Path == recipes.Project.ChangelogPath() {
		return "changelog", err
	}
	return "repair", err
}
