package lifecycle

// Claim is the message of the commit that reserves a family for one candidate, in upstream's format.
type Claim struct {
	Candidates []ClaimedCandidate `json:"candidates"`
	RunID      int64              `json:"run-id"`
	// Own is absent from the claims of upstream's planner.
	Own *OwnClaim `json:"klaud-policy,omitempty"`
}

// ClaimedCandidate is the candidate that a claim is for.
type ClaimedCandidate struct {
	Base   string `json:"base"`
	Family string `json:"family"`
	ID     string `json:"id"`
}

// OwnClaim is what lets a start that crashed know its claim again.
type OwnClaim struct {
	Version int    `json:"version"`
	Image   string `json:"image"`
	// After is the newest pull request that the branch had had, so that a later one is this claim's.
	After int `json:"after"`
}
