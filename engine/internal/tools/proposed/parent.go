package proposed

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/isolate"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/policytest"
)

const maxOutput = 4 << 20

// request is all that the child is given.
type request struct {
	Current, Proposed []policy.File
	// Repository holds the configs and recipes, for scenarios to be played on.
	Repository tree.Files
}

// news is one line of the child's output. It comes as the work goes, so that a child which is stopped has said where.
type news struct {
	Step    string   `json:",omitempty"`
	Problem *problem `json:",omitempty"`
	Done    bool     `json:",omitempty"`
}

// try has a child load, test and verify an overlay, within the limits of the policy in force.
func try(ctx context.Context, current, proposed overlay, p *policy.Policy) ([]problem, error) {
	var limits struct {
		Seconds float64 `json:"max_seconds"`
		MiB     int64   `json:"max_memory_mib"`
	}
	if err := p.Setting("proposed", &limits); err != nil {
		return nil, err
	}
	repository, err := policytest.ProjectFiles(proposed.tree)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(request{Current: current.files, Proposed: proposed.files, Repository: repository})
	if err != nil {
		return nil, err
	}
	return hear(isolate.Run(ctx, childName, encoded, isolate.Limits{
		Time: time.Duration(limits.Seconds * float64(time.Second)), Memory: limits.MiB << 20, Output: maxOutput,
	}))
}

// hear reads the child's output. Reaching a limit is the overlay's fault; any other failure is not.
func hear(output []byte, failure error) ([]problem, error) {
	var problems []problem
	step, done := "starting", false
	for line := range bytes.Lines(output) {
		var n news
		if json.Unmarshal(line, &n) != nil {
			break
		}
		switch done = n.Done; {
		case n.Problem != nil:
			problems = append(problems, *n.Problem)
		case n.Step != "":
			step = n.Step
		}
	}
	switch {
	case errors.Is(failure, isolate.ErrTime):
		return slices.Insert(problems, 0, newProblem(stageTime, policy.Mistake{Message: step}, "")), nil
	case errors.Is(failure, isolate.ErrMemory):
		return slices.Insert(problems, 0, newProblem(stageMemory, policy.Mistake{Message: step}, "")), nil
	case failure == nil && !done:
		return nil, errors.New("the child process ended before its work did")
	}
	return problems, failure
}

// affects tells whether the edit can change how a scenario goes. Editing other tests cannot.
func (r request) affects(scenario policy.File) bool {
	unrelated := func(file policy.File) bool {
		return file.Name != scenario.Name && (policytest.IsCase(file) || file.IsTest() && !file.IsTestData())
	}
	return !slices.EqualFunc(slices.DeleteFunc(slices.Clone(r.Current), unrelated), slices.DeleteFunc(slices.Clone(r.Proposed), unrelated), sameFile)
}
