package dashboardsim

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// Run says how a simulated run differs from the published one. The zero value
// measures exactly the baseline.
type Run struct {
	// SlowerPercent is the throughput lost at every point.
	SlowerPercent float64
	// ScoreDropPP is the percentage points lost in every eval.
	ScoreDropPP float64
	// Short measures AgentX points for 20 minutes instead of 60, as agentx-fast does.
	Short bool
}

// Artifact is an artifact that holds one file.
type Artifact struct {
	Name, File string
	Content    []byte
}

// Artifacts returns the aggregates that a run uploads once it has measured
// these points and evals, in upstream's formats.
func Artifacts(measured results.Expected, run Run) ([]Artifact, error) {
	points, evals := []row{}, []row{}
	for i, p := range measured.Points {
		// Two rows of a config may give one point, each with a recipe of its own.
		fingerprint := sha256.Sum256(fmt.Append(nil, i, p))
		points = append(points, artifactPoint(p, fmt.Sprintf("%x", fingerprint), run))
	}
	for _, e := range measured.Evals {
		evals = append(evals, artifactEval(e, run))
	}
	artifacts := []Artifact{{Name: "results_bmk", File: "agg_bmk.json"}, {Name: "eval_results_all", File: "agg_eval_all.json"}}
	for i, rows := range [][]row{points, evals} {
		content, err := json.Marshal(rows)
		if err != nil {
			return nil, fmt.Errorf("simulate %s: %w", artifacts[i].Name, err)
		}
		artifacts[i].Content = content
	}
	return artifacts, nil
}
