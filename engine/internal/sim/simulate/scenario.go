package simulate

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Version is the format of the scenarios that this build reads.
const Version = 1

// Scenario scripts one lifecycle. schema/scenario.cue and schema/scenario_details.cue document every field.
type Scenario struct {
	Version        int       `json:"version,omitempty" yaml:"version,omitempty"`
	Key            string    `json:"key,omitempty" yaml:"key,omitempty"`
	Keys           []string  `json:"keys,omitempty" yaml:"keys,omitempty,flow"`
	Image          string    `json:"image" yaml:"image"`
	Date           string    `json:"date,omitempty" yaml:"date,omitempty"`
	Labels         []string  `json:"labels,omitempty" yaml:"labels,omitempty,flow"`
	JobLabels      []string  `json:"job_labels,omitempty" yaml:"job_labels,omitempty,flow"`
	AttemptMinutes int       `json:"attempt_minutes,omitempty" yaml:"attempt_minutes,omitempty"`
	Capacity       string    `json:"capacity,omitempty" yaml:"capacity,omitempty"`
	Actor          string    `json:"actor,omitempty" yaml:"actor,omitempty"`
	Runs           []Attempt `json:"runs,omitempty" yaml:"runs,omitempty"`
	AfterPause     []string  `json:"after_pause,omitempty" yaml:"after_pause,omitempty,flow"`
	Expect         *Expect   `json:"expect,omitempty" yaml:"expect,omitempty"`
}

// Attempt is how one run attempt ends.
type Attempt struct {
	Result             string    `json:"result" yaml:"result"`
	Log                string    `json:"log,omitempty" yaml:"log,omitempty"`
	Class              string    `json:"class,omitempty" yaml:"class,omitempty"`
	Job                string    `json:"job,omitempty" yaml:"job,omitempty"`
	Failures           []Failure `json:"failures,omitempty" yaml:"failures,omitempty"`
	Shared             bool      `json:"shared,omitempty" yaml:"shared,omitempty"`
	Percent            float64   `json:"percent,omitempty" yaml:"percent,omitempty"`
	Minutes            int       `json:"minutes,omitempty" yaml:"minutes,omitempty"`
	Meanwhile          []string  `json:"meanwhile,omitempty" yaml:"meanwhile,omitempty,flow"`
	RecoversAfterHours float64   `json:"recovers_after_hours,omitempty" yaml:"recovers_after_hours,omitempty"`

	logText string
}

// Failure is one of several failed jobs.
type Failure struct {
	Log   string `json:"log,omitempty" yaml:"log,omitempty"`
	Class string `json:"class,omitempty" yaml:"class,omitempty"`
	Job   string `json:"job,omitempty" yaml:"job,omitempty"`

	logText string
}

// failures lists the attempt's failed jobs. Those that are named come first, so that no other takes their place.
func (a Attempt) failures() []Failure {
	all := slices.Clone(a.Failures)
	if len(all) == 0 || a.Log != "" || a.Class != "" {
		all = append(all, Failure{a.Log, a.Class, a.Job, a.logText})
	}
	slices.SortStableFunc(all, func(a, b Failure) int { return len(b.Job) - len(a.Job) })
	return all
}

// mostFailures is the largest number of jobs that fail in one attempt, and at least one.
func (s Scenario) mostFailures() int {
	most := 1
	for _, attempt := range s.Runs {
		most = max(most, len(attempt.failures()))
	}
	return most
}

// names reports whether any attempt singles out the job with a name.
func (s Scenario) names(job string) bool {
	return slices.ContainsFunc(s.Runs, func(attempt Attempt) bool {
		return slices.ContainsFunc(attempt.failures(), func(f Failure) bool { return f.Job != "" && strings.Contains(job, f.Job) })
	})
}

// family returns the keys of the configs to bump.
func (s Scenario) family() []string {
	return slices.Compact(slices.DeleteFunc(slices.Sorted(slices.Values(append([]string{s.Key}, s.Keys...))), func(key string) bool { return key == "" }))
}

