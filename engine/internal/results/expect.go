package results

import (
	"cmp"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/matrix"
)

// Expect gives the rows that a run of a matrix should produce. It leaves out
// video generation, whose results the gate does not read.
func Expect(planned matrix.Matrix) Expected {
	var expected Expected
	for _, p := range planned.Points {
		if p.Scenario != FixedSeqLen && p.Scenario != Agentic {
			continue
		}
		id := PointID{
			Setup: setupOf(p), Scenario: p.Scenario, ISL: p.ISL, OSL: p.OSL,
			Offload: cmp.Or(p.Offloading, "none") != "none", Backend: p.Backend, Conc: p.Conc,
		}
		expected.Points = append(expected.Points, ExpectedPoint{PointID: id, Config: p.Config, Image: p.Image, Runner: p.Runner})
	}
	for _, e := range planned.Evals {
		id := EvalID{Setup: setupOf(e.Point), Suite: e.Suite, Task: e.Suite, Conc: e.Conc}
		expected.Evals = append(expected.Evals, ExpectedEval{EvalID: id, Config: e.Config, Runner: e.Runner})
	}
	return expected
}

func setupOf(p matrix.Point) Setup {
	role := func(r matrix.Role) Role {
		return Role{Workers: r.Workers, TP: r.TP, EP: r.EP, PP: r.PP, DCP: r.DCP, PCP: r.PCP, DPAttention: r.DPAttention}
	}
	return Setup{
		Model: strings.ToLower(p.ModelPrefix), Hardware: HardwareOf(p.Runner), Framework: strings.ToLower(p.Framework),
		Precision: strings.ToLower(p.Precision), SpecDecoding: cmp.Or(p.SpecDecoding, "none"), Multinode: p.Multinode,
	}.withRoles(role(p.Prefill), role(p.Decode), p.Disagg)
}
