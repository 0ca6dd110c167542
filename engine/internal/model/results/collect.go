package results

import (
	"context"
	"slices"
	"time"
)

// The names of a run's two aggregates, and the starts of the names of the artifacts that feed them.
const (
	PointsAggregate = "results_bmk"
	EvalsAggregate  = "eval_results_all"
	pointsPrefix    = "bmk_"
	evalsPrefix     = "eval_"
)

// Run is a workflow run that has ended.
type Run struct {
	Store Store
	// Once says that it had only one attempt.
	Once bool
	// Rerun is when its newest attempt started. It is zero if there was only one, or if the time is not known.
	Rerun time.Time
	// Passed says that every job passed in its newest attempt.
	Passed bool
}

// Limits spares API calls. The zero value reads whatever it takes.
type Limits struct {
	// Calls bounds the calls, apart from those for rows that only a job's own artifact holds.
	// What is left open then becomes a [RowFault].
	Calls   int
	NoEvals bool
}

// collection is the reading of one run's results.
type collection struct {
	uploads

	run    Run
	limits Limits
	set    Set
}

// Collect reads a run's results. It takes them from the two aggregates, and turns to the jobs' own artifacts
// only for what those lack. It returns [ErrExpired] if an artifact that it needs is gone.
func Collect(ctx context.Context, run Run, limits Limits) (Set, error) {
	c := &collection{uploads: uploads{store: run.Store, ranOnce: run.Once, first: 1, downloaded: map[int64]Set{}}, run: run, limits: limits}
	if err := c.collect(ctx); err != nil {
		return Set{}, err
	}
	return c.set, nil
}

func (c *collection) mayCall() bool { return c.limits.Calls == 0 || c.calls < c.limits.Calls }

// isFresh reports whether the newest attempt uploaded an artifact.
func (c *collection) isFresh(a Artifact) bool { return !a.CreatedAt.Before(c.run.Rerun) }

func (c *collection) collect(ctx context.Context) error {
	if err := c.listPage(ctx); err != nil {
		return err
	}
	// GitHub promises no order, but a rerun's uploads are most likely at one end of the list.
	c.backward = !slices.ContainsFunc(c.listed, c.isFresh)
	points, evals, err := c.findAggregates(ctx)
	if err != nil {
		return err
	}
	// The evals come first, so that the points can have all of the calls that are left.
	if _, err := c.readEvals(ctx, evals); err != nil {
		return err
	}
	if points == nil {
		err = c.readEachJob(ctx)
	} else {
		err = c.readPoints(ctx, *points, c.mayBeStale(points, evals))
	}
	if err != nil {
		return err
	}
	if !c.limits.NoEvals && c.mayBeStale(evals, points) {
		if err := c.confirm(ctx, *evals, evalsPrefix); err != nil {
			return err
		}
	}
	scores, err := c.readEvals(ctx, evals)
	c.set.Add(scores)
	return err
}

func (c *collection) findAggregates(ctx context.Context) (points, evals *Artifact, err error) {
	if points, err = c.newest(ctx, PointsAggregate, c.run.Rerun); err != nil {
		return nil, nil, err
	}
	if points == nil {
		err = c.listAll(ctx)
	}
	if err != nil || c.limits.NoEvals && (points == nil || c.isFresh(*points)) {
		return points, nil, err
	}
	evals, err = c.newest(ctx, EvalsAggregate, c.run.Rerun)
	return points, evals, err
}

// mayBeStale reports whether jobs may have been rerun without their collector. A rerun of a job reruns
// its collector too, but the collector can fail or be cut short.
func (c *collection) mayBeStale(aggregate, other *Artifact) bool {
	return aggregate != nil && !c.isFresh(*aggregate) && (!c.run.Passed || other == nil || !c.isFresh(*other))
}

// confirm looks for a job's artifact that is newer than an aggregate, and says so if the calls run out first.
func (c *collection) confirm(ctx context.Context, aggregate Artifact, prefix string) error {
	isNewest := func() bool {
		after, _ := c.around(aggregate, prefix)
		return len(after) == 0
	}
	err := c.listWhile(ctx, func() bool { return c.mayCall() && isNewest() })
	if !c.complete() && isNewest() {
		c.doubt(aggregate)
	}
	return err
}

func (c *collection) doubt(aggregate Artifact) {
	c.set.Problems = append(c.set.Problems, RowFault{Kind: Unconfirmed, Source: aggregate.Name, Detail: "the jobs' own artifacts may hold other rows"})
}

func (c *collection) readEvals(ctx context.Context, aggregate *Artifact) (Set, error) {
	if aggregate == nil || c.limits.NoEvals {
		return Set{}, nil
	}
	if after, _ := c.around(*aggregate, evalsPrefix); len(after) > 0 {
		return Set{Problems: []RowFault{{Kind: Unreadable, Source: aggregate.Name, Detail: "evals were rerun after it was collected"}}}, nil
	}
	return c.read(ctx, *aggregate)
}

func (c *collection) readEachJob(ctx context.Context) error {
	defer c.uncounted()()
	for _, a := range slices.Backward(c.ofJobs(pointsPrefix)) {
		rows, err := c.read(ctx, a)
		if err != nil {
			return err
		}
		c.set.Add(rows)
	}
	return nil
}

func (c *collection) readPoints(ctx context.Context, aggregate Artifact, mayBeStale bool) error {
	collected, err := c.read(ctx, aggregate)
	if err != nil {
		return err
	}
	c.set.Add(collected)
	rows := countRows(collected)
	if mayBeStale || c.holdsOnlyAFailedAttempt() {
		err = c.confirm(ctx, aggregate, pointsPrefix)
	} else if _, before := c.around(aggregate, pointsPrefix); rows == 0 || c.limits.Calls == 0 && len(before) > rows {
		err = c.listWhile(ctx, c.mayCall)
	}
	if err != nil {
		return err
	}
	if err := c.addLeftOut(ctx, aggregate, rows); err != nil {
		return err
	}
	if err := c.addUncollected(ctx, aggregate); err != nil {
		return err
	}
	return c.orderRepeats(ctx, aggregate)
}

// countRows counts unreadable rows too, since the jobs' own artifacts hold the same. A lone fault may be that of the whole file.
func countRows(collected Set) int {
	if len(collected.Points) == 0 && len(collected.Problems) == 1 {
		return 0
	}
	return len(collected.Points) + len(collected.Problems)
}

// addUncollected adds the rows that the collector cannot have seen.
func (c *collection) addUncollected(ctx context.Context, aggregate Artifact) error {
	defer c.uncounted()()
	if after, _ := c.around(aggregate, pointsPrefix); len(after) > 0 {
		if err := c.listAll(ctx); err != nil {
			return err
		}
	}
	after, before := c.around(aggregate, pointsPrefix)
	for _, a := range before {
		if c.shadowed(a) && !c.isRead(a) {
			rows, err := c.read(ctx, a)
			if err != nil {
				return err
			}
			c.set.Add(rows)
		}
	}
	for _, a := range slices.Backward(after) {
		rows, err := c.read(ctx, a)
		if err != nil {
			return err
		}
		for _, newest := range rows.Points {
			c.set.Points = slices.DeleteFunc(c.set.Points, newest.replaces)
		}
		c.set.Add(rows)
	}
	return nil
}
