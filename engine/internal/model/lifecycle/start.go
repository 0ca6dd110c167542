package lifecycle

// Opening is all that start writes for a new candidate.
type Opening struct {
	// Candidate is what the claim names. Its Base is the tip of BaseBranch.
	Candidate ClaimedCandidate
	File      string
	Keys      []string
	Image     string
	// Parent is the workflow run that asks, or 0.
	Parent int64
	// After is the newest pull request that Branch has had, or 0.
	After int

	BaseBranch, Branch string
	// Commit changes the image, in Files.
	Commit string
	Files  []string

	Title, Body  string
	BaselineHash string

	Written Written
}

// Written is what exists of an opening on GitHub. A start that was cut short leaves a part of it.
type Written struct {
	// Claim is the commit at ClaimBranch.
	ClaimBranch, Claim string
	// Commit is the tip of the candidate's branch.
	Commit string
	Pull   int
	URL    string
}
