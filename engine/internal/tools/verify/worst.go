package verify

import (
	"maps"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// WorstCase is the lifecycle that takes the most GPUs.
type WorstCase struct {
	// GPURuns counts the attempts that the engine starts.
	GPURuns int `json:"gpu_runs"`
	// Runs counts the smoke runs and sweeps that they are attempts of.
	Runs int `json:"runs"`
	// Pushes counts the times that a person pushes a repair to keep it going.
	Pushes int `json:"pushes"`
	// SharedRetries is how many more attempts each run can get when other candidates share its cause of failure.
	SharedRetries int `json:"shared_retries"`
	// GPUHours is absent for a config whose jobs have no known size.
	GPUHours *GPUHours         `json:"gpu_hours,omitempty"`
	Scenario simulate.Scenario `json:"scenario"`

	// peak is the scenario with attempts lost in its last smoke run and its last sweep only. It reaches
	// the same counts, and is played in a fraction of the time.
	peak simulate.Scenario
}

// GPUHours bounds what the worst case takes with all of its config's jobs, if none runs longer than HoursPerJob.
type GPUHours struct {
	HoursPerJob float64 `json:"hours_per_job"`
	Budget      float64 `json:"budget"`
	// Charged can pass the budget by the one attempt that starts just below it.
	Charged float64 `json:"charged"`
	// Preempted is what the cluster takes away, which the budget does not count.
	Preempted float64 `json:"preempted"`
}

// add counts attempts of a run that takes some GPUs.
func (h *GPUHours) add(gpus float64, attempts ...simulate.Attempt) {
	for _, attempt := range attempts {
		switch r := (result{attempt.Result, attempt.Class}); {
		case r.kind == starve:
		case r.cause() == "preempted":
			h.Preempted += gpus * h.HoursPerJob
		default:
			h.Charged += gpus * h.HoursPerJob
		}
	}
}

// worstCase joins two views: the longest chain of runs, and in each of them the longest chain of lost attempts.
func (m *model) worstCase(runs, branch *search) WorstCase {
	lost := lostAttempts(runs)
	weight := func(n *node) int {
		if n.stage != launched {
			return 0
		}
		return 1 + len(lost[n.newestRun().Kind])
	}
	best := heaviestEdges(branch.nodes, weight)
	worst := WorstCase{Scenario: m.opened().script}
	script, sweep := &worst.Scenario, m.subject.gpus(snapshot.Sweep)
	hours := GPUHours{HoursPerJob: m.settings.GPUHours.HoursPerJob, Budget: m.settings.budgetFor(m.subject.gpus(snapshot.Smoke) + sweep)}
	// firsts holds the place in the script of each run's first attempt, and lasts the last run of each kind.
	firsts, lasts := []int{}, map[string]int{}
	for n := branch.nodes[0]; n != nil; n = best[n].to {
		switch v := best[n].move; n.stage {
		case launched:
			kind := n.newestRun().Kind
			attempts := with(lost[kind], simulate.Attempt{Result: pass, Meanwhile: v.events})
			lasts[kind], firsts = len(firsts), append(firsts, len(script.Runs))
			script.Runs = append(script.Runs, attempts...)
			hours.add(m.subject.gpus(kind), attempts...)
			worst.Runs++
		case running:
			if n.attempts > 0 && best[n].to != nil {
				m.write(v.result, n.newestRun().Kind, &script.Runs[len(script.Runs)-1])
			}
		case paused:
			script.AfterPause = append(script.AfterPause, v.events...)
			if slices.Contains(v.events, humanPush) {
				worst.Pushes++
			}
		default:
		}
	}
	worst.peak, worst.peak.Runs = *script, nil
	for i, end := range with(firsts, len(script.Runs))[1:] {
		if !slices.Contains(slices.Collect(maps.Values(lasts)), i) {
			firsts[i] = end - 1
		}
		worst.peak.Runs = append(worst.peak.Runs, script.Runs[firsts[i]:end]...)
	}
	if worst.GPURuns = len(script.Runs); hours.Budget > 0 {
		hours.Charged = min(hours.Charged, hours.Budget+sweep*hours.HoursPerJob)
		worst.GPUHours = &hours
	}
	return worst
}

// lostAttempts returns, for each kind of run, the most attempts that it can lose and still get another.
func lostAttempts(runs *search) map[string][]simulate.Attempt {
	lost := map[string][]simulate.Attempt{}
	for _, n := range runs.nodes {
		if n.stage != launched {
			continue
		}
		if kind, count := n.newestRun().Kind, n.attempts-1; count > len(lost[kind]) {
			lost[kind] = n.script.Runs[len(n.script.Runs)-count:]
		}
	}
	return lost
}

// heaviestEdges returns the edge that starts the heaviest path from each node, where any weight lies ahead.
// Every launch raises a counter in the key, so no cycle has weight and the relaxation ends.
func heaviestEdges(nodes []*node, weight func(*node) int) map[*node]edge {
	best, ahead := map[*node]edge{}, map[*node]int{}
	for changed := true; changed; {
		changed = false
		for _, n := range slices.Backward(nodes) {
			for _, e := range n.edges {
				if total := weight(e.to) + ahead[e.to]; total > ahead[n] {
					best[n], ahead[n], changed = e, total, true
				}
			}
		}
	}
	return best
}
