// Package replay runs policies over the past, saved decisions or git history, and lists what would differ.
package replay

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Options says which policies to run.
type Options struct {
	// Policy is the one under test. Against is the one to compare it with, and may be nil.
	Policy, Against *policy.Policy
	Progress        io.Writer
}

// Answer is what one policy says of one case.
type Answer struct {
	// Result is a commit's verdict, or a snapshot's action with its outcome.
	Result string `json:"result"`
	// Rules are the rules that block a commit, or the one that chose an action.
	Rules []string `json:"rules"`
}

// Case is one commit or snapshot.
type Case struct {
	// ID is the commit's id, or the snapshot's file.
	ID    string `json:"id"`
	Title string `json:"title"`
	// Before is the answer of the other policy, or else the one that was journalled.
	Before  *Answer `json:"before,omitempty"`
	After   *Answer `json:"after,omitempty"`
	Flipped bool    `json:"flipped"`
	// Error says why the case could not be evaluated.
	Error string `json:"error,omitempty"`
}

// RuleCount says how many cases a rule blocked or decided.
type RuleCount struct {
	Rule string `json:"rule"`
	// Before is absent when there is nothing to compare with.
	Before *int `json:"before,omitempty"`
	After  int  `json:"after"`
}

// Result is a whole replay.
type Result struct {
	Flips int `json:"flips"`
	// Blocked counts the commits that the policy under test fails.
	Blocked     int         `json:"blocked"`
	Unevaluated int         `json:"unevaluated"`
	Rules       []RuleCount `json:"rules"`
	// Unjudged lists the rules that need more than a commit records.
	Unjudged []string `json:"unjudged,omitempty"`
	Cases    []Case   `json:"cases"`

	history, compared bool
}

// each evaluates cases side by side. One that cannot be evaluated does not stop the others.
func each(ctx context.Context, ids []string, progress io.Writer, evaluate func(*Case) error) (Result, error) {
	cases := make([]Case, len(ids))
	m := meter{out: progress, total: len(ids)}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, id := range ids {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			c := &cases[i]
			c.ID = id
			if err := evaluate(c); err != nil {
				c.Before, c.After, c.Error = nil, nil, err.Error()
			}
			c.Flipped = c.Before != nil && c.Before.Result != c.After.Result
			m.step()
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return Result{}, err
	}
	return summarize(cases), nil
}

func summarize(cases []Case) Result {
	r := Result{Cases: cases, Rules: []RuleCount{}}
	before, after := map[string]int{}, map[string]int{}
	var rules []string
	tally := func(counts map[string]int, answer *Answer) {
		if answer == nil {
			return
		}
		for _, rule := range answer.Rules {
			counts[rule]++
			rules = append(rules, rule)
		}
	}
	for _, c := range cases {
		tally(before, c.Before)
		tally(after, c.After)
		r.compared = r.compared || c.Before != nil
		if c.Flipped {
			r.Flips++
		}
		if c.Error != "" {
			r.Unevaluated++
		}
	}
	for _, rule := range slices.Compact(slices.Sorted(slices.Values(rules))) {
		count := RuleCount{Rule: rule, After: after[rule]}
		if r.compared {
			count.Before = new(before[rule])
		}
		r.Rules = append(r.Rules, count)
	}
	slices.SortStableFunc(r.Rules, func(a, b RuleCount) int { return b.After - a.After })
	return r
}

// meter reports progress in whole lines, which suit a CI log as well as a terminal.
type meter struct {
	out         io.Writer
	mutex       sync.Mutex
	done, total int
	last        time.Time
}

func (m *meter) step() {
	const interval = 2 * time.Second
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.done++; m.done == m.total || time.Since(m.last) >= interval {
		fmt.Fprintf(m.out, "replayed %d of %d\n", m.done, m.total)
		m.last = time.Now()
	}
}
