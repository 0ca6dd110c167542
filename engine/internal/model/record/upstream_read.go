package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

const upstreamBaselineMarker = "klaud-baseline-record:v1:"

var (
	upstreamMarker = regexp.MustCompile(`^klaud-(report|park|resume|cleanup|outcome):(\d+:[\w-]+)(?::([\w-]+))?$`)
	goalLine       = regexp.MustCompile(`(?m)^\*\*Goal:\*\* .* from \S+ to \x60([^\x60\s]+)\x60`)
	partName       = regexp.MustCompile(`-part-\d+-([0-9a-f]{16})$`)
)

// Upstream is what the engine reads of the records of upstream's bot on a pull request.
type Upstream struct {
	// Owner is "{parent run id}:{candidate id}", from the newest record.
	Owner string
	// Baseline comes from the body, which anyone with access can edit, or
	// from the comment that older pull requests used.
	Baseline *Baseline
	// Goal is the new image that the body's visible text names, or "".
	Goal string
	// Attempts are in the order of their comments, with their parts joined.
	Attempts         []Attempt
	Cleanup, Outcome *Ending
	// Problems describes each record that could not be read.
	Problems []string
}

// RepairsUsed is the highest repair number reported.
func (u Upstream) RepairsUsed() int {
	used := 0
	for _, attempt := range u.Attempts {
		if attempt.Kind == "repair" {
			used = max(used, attempt.Number)
		}
	}
	return used
}

// ReadUpstream reads the records in a body and in author's comments, oldest
// first. Unlike upstream, it lets unknown keys pass: its format grows.
func ReadUpstream(body, author string, comments []conversation.Comment) Upstream {
	comments = slices.DeleteFunc(slices.Clone(comments), func(c conversation.Comment) bool { return !wrote(author, c) })
	reader := upstreamReader{payloads: map[string]string{}, reported: map[string]bool{}}
	for _, comment := range comments {
		marker, payload, _, _ := cut(comment.Body)
		reader.payloads[marker] = payload
	}
	for _, comment := range comments {
		marker, payload, _, _ := cut(comment.Body)
		if match := upstreamMarker.FindStringSubmatch(marker); match != nil {
			reader.Owner = match[2]
			reader.note(fmt.Sprintf("comment %d", comment.ID), reader.read(match[1], match[3], []byte(payload)))
		}
	}
	if match := goalLine.FindStringSubmatch(body); match != nil {
		reader.Goal = match[1]
	}
	_, payload, err := unpack(upstreamBaselineMarker, body)
	if err == nil {
		err = decodeInto(&reader.Baseline, payload)
	}
	if !errors.Is(err, ErrNoBaseline) {
		reader.note("body", err)
	}
	return reader.Upstream
}

type upstreamReader struct {
	Upstream
	payloads map[string]string
	reported map[string]bool
}

func (r *upstreamReader) note(place string, err error) {
	if err != nil {
		r.Problems = append(r.Problems, place+": "+err.Error())
	}
}

func (r *upstreamReader) read(kind, name string, payload []byte) error {
	switch kind {
	case "cleanup":
		return readEnding(&r.Cleanup, payload)
	case "outcome":
		return readEnding(&r.Outcome, payload)
	case "report":
		return r.readReport(name, payload)
	}
	return nil // A park or resume record is read only for the owner in its marker.
}

// decodeInto leaves the target as it was when the payload is damaged.
func decodeInto[T any](target **T, payload []byte) error {
	value := new(T)
	if err := json.Unmarshal(payload, value); err != nil {
		return err
	}
	*target = value
	return nil
}

func readEnding(target **Ending, payload []byte) error {
	var ending *Ending
	if err := decodeInto(&ending, payload); err != nil {
		return err
	}
	if ending.Outcome.Name == "" {
		return errors.New("the record names no outcome")
	}
	*target = ending
	return nil
}

func (r *upstreamReader) readReport(name string, payload []byte) error {
	if partName.MatchString(name) {
		return nil // Read through the record that lists it.
	}
	if r.reported[r.Owner+name] {
		return fmt.Errorf("%s is reported twice", name)
	}
	r.reported[r.Owner+name] = true

	var split chunked[json.RawMessage]
	if err := json.Unmarshal(payload, &split); err != nil {
		return err
	}
	if split.Record != nil {
		payload = split.Record
	}
	// Missing parts cost only the tables; the attempt itself still counts.
	rows, partsErr := r.join(split.Chunks)
	if name == "baseline" {
		if err := decodeInto(&r.Baseline, payload); err != nil {
			return err
		}
		r.Baseline.Points = append(r.Baseline.Points, rows.Points...)
		r.Baseline.Evals = append(r.Baseline.Evals, rows.Evals...)
		return partsErr
	}
	var attempt Attempt
	if err := json.Unmarshal(payload, &attempt); err != nil {
		return err
	}
	if attemptName(attempt) != name {
		return fmt.Errorf("the marker says %s, and the record %s", name, attemptName(attempt))
	}
	attempt.Points, attempt.Evals = append(attempt.Points, rows.Points...), append(attempt.Evals, rows.Evals...)
	r.Attempts = append(r.Attempts, attempt)
	return partsErr
}

func (r *upstreamReader) join(names []string) (Rows, error) {
	var all Rows
	for i, name := range names {
		payload, found := r.payloads[reportMarker(r.Owner, name)]
		match := partName.FindStringSubmatch(name)
		if !found || match == nil || slices.Contains(names[:i], name) {
			return Rows{}, fmt.Errorf("its part %q is missing", name)
		}
		var part Rows
		hash, err := HashJSON([]byte(payload))
		if err != nil || !strings.HasPrefix(hash, match[1]) || json.Unmarshal([]byte(payload), &part) != nil {
			return Rows{}, fmt.Errorf("its part %q was changed", name)
		}
		all.Points, all.Evals = append(all.Points, part.Points...), append(all.Evals, part.Evals...)
	}
	return all, nil
}
