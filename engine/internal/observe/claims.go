package observe

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
)

// Claim reads the claim in a commit. A message that is no claim gives an empty one, which is still someone else's.
func (o *Observer) Claim(ctx context.Context, sha string) (lifecycle.Claim, error) {
	if err := o.Fetch(ctx, sha); err != nil {
		return lifecycle.Claim{}, err
	}
	commit, err := o.Repo.ReadCommit(sha)
	var c lifecycle.Claim
	if json.Unmarshal([]byte(commit.Message), &c) != nil {
		return lifecycle.Claim{}, err
	}
	return c, err
}

// ClaimedPulls returns the pull requests that were opened under a claim, newest first.
func (o *Observer) ClaimedPulls(ctx context.Context, c lifecycle.Claim) ([]githubapi.Pull, error) {
	if len(c.Candidates) == 0 {
		return nil, nil
	}
	pulls, err := o.GitHub.Pulls(ctx, githubapi.PullFilter{State: "all", Branch: o.Settings.Branches.Candidate + c.Candidates[0].ID})
	return slices.DeleteFunc(pulls, func(pull githubapi.Pull) bool { return c.Own != nil && pull.Number <= c.Own.After }), err
}
