package hubsim

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/hub"
)

// The workflows of the simulated repository.
const (
	SweepWorkflow = "run-sweep.yml"
	SmokeWorkflow = "e2e-tests.yml"
)

// These describe InferenceX's workflows, not our policy: settings that disagree with them start
// nothing here, as they would start nothing there.
var (
	primaryLabels = []string{
		"full-sweep-fail-fast", "full-sweep-enabled", "non-canary-full-sweep-enabled",
		"full-sweep-fail-fast-no-canary", "sweep-enabled",
	}
	modifierLabels = []string{"all-evals", "evals-only", "agentx-fast"}
	smokeInputs    = []string{"ref", "test-name", "generate-cli-command", "fail-fast", "klaud-run", "agentx-fast"}
	useCommand     = regexp.MustCompile(`(?m)^/use \d+\s*$`)
)

// triggerSweep reacts to a push, or to a change of label when that is not empty.
func (s *Server) triggerSweep(p *pull, actor, label string) {
	isChangelog := func(file string) bool { return path.Base(file) == "perf-changelog.yaml" }
	if actor == WorkflowAccount || !p.Open || !slices.ContainsFunc(s.files(p), isChangelog) || s.conflicts(p) {
		return
	}
	r := &run{
		spec:  Attempt{Workflow: SweepWorkflow, SHA: p.Head.SHA, Pull: p.Number, Labels: slices.Clone(p.Labels)},
		title: p.Title, event: "pull_request", head: p.Head,
	}
	if label != "" && !slices.Contains(primaryLabels, label) && !slices.Contains(modifierLabels, label) {
		r.fixed = &Outcome{Conclusion: skipped, Jobs: []Job{{Name: "check-changelog", Conclusion: skipped}}}
		s.startRun(r, actor)
		return
	}
	s.cancelSweeps(p.Number)
	primaries := slices.DeleteFunc(slices.Clone(p.Labels), func(l string) bool { return !slices.Contains(primaryLabels, l) })
	switch {
	case len(primaries) > 1:
		r.fixed = validationOnly(failure)
	case len(primaries) == 0, s.skipsSweep(p), label == "" && s.reusesSweep(p):
		r.fixed = validationOnly(success)
	}
	s.startRun(r, actor)
}

// validationOnly is a sweep that checks the changelog and measures nothing. It can end green.
func validationOnly(conclusion string) *Outcome {
	return &Outcome{Duration: time.Minute, Jobs: []Job{
		{Name: "check-changelog", Conclusion: conclusion},
		{Name: "setup", Conclusion: skipped},
		{Name: "collect-results", Conclusion: skipped},
	}}
}

func (s *Server) skipsSweep(p *pull) bool {
	commits := s.commits(p)
	return len(commits) > 0 && strings.Contains(commits[len(commits)-1].message, "[skip-sweep]")
}

func (s *Server) reusesSweep(p *pull) bool {
	return slices.ContainsFunc(p.comments, func(c hub.Comment) bool {
		permission, _ := s.permission(c.Author)
		return permission.CanWrite() && useCommand.MatchString(c.Body)
	})
}

// cancelSweeps is the sweep's concurrency group: one run a pull request, and the newcomer wins.
func (s *Server) cancelSweeps(number int) {
	for _, r := range s.runs {
		if r.spec.Workflow == SweepWorkflow && r.spec.Pull == number {
			s.cancel(r.latest())
		}
	}
}

// dispatchSmoke starts a run that carries the branch's SHA, whichever commit it measures.
func (s *Server) dispatchSmoke(actor, branch string, inputs map[string]string) (*run, *refusal) {
	branch = strings.TrimPrefix(branch, "refs/heads/")
	if s.tip(branch) == "" {
		return nil, &refusal{status: http.StatusUnprocessableEntity, message: "No ref found for: " + branch}
	}
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(inputs)), func(name string) bool { return slices.Contains(smokeInputs, name) })
	if len(unknown) > 0 {
		return nil, &refusal{status: http.StatusUnprocessableEntity, message: fmt.Sprintf("Unexpected inputs provided: %q", unknown)}
	}
	r := &run{
		spec:  Attempt{Workflow: SmokeWorkflow, SHA: cmp.Or(inputs["ref"], s.tip(branch)), Inputs: inputs},
		title: "e2e Test - " + cmp.Or(inputs["test-name"], inputs["generate-cli-command"]),
		event: "workflow_dispatch",
		head:  hub.Tip{Repository: s.options.Repository, Branch: branch, SHA: s.tip(branch)},
	}
	s.startRun(r, actor)
	return r, nil
}
