package simulate

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Version is the format of the scenarios that this build reads.
const Version = 1

// Scenario scripts one lifecycle. schema/scenario.cue documents every field.
type Scenario struct {
	Version    int       `json:"version,omitempty" yaml:"version,omitempty"`
	Key        string    `json:"key" yaml:"key"`
	Image      string    `json:"image" yaml:"image"`
	Capacity   string    `json:"capacity,omitempty" yaml:"capacity,omitempty"`
	Actor      string    `json:"actor,omitempty" yaml:"actor,omitempty"`
	Runs       []Attempt `json:"runs,omitempty" yaml:"runs,omitempty"`
	AfterPause []string  `json:"after_pause,omitempty" yaml:"after_pause,omitempty,flow"`
	Expect     *Expect   `json:"expect,omitempty" yaml:"expect,omitempty"`
}

// Attempt is how one run attempt ends.
type Attempt struct {
	Result    string   `json:"result" yaml:"result"`
	Log       string   `json:"log,omitempty" yaml:"log,omitempty"`
	Class     string   `json:"class,omitempty" yaml:"class,omitempty"`
	Percent   float64  `json:"percent,omitempty" yaml:"percent,omitempty"`
	Meanwhile []string `json:"meanwhile,omitempty" yaml:"meanwhile,omitempty,flow"`

	logText string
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
	for i, attempt := range s.Runs {
		if attempt.Log == "" {
			continue
		}
		if !path.IsAbs(attempt.Log) {
			attempt.Log = path.Join(path.Dir(name), attempt.Log)
		}
		log, err := read(attempt.Log)
		if err != nil {
			return s, fmt.Errorf("%s: runs[%d].log: %w", name, i, err)
		}
		s.Runs[i].logText = string(log)
	}
	return s, nil
}

// withExampleLogs gives each failure that names only a class a log that the policy puts in that class.
func (s Scenario) withExampleLogs(p *policy.Policy) (Scenario, error) {
	s.Runs = slices.Clone(s.Runs)
	for i, attempt := range s.Runs {
		if attempt.Class == "" || attempt.Class == "unknown" {
			continue
		}
		signatures, err := classify.Load(p)
		if err != nil {
			return s, err
		}
		if s.Runs[i].logText = signatures.Example(attempt.Class); s.Runs[i].logText == "" {
			return s, fmt.Errorf("runs[%d].class: no signature gives the class %s", i, attempt.Class)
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
