package lifecycle

import (
	"slices"
	"strings"
)

// Claim is the message of the commit that reserves a family for one candidate, in upstream's format.
type Claim struct {
	Candidates []ClaimedCandidate `json:"candidates"`
	RunID      int64              `json:"run-id"`
	// Own is absent from the claims of upstream's planner.
	Own *OwnClaim `json:"klaud-policy,omitempty"`
}

// ClaimedCandidate is the candidate that a claim is for.
type ClaimedCandidate struct {
	Base string `json:"base"`
	// Family is "FILE:KEY,KEY".
	Family string `json:"family"`
	ID     string `json:"id"`
}

// OwnClaim is what lets a start that crashed recognise its own claim.
type OwnClaim struct {
	Version int    `json:"version"`
	Image   string `json:"image"`
	// After is the branch's newest pull request when the claim was made. Any later one belongs to this claim.
	After int `json:"after"`
}

// Covers reports whether the claim is on any of some configs.
func (c Claim) Covers(keys []string) bool {
	return slices.ContainsFunc(c.Candidates, func(candidate ClaimedCandidate) bool {
		_, claimed, _ := strings.Cut(candidate.Family, ":")
		return slices.ContainsFunc(strings.Split(claimed, ","), func(key string) bool { return slices.Contains(keys, key) })
	})
}

// ClaimPrefix starts the name of each claim that we write. It is never below upstream's prefix,
// whatever the settings say: one claim there that upstream cannot parse stops it for every family.
func (s Settings) ClaimPrefix() string {
	if strings.HasPrefix(s.Branches.Claim, s.Branches.UpstreamClaim) {
		return s.Branches.OwnClaim
	}
	return s.Branches.Claim
}

// ClaimPrefixes lists where claims can be, ours first. The first release wrote at Branches.Claim, wherever that was.
func (s Settings) ClaimPrefixes() []string {
	prefixes := []string{s.ClaimPrefix()}
	for _, prefix := range []string{s.Branches.Claim, s.Branches.UpstreamClaim} {
		if !slices.Contains(prefixes, prefix) {
			prefixes = append(prefixes, prefix)
		}
	}
	return prefixes
}
