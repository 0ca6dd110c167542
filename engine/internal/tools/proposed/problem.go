package proposed

import (
	"maps"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// The stages that a problem can come from.
const (
	stageLoad   = "load"
	stageTest   = "test"
	stageVerify = "verify"
	stageTime   = "time"
	stageMemory = "memory"
	// stageInherited is a tolerated mistake that the base branch has too.
	stageInherited = "inherited"
	// stageBase is why the base branch's overlay does not load.
	stageBase = "base"
)

// These keep the child's output well within its limit, and the report readable.
const (
	maxProblems = 50
	maxDetail   = 2000
)

// stages holds problems by the stage that found them.
type stages map[string][]report.Problem

// input is the CUE definition #OverlayInput.
type input struct {
	Problems []inputProblem `json:"problems"`
}

type inputProblem struct {
	Stage  string    `json:"stage"`
	File   string    `json:"file"`
	Line   int       `json:"line"`
	Column int       `json:"column"`
	Detail i18n.Text `json:"detail"`
}

// input limits each stage apart, so that warnings cannot push an error out.
func (s stages) input() input {
	var in input
	for _, stage := range slices.Sorted(maps.Keys(s)) {
		for _, problem := range s[stage][:min(len(s[stage]), maxProblems)] {
			problem = brief(problem)
			in.Problems = append(in.Problems, inputProblem{stage, problem.File, problem.Line, problem.Column, problem.Message})
		}
	}
	return in
}

// brief joins a problem's help to its message, and shortens that. The place of a built-in file goes
// into the message, as the repository has no such file to annotate.
func brief(problem report.Problem) report.Problem {
	short := report.Problem{Message: i18n.Text{En: problem.Error(), Zh: problem.Message.Zh}}
	if inOverlay(problem.File) && len(problem.File) <= maxDetail {
		short.File, short.Line, short.Column, short.Message.En = problem.File, problem.Line, problem.Column, problem.In("").Error()
	}
	if short.Message.Zh != "" && problem.Help.Zh != "" {
		short.Message.Zh += "；" + problem.Help.Zh
	}
	short.Message = i18n.Text{En: inert.Shorten(short.Message.En, maxDetail), Zh: inert.Shorten(short.Message.Zh, maxDetail)}
	return short
}

// sameMistake leaves the position out, which any edit above a mistake changes.
func sameMistake(a, b report.Problem) bool { return brief(a).Message.En == brief(b).Message.En }

// addTolerated takes each of the base's mistakes as the excuse for one like it. The others are new.
func (s stages) addTolerated(before, after []report.Problem) {
	before = slices.Clone(before)
	for _, problem := range after {
		stage := stageLoad
		if i := slices.IndexFunc(before, func(old report.Problem) bool { return sameMistake(old, problem) }); i >= 0 {
			stage, before = stageInherited, slices.Delete(before, i, i+1)
		}
		s[stage] = append(s[stage], problem)
	}
}
