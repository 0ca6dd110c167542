package classify

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
)

// maxEventBytes bounds one line of events.jsonl, whose largest part is a log tail.
const maxEventBytes = 4 << 20

// event is the part of a line of the job_events artifact that tells of a failure.
type event struct {
	GitHub struct {
		JobID json.Number `json:"job_id"`
	} `json:"github"`
	Runner    string `json:"runner"`
	StartedAt string `json:"started_at"`
	Error     *struct {
		Stage     string `json:"stage"`
		Type      string `json:"type"`
		Message   string `json:"message"`
		Retriable bool   `json:"retriable"`
		Detail    string `json:"detail"`
	} `json:"error"`

	file string
	line int
}

// Job says whose event is wanted. Any field may be empty.
type Job struct {
	ID int64
	// Runner and the times find an event that has no job id, as in schema 1.
	Runner             string
	Started, Completed time.Time
}

// clockSkew is how far a runner's clock may be from GitHub's.
const clockSkew = time.Minute

// mayOwn is false for an event that is known to be another job's.
func (j Job) mayOwn(e event) bool {
	if j.ID != 0 && e.GitHub.JobID != "" {
		return e.GitHub.JobID.String() == fmt.Sprint(j.ID)
	}
	if j.Runner != "" && e.Runner != "" && j.Runner != e.Runner {
		return false
	}
	started, err := time.Parse(time.RFC3339, e.StartedAt)
	return err != nil || j.Completed.IsZero() || started.After(j.Started.Add(-clockSkew)) && started.Before(j.Completed)
}

// ScanJobEvents returns the matches in one job's error in the job_events artifact, or in its
// events.jsonl. If several errors could be the job's, none is read; without a job id that is an error.
func (s *Signatures) ScanJobEvents(ctx context.Context, name string, events io.Reader, job Job) ([]Match, error) {
	// named is the last event with the job's id; others holds the last events of up to two jobs that may be it.
	var named *event
	var others []event
	err := logfile.Walk(ctx, events, logfile.DefaultLimits, func(entry string, text io.Reader) error {
		if entry != "" && path.Ext(entry) != ".jsonl" {
			return nil
		}
		return eachEvent(text, func(e event) {
			e.file = path.Join(name, shortened(entry))
			switch id := e.GitHub.JobID; {
			case !job.mayOwn(e):
			case job.ID != 0 && id != "":
				named = &e
			case e.Error != nil && len(others) < 2:
				others = append(slices.DeleteFunc(others, func(other event) bool { return id != "" && other.GitHub.JobID == id }), e)
			}
		})
	})
	switch {
	case err != nil:
		return nil, err
	case named != nil && named.Error != nil:
		return s.scanEvent(*named)
	case named == nil && len(others) == 1:
		return s.scanEvent(others[0])
	case job.ID != 0 || len(others) == 0:
		return nil, nil
	case others[0].GitHub.JobID == "" || others[1].GitHub.JobID == "":
		return nil, fmt.Errorf("the jobs of lines %d and %d both failed; say which one with its runner", others[0].line, others[1].line)
	}
	return nil, fmt.Errorf("jobs %s and %s both failed; say which one with its job id", others[0].GitHub.JobID, others[1].GitHub.JobID)
}

// scanEvent reads an error as a small log: its detail, then a line that sums it up.
func (s *Signatures) scanEvent(e event) ([]Match, error) {
	text := fmt.Sprintf("%s\njob event: type=%s stage=%s retriable=%t: %s",
		e.Error.Detail, e.Error.Type, e.Error.Stage, e.Error.Retriable, e.Error.Message)
	scan := s.newScan(JobEvent, e.file)
	err := eachLine(strings.NewReader(text), s.filter, scan.tryLine)
	matches := scan.matches()
	for i := range matches {
		matches[i].Line = e.line
	}
	return matches, err
}

func eachEvent(text io.Reader, visit func(e event)) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxEventBytes)
	line := 1
	for ; lines.Scan(); line++ {
		record := bytes.TrimSpace(logfile.Message(lines.Bytes()))
		if len(record) == 0 {
			continue
		}
		e := event{line: line}
		if err := json.Unmarshal(record, &e); err != nil {
			return fmt.Errorf("line %d is not a job event: %w", line, err)
		}
		visit(e)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than the limit of %d MiB", line, maxEventBytes>>20)
	}
	return lines.Err()
}
