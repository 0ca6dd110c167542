package observe

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/ledger"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/lifecycle"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

// OpenCandidate is an open pull request of the bot's.
type OpenCandidate struct {
	Number int    `json:"number"`
	URL    string `json:"url"`
}

// ReadOtherCandidates reads the claims, branches and pull requests that hold any of the configs. Those of this
// very start, from a run that was cut short, go into the opening instead. It can be repeated.
func (s *Start) ReadOtherCandidates(ctx context.Context) error {
	if s.Opening.Commit == "" {
		return fmt.Errorf("the image cannot be changed: %s", s.Input.Problem) // The rule start/unfit is off.
	}
	s.Input.Pulls, s.Input.Branches, s.Opening.Written = nil, nil, lifecycle.Written{}
	if err := s.readClaims(ctx); err != nil {
		return err
	}
	if err := s.readOpenPulls(ctx); err != nil {
		return err
	}
	return s.readBranch(ctx)
}

func (s *Start) readClaims(ctx context.Context) error {
	o := &s.Opening
	claims, err := s.claims(ctx)
	if err != nil {
		return err
	}
	earlier, err := s.claimedPulls(ctx, lifecycle.Claim{Candidates: []lifecycle.ClaimedCandidate{o.Candidate}})
	if err != nil {
		return err
	}
	if len(earlier) > 0 {
		o.After = earlier[0].Number
	}
	// Like upstream, we also respect the claim of a family that is just one of the configs.
	hashes := []string{family.Hash(o.Candidate.Family)}
	for _, key := range o.Keys {
		hashes = append(hashes, family.Hash(o.File+":"+key))
	}
	for _, held := range claims {
		same := held.Own != nil && held.Own.Image == o.Image && len(held.Candidates) == 1 && held.Candidates[0].ID == o.Candidate.ID
		switch {
		case same && (o.After <= held.Own.After || earlier[0].Open):
			o.Written.ClaimBranch, o.Written.Claim = held.branch.Name, held.branch.SHA
		case slices.Contains(hashes, held.familyHash) || held.Covers(o.Keys):
			s.Input.Branches = append(s.Input.Branches, held.branch.Name)
		}
	}
	s.Input.Resumed = o.Written.Claim != ""
	return nil
}

func (s *Start) readOpenPulls(ctx context.Context) error {
	open, err := s.GitHub.Pulls(ctx, githubapi.PullFilter{})
	if err != nil {
		return err
	}
	for _, pull := range open {
		if overlaps, err := s.overlaps(ctx, pull); err != nil {
			return err
		} else if !overlaps {
			continue
		}
		comments, err := s.GitHub.Comments(ctx, pull.Number)
		if err != nil {
			return err
		}
		if _, started, err := ledger.Find(comments, s.Settings.Bot); started || err != nil || !s.Input.Resumed || pull.Head.Branch != s.Opening.Branch {
			s.Input.Pulls = append(s.Input.Pulls, OpenCandidate{pull.Number, pull.URL})
		} else {
			s.Opening.Written.Pull, s.Opening.Written.URL = pull.Number, pull.URL
		}
	}
	return nil
}

// overlaps reports whether a pull request is the bot's candidate for this family, or for another that shares a config.
func (s *Start) overlaps(ctx context.Context, pull githubapi.Pull) (bool, error) {
	id := s.UpstreamID(pull)
	if id == "" || pull.FromFork() {
		return false, nil
	}
	if family.HashIn(id) == family.HashIn(s.Opening.Candidate.ID) {
		return true, nil
	}
	if err := s.Fetch(ctx, pull.Head.SHA); err != nil {
		return false, err
	}
	base, err := s.Index.MergeBase(ctx, s.Opening.Candidate.Base, pull.Head.SHA)
	if err != nil {
		return false, err
	}
	bumped, err := s.Index.Bumped(base, pull.Head.SHA)
	if errors.Is(err, family.ErrUnfit) {
		return false, nil
	}
	return slices.ContainsFunc(bumped, func(key string) bool { return slices.Contains(s.Opening.Keys, key) }), err
}

func (s *Start) readBranch(ctx context.Context) error {
	tip, err := s.Tip(ctx, s.Opening.Branch)
	switch {
	case tip == nil || err != nil:
	case s.Input.Resumed && lifecycle.ActionIn(tip.Message) == "start":
		s.Opening.Written.Commit = tip.ID
	default:
		s.Input.Branches = append(s.Input.Branches, s.Opening.Branch)
	}
	return err
}
