package observe

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/family"
)

var jobConcurrency = regexp.MustCompile(`\bc(\d+)`)

func hasFailed(job snapshot.Job) bool {
	return job.Conclusion == "failure" || job.Conclusion == "timed_out" || job.TimedOut
}

// diagnose gives each failed job of a lost attempt its cause.
func (o *Observer) diagnose(ctx context.Context, run *snapshot.Run, all []githubapi.Job) error {
	for i := range run.Jobs {
		job := &run.Jobs[i]
		// A job that runs out of time is only cancelled, like a preempted one.
		if job.Conclusion == "cancelled" && job.Started && run.Conclusion == "cancelled" {
			notes, err := o.GitHub.Annotations(ctx, job.ID)
			if err != nil {
				return err
			}
			job.TimedOut = slices.ContainsFunc(notes, func(note githubapi.Annotation) bool {
				return strings.Contains(note.Message, o.Settings.TimeoutAnnotation)
			})
		}
		if !hasFailed(*job) {
			continue
		}
		var err error
		job.Failure, err = family.Cached(o.Index, func() (*snapshot.Failure, error) {
			failure, err := o.classify(ctx, run.ID, all[slices.IndexFunc(all, func(j githubapi.Job) bool { return j.ID == job.ID })])
			if gone(err) {
				return nil, nil
			}
			return failure, err
		}, fmt.Sprint("failure ", job.ID))
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *Observer) classify(ctx context.Context, runID int64, job githubapi.Job) (_ *snapshot.Failure, err error) {
	if o.signatures == nil {
		if o.signatures, err = classify.Load(o.Policy); err != nil {
			return nil, err
		}
	}
	log, err := o.GitHub.JobLog(ctx, job.ID)
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }()
	matches, err := o.signatures.Scan(ctx, classify.JobLog, "", log)
	if err != nil {
		return nil, err
	}
	cause, _, err := classify.Consult(ctx, o.Policy, matches, func() ([]classify.Match, error) { return o.scanArtifacts(ctx, runID, job) })
	if err != nil {
		return nil, err
	}
	return &snapshot.Failure{Class: cause.Class, Signature: cause.Signature, File: cause.File, Line: cause.Line, Excerpt: o.Mask(cause.Excerpt)}, nil
}

// scanArtifacts looks for a job's cause in its server logs and in the run's job events.
func (o *Observer) scanArtifacts(ctx context.Context, runID int64, job githubapi.Job) ([]classify.Match, error) {
	artifacts, err := o.GitHub.Artifacts(ctx, runID)
	if err != nil {
		return nil, err
	}
	var matches []classify.Match
	for _, artifact := range o.artifactsOf(job, artifacts) {
		found, err := o.scanArtifact(ctx, artifact, job)
		if err != nil && !gone(err) {
			return nil, err
		}
		matches = append(matches, found...)
	}
	return matches, nil
}

func (o *Observer) scanArtifact(ctx context.Context, artifact githubapi.Artifact, job githubapi.Job) ([]classify.Match, error) {
	body, err := o.GitHub.Download(ctx, artifact)
	if err != nil {
		return nil, err
	}
	defer func(body io.Closer) { _ = body.Close() }(body)
	if strings.Contains(artifact.Name, o.Settings.Artifacts.JobEvents) {
		return o.signatures.ScanEvents(ctx, artifact.Name, body, job.ID)
	}
	return o.signatures.Scan(ctx, classify.ServerLog, artifact.Name, body)
}

// artifactsOf picks the job events, and the job's server logs if only one upload can be they.
// GitHub does not say which job uploaded what, and another job's log would give a wrong cause.
func (o *Observer) artifactsOf(job githubapi.Job, artifacts []githubapi.Artifact) []githubapi.Artifact {
	var events, logs []githubapi.Artifact
	for _, artifact := range artifacts {
		switch {
		case artifact.Expired || artifact.CreatedAt.Before(job.StartedAt):
		case strings.Contains(artifact.Name, o.Settings.Artifacts.JobEvents):
			events = append(events, artifact)
		case strings.Contains(artifact.Name, o.Settings.Artifacts.ServerLogs) && !artifact.CreatedAt.After(job.CompletedAt):
			logs = append(logs, artifact)
		}
	}
	if conc := jobConcurrency.FindStringSubmatch(job.Name); conc != nil {
		ours := regexp.MustCompile(`conc` + conc[1] + `(\D|$)`)
		logs = slices.DeleteFunc(logs, func(a githubapi.Artifact) bool { return strings.Contains(a.Name, "conc") && !ours.MatchString(a.Name) })
	}
	if len(logs) > 1 {
		return events
	}
	return append(logs, events...)
}
