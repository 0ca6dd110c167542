package observe

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
)

const (
	// minServerLogs are read however many calls the list of artifacts has cost.
	minServerLogs = 2
	// maxEventsBytes bounds the job events, which are held in memory for all failed jobs.
	maxEventsBytes = 64 << 20
)

// What can remain unknown about an attempt's logs.
const (
	unreadLogs         = "unread-logs"
	unreadableArtifact = "unreadable-artifact"
)

// attemptLogs reads the logs of one lost attempt. What its failed jobs share is downloaded once.
type attemptLogs struct {
	*Observer
	run       *endedRun
	artifacts artifactList
	// scanner discounts what a passed job printed, once its logs have been learnt.
	scanner *classify.Signatures
	passed  passedLogs

	serverLogsRead int
	events         *jobEvents
}

// jobEvents is the run's artifact of that name. It is empty if there is none.
type jobEvents struct {
	githubapi.Artifact
	zip []byte
}

func (o *Observer) openLogs(run *endedRun, failed []githubapi.Job) (_ *attemptLogs, err error) {
	if o.signatures == nil {
		if o.signatures, err = classify.Load(o.Policy); err != nil {
			return nil, err
		}
	}
	l := &attemptLogs{Observer: o, run: run, artifacts: artifactList{github: o.GitHub, run: run.ID}, scanner: o.signatures}
	l.passed.job = o.passedJob(slices.Concat(run.Jobs, run.candidateJobs), failed)
	return l, nil
}

func (l *attemptLogs) note(unknown string) {
	if !slices.Contains(l.run.Unknown, unknown) {
		l.run.Unknown = append(l.run.Unknown, unknown)
	}
}

// optional lets the diagnosis go on without a file that is gone or damaged. A failed call still ends it.
func (l *attemptLogs) optional(ctx context.Context, err error) error {
	switch {
	case err == nil || gone(err):
		return nil
	case errors.Is(err, githubapi.ErrUnobserved) || ctx.Err() != nil:
		return err
	}
	l.note(unreadableArtifact)
	return nil
}

func (l *attemptLogs) classify(ctx context.Context, job githubapi.Job) (classify.Cause, []classify.Match, error) {
	var matches []classify.Match
	uploads, err := l.readJobLog(ctx, job, func(log io.Reader) (err error) {
		matches, err = l.scan(ctx, classify.JobLog, "", log)
		return err
	})
	if err != nil {
		return classify.Cause{}, nil, err
	}
	return classify.Consult(ctx, l.Policy, matches, func() ([]classify.Match, error) {
		server, err := l.scanServerLogs(ctx, job, uploads)
		if err := l.optional(ctx, err); err != nil {
			return nil, err
		}
		events, err := l.scanEvents(ctx, job)
		return append(server, events...), l.optional(ctx, err)
	})
}

// readJobLog hands a job's log to read, and returns the artifacts that the log says were uploaded.
func (l *attemptLogs) readJobLog(ctx context.Context, job githubapi.Job, read func(io.Reader) error) ([]githubapi.Artifact, error) {
	log, err := l.GitHub.JobLog(ctx, job.ID)
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }()
	var tail logTail
	err = read(io.TeeReader(log, &tail))
	return tail.uploads(), err
}

func (l *attemptLogs) readArtifact(ctx context.Context, artifact githubapi.Artifact, read func(io.Reader) error) error {
	body, err := l.GitHub.Download(ctx, artifact)
	if err != nil {
		return err
	}
	defer func() { _ = body.Close() }()
	return read(body)
}

func (l *attemptLogs) scanServerLogs(ctx context.Context, job githubapi.Job, uploads []githubapi.Artifact) (matches []classify.Match, _ error) {
	if !l.mayCall(1) {
		return nil, nil
	}
	artifact, found, err := l.serverLogsOf(ctx, job, uploads)
	if !found {
		return nil, err
	}
	l.serverLogsRead++
	err = l.readArtifact(ctx, artifact, func(log io.Reader) (err error) {
		matches, err = l.scan(ctx, classify.ServerLog, artifact.Name, log)
		return err
	})
	return matches, err
}

// mayCall reports whether some more calls may be spent on server logs, and notes it if not.
func (l *attemptLogs) mayCall(calls int) bool {
	if l.serverLogsRead < minServerLogs || l.serverLogsRead+l.artifacts.pages+calls <= l.limits.ArtifactCalls {
		return true
	}
	l.note(unreadLogs)
	return false
}

func (l *attemptLogs) isServerLogs(artifact githubapi.Artifact) bool {
	return strings.Contains(artifact.Name, l.Settings.Artifacts.ServerLogs)
}

// serverLogsOf takes the job log's word for what the job uploaded. If that names nothing, names and times must tell.
func (l *attemptLogs) serverLogsOf(ctx context.Context, job githubapi.Job, uploads []githubapi.Artifact) (_ githubapi.Artifact, found bool, _ error) {
	if i := slices.IndexFunc(uploads, l.isServerLogs); i >= 0 {
		return uploads[i], true, nil
	}
	for len(uploads) == 0 {
		logs := slices.DeleteFunc(slices.Clone(l.artifacts.listed), func(a githubapi.Artifact) bool { return !l.isServerLogs(a) })
		if artifact, found := uploaders(l.limits.NameParts, l.run.Jobs, logs)[job.ID]; found || l.artifacts.complete {
			return artifact, found, nil
		}
		if !l.mayCall(2) { // the page, and then the logs
			break
		}
		if err := l.artifacts.readPage(ctx); err != nil {
			return githubapi.Artifact{}, false, err
		}
	}
	return githubapi.Artifact{}, false, nil
}

func (l *attemptLogs) scanEvents(ctx context.Context, job githubapi.Job) ([]classify.Match, error) {
	if l.events == nil {
		l.events = &jobEvents{}
		artifact, err := l.artifacts.newest(ctx, l.Settings.Artifacts.JobEvents)
		if artifact == nil {
			return nil, err
		}
		if err := l.readArtifact(ctx, *artifact, func(body io.Reader) (err error) {
			l.events.zip, err = io.ReadAll(io.LimitReader(body, maxEventsBytes))
			return err
		}); err != nil {
			return nil, err
		}
		l.events.Artifact = *artifact
	}
	// An earlier attempt's events say nothing of this job.
	if l.events.ID == 0 || l.events.CreatedAt.Before(job.StartedAt) {
		return nil, nil
	}
	owner := classify.Job{ID: job.ID, Runner: job.Runner, Started: job.StartedAt, Completed: job.CompletedAt}
	return l.scanner.ScanJobEvents(ctx, l.events.Name, bytes.NewReader(l.events.zip), owner)
}
