package proposed

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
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

// update is one line of the child's output. It comes as the work goes, so that a child which is stopped has said where.
type update struct {
	Step string `json:",omitempty"`
	// Stage is the one that found Problem.
	Stage     string          `json:",omitempty"`
	Problem   *report.Problem `json:",omitempty"`
	Tolerated *report.Problem `json:",omitempty"`
	Paths     *policy.Paths   `json:",omitempty"`
	Done      bool            `json:",omitempty"`
}

// trial is what is known of an overlay.
type trial struct {
	problems stages
	// tolerated and paths are empty if it does not load.
	tolerated []report.Problem
	paths     policy.Paths
}

// try has a child load, test and verify an overlay, within the limits of the policy in force.
func try(ctx context.Context, current, proposed overlay, p *policy.Policy) (trial, error) {
	var limits struct {
		Seconds float64 `json:"max_seconds"`
		MiB     int64   `json:"max_memory_mib"`
	}
	if err := p.Setting("proposed", &limits); err != nil {
		return trial{}, err
	}
	repository, err := policytest.ProjectFiles(proposed.tree)
	if err != nil {
		return trial{}, err
	}
	encoded, err := json.Marshal(request{Current: current.files, Proposed: proposed.files, Repository: repository})
	if err != nil {
		return trial{}, err
	}
	return readTrial(isolate.Run(ctx, childName, encoded, isolate.Limits{
		Time: time.Duration(limits.Seconds * float64(time.Second)), Memory: limits.MiB << 20, Output: maxOutput,
	}))
}

// readTrial reads the child's output. Reaching a limit is the overlay's fault; any other failure is not.
func readTrial(output []byte, failure error) (trial, error) {
	t := trial{problems: stages{}}
	step, done := "starting", false
	for line := range bytes.Lines(output) {
		var u update
		if json.Unmarshal(line, &u) != nil {
			break
		}
		switch done = u.Done; {
		case u.Problem != nil:
			t.problems[u.Stage] = append(t.problems[u.Stage], *u.Problem)
		case u.Tolerated != nil:
			t.tolerated = append(t.tolerated, *u.Tolerated)
		case u.Paths != nil:
			t.paths = *u.Paths
		case u.Step != "":
			step = u.Step
		}
	}
	switch stopped := []report.Problem{{Message: i18n.Text{En: step}}}; {
	case errors.Is(failure, isolate.ErrTime):
		t.problems[stageTime], failure = stopped, nil
	case errors.Is(failure, isolate.ErrMemory):
		t.problems[stageMemory], failure = stopped, nil
	case failure == nil && !done:
		return trial{}, errors.New("the child process ended before its work did")
	}
	return t, failure
}

// affects tells whether the edit can change how a scenario goes. Editing other tests cannot.
func (r request) affects(scenario policy.File) bool {
	unrelated := func(file policy.File) bool {
		return file.Name != scenario.Name && (policytest.IsCase(file) || file.IsTest() && !file.IsTestData())
	}
	return !slices.EqualFunc(slices.DeleteFunc(slices.Clone(r.Current), unrelated), slices.DeleteFunc(slices.Clone(r.Proposed), unrelated), sameFile)
}
