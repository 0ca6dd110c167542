package results

import (
	"cmp"
	"context"
	"slices"
)

// A failed AgentX job uploads a row too. An artifact's name holds the runner's, so after a rerun on another
// runner the aggregate has both rows, in no order.

const (
	// jobFailsAbove is the share of failed requests above which InferenceX fails a job.
	jobFailsAbove = 0.10
	// cutShortBelow is the share of another attempt's duration below which an attempt did not run to its end.
	cutShortBelow = 0.9
)

// rowKey is shared by the rows that the attempts of one job gave for one point.
type rowKey struct {
	PointID
	fingerprint string
}

func (p Point) key() rowKey { return rowKey{p.PointID, p.Fingerprint} }

// attempts are the rows of one point that have different numbers.
type attempts []Point

func byPoint(points []Point) map[rowKey]attempts {
	rows := map[rowKey]attempts{}
	for _, p := range points {
		if known := rows[p.key()]; len(known) < maxVariants && !slices.ContainsFunc(known, func(old Point) bool { return sameNumbers(old, p) }) {
			rows[p.key()] = append(known, p)
		}
	}
	return rows
}

// passing returns the rows that a job which passed can have given.
func (rows attempts) passing() attempts {
	return slices.DeleteFunc(slices.Clone(rows), func(p Point) bool {
		outlasts := func(other Point) bool {
			return p.Duration != nil && other.Duration != nil && *p.Duration < cutShortBelow**other.Duration
		}
		return !p.Usable() || slices.ContainsFunc(rows, outlasts) ||
			p.Requests != nil && float64(p.Requests.Failed) > jobFailsAbove*float64(p.Requests.Total)
	})
}

// guess returns the slowest of the rows that can have passed. It is usually failed jobs that are rerun.
func (rows attempts) guess() Point {
	if passing := rows.passing(); len(passing) > 0 {
		rows = passing
	}
	return slices.MinFunc(rows, func(a, b Point) int { return cmp.Compare(a.output(), b.output()) })
}

// holdsOnlyAFailedAttempt reports whether a rerun passed, and yet a point has no row of a job that passed.
func (c *collection) holdsOnlyAFailedAttempt() bool {
	if c.run.Rerun.IsZero() || !c.run.Passed {
		return false
	}
	for _, rows := range byPoint(c.set.Points) {
		if len(rows.passing()) == 0 {
			return true
		}
	}
	return false
}

// orderRepeats puts the newest row of each repeated point last, where it counts.
func (c *collection) orderRepeats(ctx context.Context, aggregate Artifact) error {
	open, newest := map[rowKey]attempts{}, map[rowKey]Point{}
	for key, rows := range byPoint(c.set.Points) {
		if len(rows) == 1 {
			continue
		}
		if passing := rows.passing(); c.run.Passed && len(passing) == 1 {
			newest[key] = passing[0]
		} else {
			open[key] = rows
		}
	}
	if err := c.findNewest(ctx, aggregate, open, newest); err != nil {
		return err
	}
	var kept, last []Point
	for _, p := range c.set.Points {
		if rows, isOpen := open[p.key()]; isOpen {
			if sameNumbers(p, rows.guess()) {
				kept = append(kept, p)
				c.set.Problems = append(c.set.Problems, RowFault{Kind: Unordered, Source: p.Source, Detail: p.String()})
			}
		} else if row, repeated := newest[p.key()]; repeated && sameNumbers(p, row) {
			last = append(last, p)
		} else {
			kept = append(kept, p)
		}
	}
	c.set.Points = slices.Concat(kept, last)
	return nil
}

// findNewest moves points from open to newest, by the upload times of the jobs' own artifacts. Reruns
// upload last, so it downloads their artifacts and not those of the whole sweep.
func (c *collection) findNewest(ctx context.Context, aggregate Artifact, open map[rowKey]attempts, newest map[rowKey]Point) error {
	asked := map[int64]bool{}
	for len(open) > 0 {
		// While part of the list is unread, only what the newest attempt uploaded is sure to be the newest.
		_, artifacts := c.around(aggregate, pointsPrefix)
		i := slices.IndexFunc(artifacts, func(a Artifact) bool {
			return !asked[a.ID] && (c.complete() || !c.run.Rerun.IsZero() && c.isFresh(a))
		})
		if i < 0 && c.complete() || !c.mayCall() && (i < 0 || !c.isRead(artifacts[i])) {
			return nil
		}
		if i < 0 {
			if err := c.listPage(ctx); err != nil {
				return err
			}
			continue
		}
		rows, err := c.read(ctx, artifacts[i])
		if err != nil {
			return err
		}
		asked[artifacts[i].ID] = true
		c.settle(rows.Points, open, newest)
	}
	return nil
}

// settle takes rows as the newest of those points that are still open.
func (c *collection) settle(rows []Point, open map[rowKey]attempts, newest map[rowKey]Point) {
	for _, row := range rows {
		if _, isOpen := open[row.key()]; isOpen {
			delete(open, row.key())
			if newest[row.key()] = row; !c.holds(row) {
				c.set.Points = append(c.set.Points, row)
			}
		}
	}
}