// Takes returns how long an attempt's jobs run.
func (s Scenario) Takes(a Attempt) time.Duration {
	return cmp.Or(time.Duration(cmp.Or(a.Minutes, s.AttemptMinutes))*time.Minute, attemptTakes)
}

// Expect is what a scenario requires of its simulation. What is absent is not checked.
type Expect struct {
	Outcome string   `json:"outcome,omitempty" yaml:"outcome,omitempty"`
	Actions []string `json:"actions,omitempty" yaml:"actions,omitempty,flow"`
	Repairs *int     `json:"repairs,omitempty" yaml:"repairs,omitempty"`
	Retries *int     `json:"retries,omitempty" yaml:"retries,omitempty"`
	GPURuns *int     `json:"gpu_runs,omitempty" yaml:"gpu_runs,omitempty"`
}

// Load reads the scenario called name, and the logs that it names, through read.
func Load(p *policy.Policy, name string, read func(name string) ([]byte, error)) (Scenario, error) {
	var s Scenario
	src, err := read(name)
	if err != nil {
		return s, err
	}
	if err := cmp.Or(snapshot.RefuseNewer("scenario", name, src, Version), p.Decode("#Scenario", name, src, &s)); err != nil {
		return s, err
	}
	s, err = s.withLogs(func(f Failure) (string, error) {
		if f.Log == "" {
			return "", nil
		}
		if !path.IsAbs(f.Log) {
			f.Log = path.Join(path.Dir(name), f.Log)
		}
		log, err := read(f.Log)
		if err != nil {
			return "", fmt.Errorf("log: %w", err)
		}
		return string(log), nil
	})
	if err != nil {
		return s, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

// withExampleLogs gives each failure that names a class a log that the policy puts in that class.
func (s Scenario) withExampleLogs(p *policy.Policy) (Scenario, error) {
	load := sync.OnceValues(func() (*classify.Signatures, error) { return classify.Load(p) })
	return s.withLogs(func(f Failure) (string, error) {
		if f.Class == "" || f.Class == "unknown" {
			return f.logText, nil
		}
		signatures, err := load()
		if err != nil {
			return "", fmt.Errorf("class: %w", err)
		}
		if example := signatures.Example(f.Class); example != "" {
			return example, nil
		}
		return "", fmt.Errorf("class: no signature gives the class %s", f.Class)
	})
}

// withLogs returns a copy in which each failed job has the log that logOf gives.
func (s Scenario) withLogs(logOf func(Failure) (string, error)) (_ Scenario, err error) {
	s.Runs = slices.Clone(s.Runs)
	for i := range s.Runs {
		a := &s.Runs[i]
		if a.logText, err = logOf(Failure{a.Log, a.Class, a.Job, a.logText}); err != nil {
			return s, fmt.Errorf("runs[%d].%w", i, err)
		}
		a.Failures = slices.Clone(a.Failures)
		for j, failure := range a.Failures {
			if a.Failures[j].logText, err = logOf(failure); err != nil {
				return s, fmt.Errorf("runs[%d].failures[%d].%w", i, j, err)
			}
		}
	}
	return s, nil
}

// Unmet lists the ways in which a result is not what was expected.
func (e *Expect) Unmet(r Result) []string {
	if e == nil {
		return nil
	}
	var unmet []string
	if e.Outcome != "" && e.Outcome != r.Outcome {
		unmet = append(unmet, fmt.Sprintf("outcome is %s, expected %s", r.Outcome, e.Outcome))
	}
	if e.Actions != nil && !slices.Equal(e.Actions, r.Actions) {
		unmet = append(unmet, fmt.Sprintf("actions are %v, expected %v", r.Actions, e.Actions))
	}
	count := func(name string, want *int, got int) {
		if want != nil && *want != got {
			unmet = append(unmet, fmt.Sprintf("%s is %d, expected %d", name, got, *want))
		}
	}
	count("repairs", e.Repairs, r.Repairs)
	count("retries", e.Retries, r.Retries)
	count("gpu_runs", e.GPURuns, r.GPURuns)
	return unmet
}
