package observe

import (
	"context"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

func (o *Observer) readCommits(ctx context.Context, seen *Observation) error {
	commits, err := o.Sweeps.BranchCommits(ctx, seen.Main, seen.Pull.Head.SHA)
	if err != nil {
		return err
	}
	for _, listed := range commits {
		commit, err := o.describeCommit(ctx, seen, listed.SHA)
		if err != nil {
			return err
		}
		seen.Snapshot.Commits = append(seen.Snapshot.Commits, commit)
		seen.commitTimes = append(seen.commitTimes, listed.Time)
	}
	return nil
}

func (o *Observer) describeCommit(ctx context.Context, seen *Observation, sha string) (snapshot.Commit, error) {
	commit, err := o.Repo.ReadCommit(sha)
	if err != nil {
		return snapshot.Commit{}, err
	}
	name, _, _ := strings.Cut(commit.Committer, " <")
	described := snapshot.Commit{SHA: sha, Committer: name, Subject: o.Mask(commit.Subject()), Action: lifecycle.ActionIn(commit.Message)}
	byBot := name == o.Settings.Bot || slices.Contains(o.Settings.OtherCommitters, name)
	if described.Action == "" && byBot && seen.Snapshot.Candidate.Upstream {
		if described.Action, err = o.inferAction(ctx, seen, commit); err != nil {
			return described, err
		}
	}
	if len(commit.Parents) > 1 {
		survives, err := o.Sweeps.Survives(ctx, seen.Main, sha, seen.Snapshot.Candidate.Keys)
		described.ChangesInputs = !survives
		return described, err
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
