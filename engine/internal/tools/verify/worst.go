package verify

import (
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// WorstCase is the lifecycle that takes the most GPUs.
type WorstCase struct {
	// GPURuns counts the attempts that the engine starts.
	GPURuns int `json:"gpu_runs"`
	// Runs counts the smoke runs and sweeps that they are attempts of.
	Runs int `json:"runs"`
	// Pushes counts the times that a person pushes a repair to keep it going.
	Pushes   int               `json:"pushes"`
	Scenario simulate.Scenario `json:"scenario"`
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
	script := &worst.Scenario
	for n := branch.nodes[0]; n != nil; n = best[n].to {
		switch v := best[n].move; n.stage {
		case launched:
			script.Runs = append(append(script.Runs, lost[n.newestRun().Kind]...), simulate.Attempt{Result: pass, Meanwhile: v.events})
			worst.Runs++
		case running:
			if n.attempts > 0 && best[n].to != nil {
				v.result.writeTo(&script.Runs[len(script.Runs)-1])
			}
		case paused:
			script.AfterPause = append(script.AfterPause, v.events...)
			if slices.Contains(v.events, humanPush) {
				worst.Pushes++
			}
		default:
		}
	}
	worst.GPURuns = len(script.Runs)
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
