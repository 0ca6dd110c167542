package pulltext

import (
	"fmt"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// rowsPerComment bounds a comment's points, and its evals.
const rowsPerComment = 20

// Attempt is one attempt of a run, to report.
type Attempt struct {
	// Attempt needs Kind, Number, Head, Image, RunID, RunAttempt, Status, Change
	// and Next; the rest is filled from Results. Change and Next are plain text
	// with `code spans`.
	record.Attempt
	Owner record.Owner
	// Budget is the 5 of "Repair 1/5".
	Budget int
	Time   time.Time
	// Results has the points that the run was expected to measure.
	Results results.Comparison
	// Lacking may say why a point has no result: failed, cancelled or pending.
	// When it is nil or returns "", the attempt's status decides.
	Lacking func(results.PointID) string
	// Unpublished holds the old image of each config that has no baseline.
	Unpublished map[string]string
	Evidence    Evidence
}

// Attempt returns an attempt's comment, and the parts that hold its tables when
// they are long. Post the parts first. Each starts with upstream's record, so
// [record.Marker] finds the comment to update, or a part that is there already.
func (w *Writer) Attempt(a Attempt) (comment string, parts []string, err error) {
	points := pointRows(a.Results.Points, func(pair results.PointPair) *results.Measurement { return pair.Result }, a.lacking)
	slices.SortStableFunc(points, byConcurrency)
	evals := evalRows(a.Results.Evals, func(pair results.EvalPair) *results.Score { return pair.Result })
	recorded := w.recordAttempt(a, points, evals)

	var names []string
	conditions := w.conditions(points)
	if max(len(points), len(evals)) > rowsPerComment {
		// Parts are never edited, so a run that has measured nothing yet gets none.
		if len(evals) > 0 || slices.ContainsFunc(points, func(row pointRow) bool { return row.side != nil }) {
			if names, parts, err = w.parts(a, points, evals); err != nil {
				return "", nil, err
			}
		} else {
			recorded.Rows = record.Rows{}
		}
		points, evals = nil, nil
	}
	hidden, err := a.Owner.Attempt(recorded, names)
	if err != nil {
		return "", nil, err
	}
	comment, err = w.comment(hidden, func(d *draft) string {
		pointTable, evalTable := d.points(points, &a), d.evals(evals, &a)
		return d.bilingual("attempt", func(lang i18n.Lang) values {
			return values{
				"kind": d.keyword(a.Kind), "number": a.Number, "budget": a.Budget, "status": d.keyword(a.Status),
				"run": a.RunID, "attempt": a.RunAttempt, "url": fmt.Sprintf("%s/attempts/%d", w.runURL(a.RunID), a.RunAttempt),
				"time": a.Time.UTC().Format("2006-01-02 15:04 UTC"), "conditions": conditions.In(lang),
				"image": d.code(a.Image), "head": d.code(a.Head[:min(len(a.Head), 12)]),
				"change": d.sentence(a.Change, lang, maxSentence), "next": d.sentence(a.Next, lang, maxSentence),
				"points": pointTable, "evals": evalTable, "evidence": d.evidence(a.Evidence, lang), "continued": len(parts) > 0,
			}
		})
	})
	return comment, parts, err
}

func (a Attempt) lacking(id results.PointID) string {
	if a.Lacking != nil {
		if why := a.Lacking(id); why != "" {
			return why
		}
	}
	switch a.Status {
	case "queued", "running":
		return "pending"
	case "cancelled":
		return a.Status
	}
	return unavailable
}

func (w *Writer) recordAttempt(a Attempt, points []pointRow, evals []evalRow) record.Attempt {
	recorded := a.Attempt
	recorded.Change, recorded.Next, recorded.Rows = w.maskText(a.Change), w.maskText(a.Next), recordRows(points, evals)
	recorded.BenchmarksExpected = len(points)
	for _, row := range points {
		if row.result == passed {
			recorded.BenchmarksPassed++
		}
	}
	for _, pair := range a.Results.Evals {
		if pair.Result != nil || len(pair.Configs) > 0 {
			recorded.EvalsExpected++
		}
		if pair.Result != nil && pair.Result.Value != nil {
			recorded.EvalsPassed++
		}
	}
	return recorded
}

func (w *Writer) maskText(text i18n.Text) i18n.Text {
	return i18n.Text{En: w.Mask(text.En), Zh: w.Mask(text.In(i18n.Chinese))}
}

func (w *Writer) parts(a Attempt, points []pointRow, evals []evalRow) (names, parts []string, err error) {
	for n := 1; len(points) > 0 || len(evals) > 0; n++ {
		somePoints, someEvals := points[:min(len(points), rowsPerComment)], evals[:min(len(evals), rowsPerComment)]
		points, evals = points[len(somePoints):], evals[len(someEvals):]
		id, hidden, err := a.Owner.Part(a.Attempt, n, recordRows(somePoints, someEvals))
		if err != nil {
			return nil, nil, err
		}
		part, err := w.comment(hidden, func(d *draft) string {
			return d.render("attempt-part", i18n.English, values{
				"run": a.RunID, "attempt": a.RunAttempt, "part": n, "conditions": w.conditions(somePoints).En,
				"points": d.points(somePoints, &a), "evals": d.evals(someEvals, &a),
			})
		})
		if err != nil {
			return nil, nil, err
		}
		names, parts = append(names, id), append(parts, part)
	}
	return names, parts, nil
}

func (w *Writer) runURL(id int64) string { return fmt.Sprintf("%s/actions/runs/%d", w.repoURL, id) }
