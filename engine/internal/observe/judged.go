package observe

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

const (
	judgedKind = "judged"
	// maxJudgedBytes leaves half of a comment for its text. A run of 200 jobs takes about a quarter of it.
	maxJudgedBytes = 30_000
)

// judged is the record that spares a later process the jobs and logs of the runs that have ended.
type judged struct {
	// Reader is a digest of the signatures and settings that the logs were read with.
	Reader string      `json:"reader"`
	Runs   []*endedRun `json:"runs"`
}

// endedRun is what has been read about a run as of an attempt that has ended.
type endedRun struct {
	ID      int64 `json:"id"`
	Attempt int   `json:"attempt"`
	// Updated is when GitHub last changed the run. A kept record holds only while that is the same.
	Updated time.Time `json:"updated,omitzero"`
	// Jobs are those of all attempts. They are nil in the record of a run that was too large to keep.
	Jobs []githubapi.Job `json:"jobs"`
	// TimedOut says, for each cancelled job that was asked about, whether it ran out of time.
	TimedOut map[int64]bool `json:"timed_out,omitempty"`
	// Failures holds nil for a job whose log is gone.
	Failures map[int64]*snapshot.Failure `json:"failures,omitempty"`
	// Unknown names what was not read, as texts under lifecycle.unknown.
	Unknown []string `json:"unknown,omitempty"`

	// candidateJobs are those of all of the candidate's ended runs, newest run first.
	candidateJobs []githubapi.Job
}

// endedJobs lists the jobs of every attempt of a run that has ended.
func (o *Observer) endedJobs(ctx context.Context, run snapshot.Run) (_ []githubapi.Job, err error) {
	ended := o.endedRun(run.ID, run.Attempt)
	if ended.Jobs == nil {
		ended.Jobs, err = o.GitHub.Jobs(ctx, run.ID)
	}
	return ended.Jobs, err
}

func (o *Observer) endedRun(id int64, attempt int) *endedRun {
	if o.ended == nil {
		o.ended = map[attemptID]*endedRun{}
	}
	key := attemptID{id, attempt}
	if o.ended[key] == nil {
		o.ended[key] = &endedRun{ID: id, Attempt: attempt}
	}
	return o.ended[key]
}

// readKeptRuns takes over what the bot's comments have kept, and returns the attempts that they cover.
func (o *Observer) readKeptRuns(seen *Observation) (kept []attemptID) {
	reader := o.readerDigest()
	for _, comment := range slices.Backward(seen.Comments) {
		if !strings.EqualFold(comment.Author, o.Settings.Bot) {
			continue
		}
		found, ok := record.DecodePacked[judged](judgedKind, comment.Body)
		if !ok || found.Reader != reader || slices.Contains(found.Runs, nil) {
			continue
		}
		for _, run := range found.Runs {
			if !run.Updated.Equal(seen.Runs[run.ID].UpdatedAt) {
				continue
			}
			kept = append(kept, attemptID{run.ID, run.Attempt})
			if known := o.endedRun(run.ID, run.Attempt); known.Jobs == nil {
				*known = *run
			}
		}
	}
	return kept
}

// judgedRecord packs the pull request's ended runs, as many of the newest as fit.
func (o *Observer) judgedRecord(seen *Observation) (line string) {
	kept := judged{Reader: o.readerDigest()}
	for _, run := range slices.Backward(seen.Snapshot.Runs) {
		if seen.Runs[run.ID].Live() {
			continue
		}
		whole, named := o.endedRun(run.ID, run.Attempt), &endedRun{ID: run.ID, Attempt: run.Attempt}
		whole.Updated, named.Updated = seen.Runs[run.ID].UpdatedAt, seen.Runs[run.ID].UpdatedAt
		choices := []*endedRun{whole, named}
		// The list of jobs can lag behind the run's end.
		if slices.ContainsFunc(whole.Jobs, func(job githubapi.Job) bool { return job.Conclusion == "" }) {
			choices = choices[1:]
		}
		for _, choice := range choices {
			longer := judged{kept.Reader, append(slices.Clip(kept.Runs), choice)}
			packed, err := record.EncodePacked(judgedKind, longer)
			if err == nil && len(packed) <= maxJudgedBytes {
				kept, line = longer, packed
				break
			}
		}
	}
	return line
}

// readerDigest changes with whatever decides which lines of a log are matched. Rego is not part of
// it, because each decision picks the cause from the matches anew.
func (o *Observer) readerDigest() string {
	digest := sha256.New()
	for _, file := range o.Policy.Files("classify") {
		if path.Ext(file.Path) == ".yaml" {
			digest.Write(file.Data)
		}
	}
	settings, _ := json.Marshal(o.limits) //nolint:errchkjson // They were read from JSON.
	fmt.Fprintln(digest, string(settings), o.Settings.Artifacts, o.Settings.TimeoutAnnotation)
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}
