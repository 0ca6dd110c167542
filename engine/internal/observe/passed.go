package observe

import (
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
)

// maxLogBytes is just over what a scan accepts, so that a longer file is refused and not cut.
const maxLogBytes = 2<<30 + 1

var nameWord = regexp.MustCompile(`[\w.:-]+`)

// passedLogs are the logs of a green job that have not been learnt yet.
type passedLogs struct {
	job     *githubapi.Job
	uploads []githubapi.Artifact
}

// scan returns the matches in a failed job's file, without what a passed job printed too. The passed
// job's logs are downloaded only once some file names a cause, so until then each is kept for a second scan.
func (l *attemptLogs) scan(ctx context.Context, source classify.Source, name string, file io.Reader) ([]classify.Match, error) {
	if l.passed.job == nil && (source == classify.JobLog || l.passed.uploads == nil) {
		return l.scanner.Scan(ctx, source, name, file)
	}
	kept, err := os.CreateTemp("", "klaud-policy-log-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = errors.Join(kept.Close(), os.Remove(kept.Name())) }()
	size, err := io.Copy(kept, io.LimitReader(file, maxLogBytes))
	if err != nil {
		return nil, err
	}
	matches, err := l.scanner.Scan(ctx, source, name, io.NewSectionReader(kept, 0, size))
	if !slices.ContainsFunc(matches, func(m classify.Match) bool { return m.Class != "" && m.Class != "unknown" }) {
		return matches, err
	}
	if err := l.optional(ctx, l.learnPassed(ctx, source)); err != nil {
		return nil, err
	}
	return l.scanner.Scan(ctx, source, name, io.NewSectionReader(kept, 0, size))
}

// learnPassed learns the passed job's log and, for a server log, the server logs that it says it uploaded.
func (l *attemptLogs) learnPassed(ctx context.Context, source classify.Source) (err error) {
	learn := func(log io.Reader) error {
		taught, err := l.scanner.WithPassed(ctx, log)
		if err == nil {
			l.scanner = taught
		}
		return err
	}
	if job := l.passed.job; job != nil {
		l.passed.job = nil
		if l.passed.uploads, err = l.readJobLog(ctx, *job, learn); err != nil {
			return err
		}
	}
	if uploads := l.passed.uploads; source == classify.ServerLog {
		l.passed.uploads = nil
		if i := slices.IndexFunc(uploads, l.isServerLogs); i >= 0 {
			return l.readArtifact(ctx, uploads[i], learn)
		}
	}
	return nil
}

// passedJob returns the green GPU job whose name is most like those of the failed jobs, or nil.
// Of equally good ones it takes the first.
func (o *Observer) passedJob(jobs, failed []githubapi.Job) (best *githubapi.Job) {
	bestScore := -1.0
	for i, job := range jobs {
		if job.Conclusion != "success" || job.Copied() || !o.onGPU(job.Labels) {
			continue
		}
		score := 0.0
		for _, other := range failed {
			score += similarity(job.Name, other.Name)
		}
		if score > bestScore {
			best, bestScore = &jobs[i], score
		}
	}
	return best
}

// similarity is the share of their words that two names have in common.
func similarity(a, b string) float64 {
	distinct := func(text string) int {
		return len(slices.Compact(slices.Sorted(slices.Values(nameWord.FindAllString(text, -1)))))
	}
	either := distinct(a + " " + b)
	return float64(distinct(a)+distinct(b)-either) / float64(max(either, 1))
}
