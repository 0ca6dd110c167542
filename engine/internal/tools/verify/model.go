package verify

import (
	"context"
	"slices"
	"strings"
	"sync"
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
	// briefAttempt is the minutes that an attempt takes, so that the GPU hours do not run out before the other budgets.
	briefAttempt  = 4
	changelogFile = "perf-changelog.yaml"
	maintainer    = "maintainer"
)

// epoch is when every modelled lifecycle starts, as every simulated one does.
var epoch = time.Date(2026, time.November, 2, 0, 0, 0, 0, time.UTC)

// model plays GitHub, the cluster and people around the real policy. It is safe for concurrent use.
type model struct {
	policy   *policy.Policy
	settings settings
	sharing  sharingSettings
	subject  subject
	knobs    snapshot.Knobs
	// planned is what the policy is told of the runs: the one job that the model follows in each.
	planned     snapshot.Planned
	maxGPUHours float64
	// results are the ways in which an attempt that got its GPUs can end.
	results []result
	// regression holds the errors that the results rules find in a regressing sweep.
	regression []report.Finding
	steady     ruleTree
	memos      sync.Pool
}

func newModel(ctx context.Context, p *policy.Policy, candidate subject) (*model, error) {
	m := &model{policy: p, subject: candidate, results: []result{{kind: pass}, {kind: regress}, {kind: preempt}}}
	schema, err := p.Schema("")
	if err != nil {
		return nil, err
	}
	if m.settings, err = settingsOf(ctx, p, candidate); err != nil {
		return nil, err
	}
	if err := p.Setting("shared_causes", &m.sharing); err != nil {
		return nil, err
	}
	steady, err := p.RulesReadingOnly(strings.TrimPrefix(decide.Query, "data."), steadyInputs...)
	if err != nil {
		return nil, err
	}
	m.steady, m.knobs = treeOf(steady), m.settings.roomyKnobs()
	smoke, _ := candidate.followed(snapshot.Smoke)
	sweep, _ := candidate.followed(snapshot.Sweep)
	if gpus := smoke.Size.GPUs + sweep.Size.GPUs; gpus > 0 {
		m.planned = snapshot.Planned{Smoke: []snapshot.PlannedPoint{smoke.Size}, Sweep: []snapshot.PlannedPoint{sweep.Size}}
		m.maxGPUHours = m.settings.budgetFor(float64(gpus))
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
		knobs: m.knobs.Values, world: world{capacity: snapshot.CapacityFree},
		script: simulate.Scenario{
			Version: simulate.Version, Key: m.subject.key, Image: m.subject.image,
			Labels: m.subject.labels, JobLabels: m.subject.jobLabels, AttemptMinutes: briefAttempt,
		},
		seen: snapshot.Snapshot{
			Version: snapshot.Version, Time: epoch, Repository: "example/benchmarks", Actor: m.settings.Bot, Waivers: waiver.Offline(epoch),
			Pull:      snapshot.Pull{Number: 1, State: snapshot.Open, Draft: true, Author: m.settings.Bot, Base: "main", Branch: "candidate", Labels: m.subject.labels},
			Candidate: m.subject.candidate(),
		},
	}
	s.seen.Waivers.Author = m.settings.Bot
	m.push(&s, snapshot.Commit{Committer: m.settings.Bot, Action: "start"})
	s.seen.Records = []snapshot.Record{{Action: "start", Time: epoch, Head: s.seen.Pull.Head}}
	return s
}

// observe returns the whole snapshot.
func (m *model) observe(s *state) snapshot.Snapshot {
	seen := s.seen
	seen.Waivers.Now = seen.Time
	seen.Evidence = &snapshot.Evidence{
		Changelog: snapshot.Changelog{File: changelogFile, HasEntry: s.hasEntry},
		Main:      snapshot.Main{SHA: "main", ChangesInputs: s.mainEdited},
		Knobs:     snapshot.Knobs{Values: s.knobs, Obstacles: m.knobs.Obstacles},
		Capacity:  s.capacity, Planned: &m.planned,
	}
	if s.shared {
		seen.Evidence.RecentFailures = s.failures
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
