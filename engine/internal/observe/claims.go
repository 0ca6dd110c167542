package observe

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
)

// claim is a claim on a family, ours or upstream's.
type claim struct {
	// Claim is empty if the commit's message is no claim. The branch still holds its family.
	lifecycle.Claim
	branch     githubapi.Branch
	familyHash string
}

// claims reads every claim in the repository.
func (o *Observer) claims(ctx context.Context) ([]claim, error) {
	var claims []claim
	var commits []string
	for _, prefix := range o.Settings.ClaimPrefixes() {
		branches, err := o.GitHub.Branches(ctx, prefix)
		if err != nil {
			return nil, err
		}
		for _, branch := range branches {
			claims, commits = append(claims, claim{branch: branch, familyHash: strings.TrimPrefix(branch.Name, prefix)}), append(commits, branch.SHA)
		}
	}
	if err := o.Fetch(ctx, commits...); err != nil {
		return nil, err
	}
	for i, sha := range commits {
		commit, err := o.Repo.ReadCommit(sha)
		if err != nil {
			return nil, err
		}
		var message lifecycle.Claim
		if json.Unmarshal([]byte(commit.Message), &message) == nil {
			claims[i].Claim = message
		}
	}
	return claims, nil
}

// claimedPulls returns the pull requests that were opened under a claim, newest first.
func (o *Observer) claimedPulls(ctx context.Context, c lifecycle.Claim) ([]githubapi.Pull, error) {
	if len(c.Candidates) == 0 {
		return nil, nil
	}
	pulls, err := o.GitHub.Pulls(ctx, githubapi.PullFilter{State: "all", Branch: o.Settings.Branches.Candidate + c.Candidates[0].ID})
	return slices.DeleteFunc(pulls, func(pull githubapi.Pull) bool { return c.Own != nil && pull.Number <= c.Own.After }), err
}
