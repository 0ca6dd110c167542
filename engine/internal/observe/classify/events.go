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
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
)

// maxEventBytes bounds one line of events.jsonl, whose largest part is a log tail.
const maxEventBytes = 4 << 20

// event is the part of a line of the job_events artifact that tells of a failure.
type event struct {
	GitHub struct {
		JobID json.Number `json:"job_id"`
	} `json:"github"`
	Error *struct {
		Stage     string `json:"stage"`
		Type      string `json:"type"`
		Message   string `json:"message"`
		Retriable bool   `json:"retriable"`
		Detail    string `json:"detail"`
	} `json:"error"`
}

// ScanEvents returns the matches in one job's error in the job_events artifact,
// or in its events.jsonl. A jobID of 0 stands for the only job that has an error.
func (s *Signatures) ScanEvents(ctx context.Context, name string, events io.Reader, jobID int64) ([]Match, error) {
	var matches []Match
	var failedJob *json.Number
	err := logfile.Walk(ctx, events, logfile.DefaultLimits, func(entry string, text io.Reader) error {
		if entry != "" && path.Ext(entry) != ".jsonl" {
			return nil
		}
		return eachEvent(text, func(line int, e event) (err error) {
			if e.Error == nil || jobID != 0 && e.GitHub.JobID.String() != fmt.Sprint(jobID) {
				return nil
			}
			if failedJob != nil && *failedJob != e.GitHub.JobID {
				return fmt.Errorf("jobs %s and %s both failed; say which one with its job id", *failedJob, e.GitHub.JobID)
			}
			failedJob = &e.GitHub.JobID
			matches, err = s.scanEvent(e, path.Join(name, shortened(entry)), line)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return matches, nil
}

// scanEvent reads an error as a small log: its detail, then a line that sums it up.
func (s *Signatures) scanEvent(e event, file string, line int) ([]Match, error) {
	text := fmt.Sprintf("%s\njob event: type=%s stage=%s retriable=%t: %s",
		e.Error.Detail, e.Error.Type, e.Error.Stage, e.Error.Retriable, e.Error.Message)
	scan := s.newScan(JobEvent, file)
	err := eachFiltered(strings.NewReader(text), s.filter, scan.block)
	matches := scan.matches()
	for i := range matches {
		matches[i].Line = line
	}
	return matches, err
}

func eachEvent(text io.Reader, visit func(line int, e event) error) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxEventBytes)
	line := 1
	for ; lines.Scan(); line++ {
		record := bytes.TrimSpace(logfile.Message(lines.Bytes()))
		if len(record) == 0 {
			continue
		}
		var e event
		if err := json.Unmarshal(record, &e); err != nil {
			return fmt.Errorf("line %d is not a job event: %w", line, err)
		}
		if err := visit(line, e); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than the limit of %d MiB", line, maxEventBytes>>20)
	}
	return lines.Err()
}
