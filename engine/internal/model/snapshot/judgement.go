package snapshot

// Judgement is what keeps the jobs and causes of ended runs on the pull request, so that they are read once.
type Judgement struct {
	// Unsaved is true when no comment keeps the newest run that has ended.
	Unsaved bool `json:"unsaved,omitempty"`
	// Record is the hidden line for an attempt's comment. It only repeats the runs, so saved snapshots leave it out.
	Record string `json:"-"`
}
