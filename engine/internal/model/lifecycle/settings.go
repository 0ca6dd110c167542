// Package lifecycle holds the lifecycle's settings, and the records that it keeps in commits.
package lifecycle

// Settings is the part of the lifecycle's settings that observing and acting need.
// schema/settings_lifecycle.cue and schema/settings_claims.cue document them.
type Settings struct {
	Bot             string   `json:"bot"`
	OtherCommitters []string `json:"other_committers"`
	LeaseMinutes    int      `json:"lease_minutes"`
	Labels          struct {
		Adopt   string `json:"adopt"`
		Abort   string `json:"abort"`
		Handoff string `json:"handoff"`
		Sweep   string `json:"sweep"`
	} `json:"labels"`
	Branches struct {
		Candidate     string   `json:"candidate"`
		Claim         string   `json:"claim"`
		OwnClaim      string   `json:"own_claim"`
		UpstreamClaim string   `json:"upstream_claim"`
		Lease         string   `json:"lease"`
		Legacy        []string `json:"legacy"`
	} `json:"branches"`
	Artifacts struct {
		ServerLogs string `json:"server_logs"`
		JobEvents  string `json:"job_events"`
	} `json:"artifacts"`
	UpstreamOutcomes map[string]struct {
		Action  string `json:"action"`
		Outcome string `json:"outcome"`
	} `json:"upstream_outcomes"`
	Commits struct {
		Start string `json:"start"`
	} `json:"commits"`
	HostedRunners     []string `json:"hosted_runners"`
	TimeoutAnnotation string   `json:"timeout_annotation"`
	SweepWorkflow     string   `json:"sweep_workflow"`
	Smoke             struct {
		Workflow  string `json:"workflow"`
		KeyPrefix string `json:"key_prefix"`
	} `json:"smoke"`
}
