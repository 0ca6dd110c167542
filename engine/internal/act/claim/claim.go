// Package claim reads and makes the commit that reserves a family for one candidate, in upstream's format.
package claim

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/client/gitrepo"
	"github.com/klaud-policy/klaud-policy/engine/internal/site"
)

// Claim is the message of the commit.
type Claim struct {
	Candidates []Candidate `json:"candidates"`
	RunID      int64       `json:"run-id"`
	// Own is absent from the claims of upstream's planner.
	Own *Own `json:"klaud-policy,omitempty"`
}

// Candidate is the candidate that a claim is for.
type Candidate struct {
	Base   string `json:"base"`
	Family string `json:"family"`
	ID     string `json:"id"`
}

// Own is what lets a start that crashed know its claim again.
type Own struct {
	Version int    `json:"version"`
	Image   string `json:"image"`
	// After is the newest pull request that the branch had had, so that a later one is this claim's.
	After int `json:"after"`
}

// At reads the claim in a commit. A message that is no claim gives an empty one, which is still someone else's.
func At(ctx context.Context, s *site.Site, sha string) (Claim, error) {
	if err := s.Have(ctx, sha); err != nil {
		return Claim{}, err
	}
	commit, err := s.Repo.ReadCommit(sha)
	var c Claim
	if json.Unmarshal([]byte(commit.Message), &c) != nil {
		return Claim{}, err
	}
	return c, err
}

// Store makes the claim's commit.
func (c Claim) Store(ctx context.Context, s *site.Site) (string, error) {
	message, err := json.Marshal(c)
	if err != nil {
		return "", err
	}
	return s.Commit(ctx, gitrepo.NewCommit{Message: string(message)})
}

// Pulls returns the pull requests that were opened under the claim, newest first.
func (c Claim) Pulls(ctx context.Context, s *site.Site) ([]githubapi.Pull, error) {
	if len(c.Candidates) == 0 {
		return nil, nil
	}
	pulls, err := s.Hub.Pulls(ctx, githubapi.PullFilter{State: "all", Branch: s.Settings.Branches.Candidate + c.Candidates[0].ID})
	return slices.DeleteFunc(pulls, func(pull githubapi.Pull) bool { return c.Own != nil && pull.Number <= c.Own.After }), err
}
