package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/imageref"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// BodyEnd closes the generated part of a body.
const BodyEnd = "<!-- /klaud-baseline-body -->"

// maxProse is upstream's limit on the characters of a recorded sentence.
const maxProse = 700

// maxNumber is the highest number that upstream accepts for a kind of attempt. Our budgets can be larger.
var maxNumber = map[string]int{"repair": 5, "infrastructure-retry": 2}

// forbiddenInProse finds what upstream's reader rejects. It matches a quoted
// image digest too, which is exempt.
var forbiddenInProse = regexp.MustCompile("`[\\w./:+-]+@sha256:[0-9a-f]{64}`|[@<>|\r\n]")

type chunked[T any] struct {
	Record T        `json:"record"`
	Chunks []string `json:"chunks"`
}

// Owner is "{parent run id}:{candidate id}", which upstream's markers carry.
// Its methods return hidden records for the top of a comment.
type Owner string

// Attempt encodes an attempt whose rows are in it, or in the named parts.
func (o Owner) Attempt(attempt Attempt, parts []string) (string, error) {
	attempt.Change, attempt.Next = recordable(attempt.Change), recordable(attempt.Next)
	attempt.Image, attempt.Number = imageref.Ref(attempt.Image).Standard(), min(attempt.Number, maxNumber[attempt.Kind])
	marker := reportMarker(string(o), attemptName(attempt))
	if len(parts) == 0 {
		attempt.Rows = attempt.listed()
		return hide(marker, attempt)
	}
	attempt.Rows = Rows{}.listed()
	return hide(marker, chunked[Attempt]{attempt, parts})
}

// Part encodes part number n of an attempt's rows, and names it by its content.
func (o Owner) Part(attempt Attempt, n int, rows Rows) (name, hidden string, err error) {
	payload, err := json.Marshal(rows.listed())
	if err != nil {
		return "", "", err
	}
	hash, err := HashJSON(payload)
	if err != nil {
		return "", "", err
	}
	name = fmt.Sprintf("%s-part-%d-%s", attemptName(attempt), n, hash[:16])
	hidden, err = hide(reportMarker(string(o), name), json.RawMessage(payload))
	return name, hidden, err
}

// Cleanup encodes the intent to end a candidate.
func (o Owner) Cleanup(ending Ending) (string, error) {
	return hide("klaud-cleanup:"+string(o), struct {
		Head    string  `json:"head"`
		Outcome Outcome `json:"outcome"`
	}{ending.Head, ending.Outcome.listed()})
}

// Outcome encodes how a candidate ended.
func (o Owner) Outcome(ending Ending) (string, error) {
	ending.Outcome = ending.Outcome.listed()
	return hide("klaud-outcome:"+string(o), ending)
}

// Line encodes the baseline as the first line of a body.
func (b Baseline) Line() (string, error) {
	b.Goal, b.Sources, b.Points, b.Evals = recordable(b.Goal), list(b.Sources), list(b.Points), list(b.Evals)
	b.Image = imageref.Ref(b.Image).Standard()
	payload, err := json.Marshal(b.withRecordableKeys())
	if err != nil {
		return "", err
	}
	return pack(upstreamBaselineMarker, payload)
}

// withRecordableKeys follows upstream's rules for mixed images. A key with a date lists no points, one
// without lists its points in place of the baseline, and the baseline's date and image are one key's.
func (b Baseline) withRecordableKeys() Baseline {
	b.Keys, b.Points = maps.Clone(b.Keys), list(b.Points)
	for _, name := range slices.Sorted(maps.Keys(b.Keys)) {
		key := b.Keys[name]
		key.Image, key.Points = imageref.Ref(key.Image).Standard(), list(key.Points)
		if key.Date != nil {
			key.Points, b.Date, b.Image = []string{}, key.Date, key.Image
		}
		b.Keys[name] = key
		b.Points = slices.DeleteFunc(b.Points, func(point Point) bool { return slices.Contains(key.Points, point.Key) })
	}
	return b
}

func reportMarker(owner, name string) string { return "klaud-report:" + owner + ":" + name }

func attemptName(a Attempt) string { return fmt.Sprintf("run-%d-%d", a.RunID, a.RunAttempt) }

func (r Rows) listed() Rows { return Rows{list(r.Points), list(r.Evals)} }

func (o Outcome) listed() Outcome {
	o.RunIDs = list(o.RunIDs)
	return o
}

// list makes an empty list encode as [], since upstream rejects null.
func list[T any](items []T) []T { return append([]T{}, items...) }

func recordable(text i18n.Text) i18n.Text {
	clean := func(s string) string {
		s = inert.Shorten(s, maxProse)
		return cmp.Or(strings.TrimSpace(forbiddenInProse.ReplaceAllStringFunc(s, func(match string) string {
			if len(match) > 1 {
				return match
			}
			return " "
		})), "—")
	}
	return i18n.Text{En: clean(text.En), Zh: clean(text.In(i18n.Chinese))}
}
