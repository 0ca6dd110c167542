package matrix

import (
	"cmp"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
)

// Expect gives the rows that a run of a matrix should produce. It leaves out
// video generation, whose results the gate does not read.
func Expect(planned Matrix) results.Expected {
	var expected results.Expected
	for _, p := range planned.Points {
		if p.Scenario != results.FixedSeqLen && p.Scenario != results.Agentic {
			continue
		}
		id := results.PointID{
			Setup: setupOf(p), Scenario: p.Scenario, ISL: p.ISL, OSL: p.OSL,
			Offload: cmp.Or(p.Offloading, "none") != "none", Backend: p.Backend, Conc: p.Conc,
		}
		expected.Points = append(expected.Points, results.ExpectedPoint{PointID: id, Config: p.Config, Image: p.Image, Runner: p.Runner})
	}
	for _, e := range planned.Evals {
		id := results.EvalID{Setup: setupOf(e.Point), Suite: e.Suite, Task: e.Suite, Conc: e.Conc}
		expected.Evals = append(expected.Evals, results.ExpectedEval{EvalID: id, Config: e.Config, Runner: e.Runner})
	}
	return expected
}

func setupOf(p Point) results.Setup {
	// No result row reports the DWDP size.
	p.Prefill.DWDP, p.Decode.DWDP = 0, 0
	return results.Setup{
		Model: strings.ToLower(p.ModelPrefix), Hardware: results.HardwareOf(p.Runner), Framework: strings.ToLower(p.Framework),
		Precision: strings.ToLower(p.Precision), SpecDecoding: cmp.Or(p.SpecDecoding, "none"), Multinode: p.Multinode,
	}.WithRoles(p.Prefill, p.Decode, p.Disagg)
}
