package proposed

import (
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// The stages that a problem can come from.
const (
	stageLoad   = "load"
	stageTest   = "test"
	stageVerify = "verify"
	stageTime   = "time"
	stageMemory = "memory"
)

// These keep the child's output well within its limit, and the report readable.
const (
	maxProblems = 50
	maxDetail   = 2000
)

// input is the CUE definition #OverlayInput.
type input struct {
	Problems []problem `json:"problems"`
}

type problem struct {
	Stage  string    `json:"stage"`
	File   string    `json:"file"`
	Line   int       `json:"line"`
	Column int       `json:"column"`
	Detail i18n.Text `json:"detail"`
}

func problemsOf(stage string, mistakes []policy.Mistake) []problem {
	var problems []problem
	for _, mistake := range mistakes {
		problems = append(problems, newProblem(stage, mistake, ""))
	}
	return problems
}

// newProblem keeps the place of a built-in file in the text, as the repository has no such file to annotate.
func newProblem(stage string, mistake policy.Mistake, chinese string) problem {
	if !inOverlay(mistake.File) || len(mistake.File) > maxDetail {
		mistake = policy.Mistake{Message: mistake.String()}
	}
	return problem{stage, mistake.File, mistake.Line, mistake.Column, i18n.Text{En: inert.Shorten(mistake.Message, maxDetail), Zh: inert.Shorten(chinese, maxDetail)}}
}
