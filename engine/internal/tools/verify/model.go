package verify

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/waiver"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

const (
	// regressPercent is the throughput that a regressing sweep loses: an error under any threshold worth having.
	regressPercent = 50
	changelogFile  = "perf-changelog.yaml"
	maintainer     = "maintainer"
)

// epoch is when every modelled lifecycle starts, as every simulated one does.
var epoch = time.Date(2026, time.November, 2, 0, 0, 0, 0, time.UTC)

// model plays GitHub, the cluster and people around the real policy. It is safe for concurrent use.
type model struct {
	policy   *policy.Policy
	settings settings
	subject  subject
	// results are the ways in which an attempt that got its GPUs can end.
	results []result
	// regression holds the errors that the results rules find in a regressing sweep.
	regression []report.Finding
}

// settings are those that the model and the properties read. schema/settings_lifecycle.cue documents them.
type settings struct {
	Bot       string `json:"bot"`
	SkipSweep string `json:"skip_sweep"`
	Labels    struct {
		Abort   string `json:"abort"`
		Handoff string `json:"handoff"`
		Sweep   string `json:"sweep"`
	} `json:"labels"`
	Retries struct {
		PerHead int `json:"per_head"`
		Unknown int `json:"unknown"`
	} `json:"retries"`
	Preempted struct {
		MaxAttempts int `json:"max_attempts"`
	} `json:"preempted"`
	Starved struct {
		AfterHours float64 `json:"after_hours"`
		MaxInARow  int     `json:"max_in_a_row"`
	} `json:"starved"`
	Sync struct {
		MaxVoidedSweeps int `json:"max_voided_sweeps"`
	} `json:"sync"`
	Repair struct {
		MaxSteps int `json:"max_steps"`
		MaxTotal int `json:"max_total"`
	} `json:"repair"`
}

func newModel(ctx context.Context, p *policy.Policy, candidate subject) (*model, error) {
	m := &model{policy: p, subject: candidate, results: []result{{kind: pass}, {kind: regress}, {kind: preempt}}}
	schema, err := p.Schema("")
	if err := errors.Join(err, p.Setting("lifecycle", &m.settings)); err != nil {
		return nil, err
	}
	for _, class := range schema.Choices("#FailureClass") {
		m.results = append(m.results, result{fail, class})
	}
	findings, err := decide.Results(ctx, p, slowerCurve(candidate.key))
	if err == nil {
		findings, err = decide.Waive(ctx, p, waiver.Offline(epoch), findings)
	}
	m.regression = without(findings, func(f report.Finding) bool { return f.Severity != report.Error })
	return m, err
}

// slowerCurve is a curve that has lost regressPercent of its throughput at every point.
func slowerCurve(key string) results.Comparison {
	at := func(conc int, tps float64) results.Point {
		return results.Point{
			PointID:     results.PointID{Scenario: "agentic-coding", Conc: conc},
			Measurement: results.Measurement{Metrics: results.Metrics{TotalTPS: &tps, OutputTPS: &tps}},
		}
	}
	var in results.Inputs
	for conc := 1; conc <= 32; conc *= 2 {
		in.Baseline.Points = append(in.Baseline.Points, at(conc, 100))
		in.Measured.Points = append(in.Measured.Points, at(conc, 100-regressPercent))
		in.Expected.Points = append(in.Expected.Points, results.ExpectedPoint{PointID: at(conc, 0).PointID, Config: key})
	}
	return results.Compare(in)
}

// opened is the state that start leaves.
func (m *model) opened() state {
	s := state{
		knobs:  m.subject.knobs.Values,
		script: simulate.Scenario{Version: simulate.Version, Key: m.subject.key, Image: m.subject.image},
		seen: snapshot.Snapshot{
			Version: snapshot.Version, Time: epoch, Repository: "example/benchmarks", Actor: m.settings.Bot, Waivers: waiver.Offline(epoch),
			Pull:      snapshot.Pull{Number: 1, State: snapshot.Open, Draft: true, Author: m.settings.Bot, Base: "main", Branch: "candidate"},
			Candidate: &snapshot.Candidate{ID: "candidate", File: m.subject.file, Keys: []string{m.subject.key}, Image: m.subject.image},
		},
	}
	s.seen.Waivers.Author = m.settings.Bot
	m.push(&s, snapshot.Commit{Committer: m.settings.Bot, Action: "start"})
	s.seen.Records = []snapshot.Record{{Action: "start", Time: epoch, Head: s.seen.Pull.Head}}
	return s
}

// glance returns the snapshot that an idle reconcile takes: no evidence, and jobs for a live run only.
func (s *state) glance() snapshot.Snapshot {
	seen := s.seen
	seen.Waivers.Now, seen.Runs = seen.Time, slices.Clone(seen.Runs)
	for i := range seen.Runs {
		if seen.Runs[i].PreviousJobs = nil; seen.Runs[i].Status == completed {
			seen.Runs[i].Jobs = nil
		}
	}
	return seen
}

// observe returns the whole snapshot.
func (m *model) observe(s *state) snapshot.Snapshot {
	seen := s.seen
	seen.Waivers.Now = seen.Time
	seen.Evidence = &snapshot.Evidence{
		Changelog: snapshot.Changelog{File: changelogFile, HasEntry: s.hasEntry},
		Main:      snapshot.Main{SHA: "main", ChangesInputs: s.mainEdited},
		Knobs:     snapshot.Knobs{Values: s.knobs, Obstacles: m.subject.knobs.Obstacles},
		Capacity:  snapshot.CapacityFree,
	}
	if s.full {
		seen.Evidence.Capacity = snapshot.CapacityNone
	}
	if s.conflicts() {
		seen.Evidence.Main.Conflicts = []string{changelogFile}
	}
	if run := s.newestRun(); s.swept != "" && run != nil {
		seen.Evidence.Sweep = &snapshot.SweepResults{Run: run.ID}
		if s.swept == regress {
			seen.Evidence.Sweep.Findings = slices.Clone(m.regression)
		}
	}
	return seen
}
