package snapshot

import "time"

// JobFailure is a failed job of some candidate, with where it ran. schema/job_failure.cue documents the fields.
type JobFailure struct {
	Pull      int       `json:"pull"`
	Run       int64     `json:"run"`
	Attempt   int       `json:"attempt"`
	Class     string    `json:"class"`
	Confident bool      `json:"confident"`
	Signature string    `json:"signature"`
	Runner    string    `json:"runner"`
	Cluster   string    `json:"cluster"`
	Time      time.Time `json:"time"`
}
