package githubsim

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

	"github.com/klaud-policy/klaud-policy/engine/internal/client/githubapi"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/conversation"
)

// The file names of InferenceX's workflows.
const (
	SweepWorkflow = "run-sweep.yml"
	SmokeWorkflow = "e2e-tests.yml"
)

// Workflows describes the simulated repository's two workflows.
type Workflows struct {
	// Sweep and Smoke are their file names, and Changelog that of the file whose change starts a sweep.
	Sweep, Smoke, Changelog       string
	PrimaryLabels, ModifierLabels []string
	// SmokeInputs are the inputs that the smoke workflow declares.
	SmokeInputs []string
}

var inferenceX = Workflows{
	Sweep: SweepWorkflow, Smoke: SmokeWorkflow, Changelog: "perf-changelog.yaml",
	PrimaryLabels:  []string{"full-sweep-fail-fast", "full-sweep-enabled", "non-canary-full-sweep-enabled", "full-sweep-fail-fast-no-canary", "sweep-enabled"},
	ModifierLabels: []string{"all-evals", "evals-only", "agentx-fast"},
	SmokeInputs:    []string{"ref", "test-name", "generate-cli-command", "fail-fast", "klaud-run", "agentx-fast"},
}

var useCommand = regexp.MustCompile(`(?m)^/use \d+\s*$`)

// triggerSweep reacts to a push, or to a change of label when that is not empty.
func (s *Server) triggerSweep(p *pull, actor, label string) {
	if p.FromFork() {
		s.triggerForkSweep(p, actor, label)
		return
	}
	isChangelog := func(file string) bool { return path.Base(file) == s.options.Workflows.Changelog }
	if actor == WorkflowAccount || !p.Open || !slices.ContainsFunc(s.files(p), isChangelog) || s.conflicts(p) {
		return
	}
	r := &run{
		spec:  Attempt{Workflow: s.options.Workflows.Sweep, SHA: p.Head.SHA, Pull: p.Number, Labels: slices.Clone(p.Labels)},
		title: p.Title, event: "pull_request", head: p.Head,
	}
	if label != "" && !slices.Contains(s.options.Workflows.PrimaryLabels, label) && !slices.Contains(s.options.Workflows.ModifierLabels, label) {
		r.fixed = &Outcome{Conclusion: skipped, Jobs: []Job{{Name: "check-changelog", Conclusion: skipped}}}
		s.startRun(r, actor)
		return
	}
	s.cancelSweeps(p.Number)
	primaries := slices.DeleteFunc(slices.Clone(p.Labels), func(l string) bool { return !slices.Contains(s.options.Workflows.PrimaryLabels, l) })
	switch {
	case len(primaries) > 1:
		r.fixed = s.validationOnly(failure)
	case len(primaries) == 0, s.skipsSweep(p), label == "" && s.reusesSweep(p):
		r.fixed = s.validationOnly(success)
	}
	s.startRun(r, actor)
}

// triggerForkSweep plays trusted-external-sweep.yml: the sweep workflow skips a fork, and a writer's
// primary label dispatches the smoke workflow on the base branch instead.
func (s *Server) triggerForkSweep(p *pull, actor, label string) {
	s.startRun(&run{
		spec:  Attempt{Workflow: s.options.Workflows.Sweep, SHA: p.Head.SHA, Pull: p.Number},
		title: p.Title, event: "pull_request", head: p.Head, fixed: &Outcome{Conclusion: skipped},
	}, actor)
	permission, _ := s.permission(actor)
	if !permission.CanWrite() || p.Draft || !slices.Contains(p.Labels, label) || !slices.Contains(s.options.Workflows.PrimaryLabels, label) {
		return
	}
	s.startRun(&run{
		spec:  Attempt{Workflow: s.options.Workflows.Smoke, SHA: p.Head.SHA, Pull: p.Number, Labels: slices.Clone(p.Labels)},
		title: fmt.Sprintf("e2e Test - External PR #%d @ %.12s", p.Number, p.Head.SHA),
		event: "workflow_dispatch",
		head:  githubapi.Tip{Repository: s.options.Repository, Branch: p.Base.Branch, SHA: s.tip(p.Base.Branch)},
	}, WorkflowAccount)
}

// validationOnly is a sweep that checks the changelog and measures nothing. It can end green.
func (s *Server) validationOnly(conclusion string) *Outcome {
	duration := time.Minute
	if s.options.UnevenValidation {
		duration += time.Duration(len(s.runs)*37%60) * time.Second
	}
	return &Outcome{Duration: duration, Jobs: []Job{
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
	return slices.ContainsFunc(p.comments, func(c conversation.Comment) bool {
		permission, _ := s.permission(c.Author)
		return permission.CanWrite() && useCommand.MatchString(c.Body)
	})
}

// cancelSweeps is the sweep's concurrency group: one run a pull request, and the newcomer wins.
func (s *Server) cancelSweeps(number int) {
	for _, r := range s.runs {
		if r.spec.Workflow == s.options.Workflows.Sweep && r.spec.Pull == number {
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
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(inputs)), func(name string) bool { return slices.Contains(s.options.Workflows.SmokeInputs, name) })
	if len(unknown) > 0 {
		return nil, &refusal{status: http.StatusUnprocessableEntity, message: fmt.Sprintf("Unexpected inputs provided: %q", unknown)}
	}
	r := &run{
		spec:  Attempt{Workflow: s.options.Workflows.Smoke, SHA: cmp.Or(inputs["ref"], s.tip(branch)), Inputs: inputs},
		title: "e2e Test - " + cmp.Or(inputs["test-name"], inputs["generate-cli-command"]),
		event: "workflow_dispatch",
		head:  githubapi.Tip{Repository: s.options.Repository, Branch: branch, SHA: s.tip(branch)},
	}
	s.startRun(r, actor)
	return r, nil
}
