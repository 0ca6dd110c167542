package simulate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/client/dashboard"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
)

// Job is a job that takes GPUs, named and labelled as upstream's workflows do.
type Job struct {
	Name   string
	Labels []string
	// Size is zero for a video job.
	Size snapshot.PlannedPoint
}

// Group is the name of the job's matrix.
func (j Job) Group() string {
	group, _, _ := strings.Cut(j.Name, " /")
	return group
}

// shortFrameworks are the frameworks that job names abbreviate.
var shortFrameworks = map[string]string{"sglang": "sgl", "dynamo-sglang": "dyn-sgl", "sglang-disagg": "sgl-disagg"}

// Jobs lists the GPU jobs of a family's smoke run or sweep: the evals, and then the benchmarks.
func Jobs(run results.Expected, needs []dashboard.Need, extraLabels []string) []Job {
	var jobs []Job
	add := func(runner, name string, size snapshot.PlannedPoint) {
		// GitHub tells jobs of one name apart by their ids, and the simulator only by their names.
		for slices.ContainsFunc(jobs, func(other Job) bool { return other.Name == name }) {
			name += " "
		}
		jobs = append(jobs, Job{name, append([]string{"self-hosted", runner}, extraLabels...), size})
	}
	for _, eval := range run.Evals {
		group := "eval"
		if eval.Multinode {
			group = "multi-node eval"
		}
		add(eval.Runner, fmt.Sprintf("%s c%d | eval-only", jobName(group, eval.Setup, eval.Runner), eval.Conc), sizeOf(eval.Setup, eval.Conc))
	}
	for _, point := range run.Points {
		name := jobName(groupOf(point.PointID), point.Setup, point.Runner)
		if point.Offload {
			name = strings.TrimSpace(name + " dram KV offload " + point.Backend)
		}
		add(point.Runner, fmt.Sprintf("%s c%d", name, point.Conc), sizeOf(point.Setup, point.Conc))
	}
	// A video config has no point that the results know of.
	if len(jobs) == 0 {
		for _, need := range needs {
			add(need.Runner, "benchmark / "+need.Runner, snapshot.PlannedPoint{})
		}
	}
	return jobs
}

func sizeOf(setup results.Setup, conc int) snapshot.PlannedPoint {
	size := snapshot.PlannedPoint{Conc: conc}
	for _, role := range []results.Role{setup.Prefill, setup.Decode} {
		size.Workers += role.Workers
		size.GPUs += role.Workers * role.TP * role.PP * role.PCP
	}
	return size
}

func groupOf(point results.PointID) string {
	switch lengths := fmt.Sprintf("%dk%dk", point.ISL/1024, point.OSL/1024); {
	case point.Scenario == results.Agentic && point.Multinode:
		return "multi-node agentic"
	case point.Scenario == results.Agentic:
		return "agentic"
	case point.Multinode:
		return "multi-node " + lengths
	default:
		return "single-node " + lengths
	}
}

func jobName(group string, setup results.Setup, runner string) string {
	shape := setup.Prefill.String()
	switch {
	case setup.Disaggregated():
		shape = fmt.Sprintf("%dP (%s) x %dD (%s)", setup.Prefill.Workers, setup.Prefill, setup.Decode.Workers, setup.Decode)
	case setup.Multinode:
		shape = "(" + shape + ")"
	}
	if spec := cmp.Or(setup.SpecDecoding, "none"); spec != "none" {
		shape += " " + spec
	}
	framework := cmp.Or(shortFrameworks[setup.Framework], setup.Framework)
	return fmt.Sprintf("%s / klaud | p1.000 | %s %s %s %s %s", group, setup.Model, setup.Precision, runner, framework, shape)
}
