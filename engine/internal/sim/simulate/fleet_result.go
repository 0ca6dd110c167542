package simulate

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const (
	// merged is the outcome of a pick that the maintainer has merged.
	merged = "merged"
	// staleDays is the age above which the dashboard calls results stale.
	staleDays = 14
)

// Pick is a candidate that a plan opened, and what became of it.
type Pick struct {
	Pull  int      `json:"pull"`
	Keys  []string `json:"keys"`
	Image string   `json:"image"`
	// Outcome is the lifecycle's first, or "merged" or "unfinished". Failure is the class of its last attempt's.
	Outcome string `json:"outcome"`
	Failure string `json:"failure,omitempty"`
	// Rested is when the lifecycle paused or ended, and Closed when the pull request was closed or merged.
	Opened time.Time `json:"opened"`
	Rested time.Time `json:"rested,omitzero"`
	Closed time.Time `json:"closed,omitzero"`
	// Rejected is true if the maintainer closed it.
	Rejected bool    `json:"rejected,omitempty"`
	GPUHours float64 `json:"gpu_hours"`

	family *stocked
	// plan counts the plans up to the one that picked it.
	plan int
	// runsUntil is when its newest attempt ends, and nodes is what that takes of each runner label.
	runsUntil time.Time
	nodes     map[string]int
}

// Measure is the state of the planned families at one time.
type Measure struct {
	// Stale counts the families whose results are over 14 days old.
	Stale      int `json:"stale"`
	MedianDays int `json:"median_days"`
	OldestDays int `json:"oldest_days"`
	// GPUHours have been spent so far, and WastedGPUHours of them on candidates that failed.
	GPUHours       float64 `json:"gpu_hours"`
	WastedGPUHours float64 `json:"wasted_gpu_hours"`
}

// FleetResult is how a fleet's simulation went.
type FleetResult struct {
	Days     float64 `json:"days"`
	Plans    int     `json:"plans"`
	Families int     `json:"families"`
	// Idle is what After would have been without any pick.
	Before   Measure        `json:"before"`
	After    Measure        `json:"after"`
	Idle     Measure        `json:"idle"`
	Outcomes map[string]int `json:"outcomes"`
	Picks    []*Pick        `json:"picks"`
	// Violations are the picks that were made against a hold or over a cap.
	Violations []string `json:"violations"`
	Timeline   []Event  `json:"timeline"`
	// Files is the last tree of main.
	Files tree.Files `json:"-"`

	began time.Time
}

func (w *fleetWorld) measure(now time.Time) (m Measure) {
	var ages []int
	for _, f := range w.families {
		age := int(now.Sub(f.published) / day)
		if ages = append(ages, age); age > staleDays {
			m.Stale++
		}
	}
	if slices.Sort(ages); len(ages) > 0 {
		m.MedianDays, m.OldestDays = ages[len(ages)/2], ages[len(ages)-1]
	}
	for _, pick := range w.picks {
		if m.GPUHours += pick.GPUHours; pick.Rejected || !slices.Contains([]string{merged, "validated", Unfinished}, pick.Outcome) {
			m.WastedGPUHours += pick.GPUHours
		}
	}
	return m
}

func (w *fleetWorld) conclude(before, idle Measure, end time.Time) (FleetResult, error) {
	check := audit{releases: w.releases, busy: func(label string, at time.Time) bool { return w.during(w.Scenario.Busy, label, at) }}
	err := w.Policy.Setting("plan", &check.planLimits)
	r := FleetResult{
		Days: w.Scenario.Days, Plans: w.plans, Families: len(w.families), Before: before, After: w.measure(end), Idle: idle,
		Outcomes: map[string]int{}, Picks: append([]*Pick{}, w.picks...), Violations: check.violations(w.picks),
		Timeline: append([]Event{}, w.timeline...), began: w.began,
	}
	for _, pick := range w.picks {
		r.Outcomes[pick.Outcome]++
	}
	var unread error
	r.Files, unread = readAll(w.origin.Tree(w.github.State().Branches[mainBranch]))
	return r, errors.Join(err, unread)
}

// Print writes the timeline, the figures before and after, and what the audit found.
func (r FleetResult) Print(w io.Writer, style render.Style) error {
	var out strings.Builder
	fmt.Fprintln(&out, style.Paint(render.Bold, "Timeline"))
	for _, event := range r.Timeline {
		fmt.Fprintf(&out, "day %2d %s  %-10s  %-9s  %s\n",
			event.Time.Sub(r.began)/day, event.Time.Format("15:04"), event.Who, event.What, inert.Terminal(event.Detail))
	}
	fmt.Fprintf(&out, "\n%s\n", style.Paint(render.Bold, fmt.Sprintf("%d families over %g days", r.Families, r.Days)))
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\tstale families\tmedian age\toldest\tGPU hours\tof those on failures")
	for i, m := range []Measure{r.Before, r.After, r.Idle} {
		fmt.Fprintf(table, "%s\t%d\t%d d\t%d d\t%.0f\t%.0f\n",
			[]string{"before", "after", "after, with no picks"}[i], m.Stale, m.MedianDays, m.OldestDays, m.GPUHours, m.WastedGPUHours)
	}
	_ = table.Flush() // Writing to memory cannot fail.
	fmt.Fprintf(&out, "\nplans %d · picks %d", r.Plans, len(r.Picks))
	for _, outcome := range slices.Sorted(maps.Keys(r.Outcomes)) {
		fmt.Fprintf(&out, " · %s %d", outcome, r.Outcomes[outcome])
	}
	if len(r.Violations) == 0 {
		out.WriteString("\nNo pick was made against a hold or over a cap.")
	}
	for _, violation := range r.Violations {
		out.WriteString("\nviolation: " + inert.Terminal(violation))
	}
	_, err := fmt.Fprintln(w, out.String())
	return err
}
