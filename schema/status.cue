package schema

#Settings: status!: {
	// A candidate is shown for this many days after it ended.
	ended_days!: int & >=0
	// The plan's reasons for skipping a family that do not make it count as stale.
	not_stale!: [...string]
	// The label of the status issue, by which it is found again after it has been closed.
	issue!: label!: string & =~"^[^,]+$"
}

#ReportData: {
	status: #StatusData
	"status-text": {
		#StatusData
		repository: string
		time:       string
	}
}

// #StatusData is what the templates of a status read. Each list has the `items` that are shown,
// the `count` of all, and how many `more` there are. The sentences in it are quoted.
#StatusData: {
	at_work:     int
	max_at_work: int
	// The sum over all candidates.
	gpu_hours: string
	open: {items: [...#StatusCandidate], count: int, more: int}
	ended: {items: [...#StatusCandidate], count: int, more: int}
	next: {items: [...#StatusFamily], count: int, more: int}
	stale: {items: [...#StatusFamily], count: int, more: int}
	shared_causes: {items: [...string], count: int, more: int}
	holds: {items: [...string], count: int, more: int}
	unknown: {items: [...string], count: int, more: int}
}

// #StatusCandidate is a candidate in a status.
#StatusCandidate: {
	number:   int
	url:      string
	upstream: bool
	// The first config key, quoted, and how many others there are.
	key:       string
	more_keys: int
	// The new image's tag, quoted.
	tag:     string
	stage:   string
	outcome: string
	// The day on which it ended.
	ended: string
	// Each is what was used and, where it is known, the limit after a slash.
	repairs:   string
	retries:   string
	gpu_hours: string
	// What it waits for, or why it ended. Quoted.
	waits_for: string
}

// #StatusFamily is a family that is picked or skipped.
#StatusFamily: {
	key:       string
	more_keys: int
	tag:       string
	// The age of its published results in days.
	days: string
	// Quoted.
	reason: string
}
