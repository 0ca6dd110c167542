// Package policytest tests a policy: its Rego tests, signature examples, patches, saved decisions and scenarios.
package policytest

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/cover"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// Kind is a kind of test.
type Kind string

// The kinds, in the order in which they run.
const (
	// Load fails for a policy that cannot be used at all.
	Load      Kind = "load"
	Rego      Kind = "rego"
	Signature Kind = "signature"
	Check     Kind = "check"
	Decision  Kind = "decision"
	Scenario  Kind = "scenario"
)

// Status is how a test ended.
type Status string

// The statuses.
const (
	Pass Status = "pass"
	Fail Status = "fail"
	Skip Status = "skip"
)

// Test is one test and its result.
type Test struct {
	Kind   Kind   `json:"kind"`
	Name   string `json:"name"`
	Status Status `json:"status"`
	// Problems say why it failed.
	Problems []Problem `json:"problems,omitempty"`
	// Output is what the test printed, if it failed or Options.Print is set.
	Output string `json:"output,omitempty"`
}

// Problem gives a report.Problem the JSON form that `policy test` prints.
type Problem struct{ report.Problem }

// MarshalJSON leaves out the position of a problem that has none, and joins the help to the message.
func (p Problem) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		File    string `json:"file,omitempty"`
		Line    int    `json:"line,omitempty"`
		Column  int    `json:"column,omitempty"`
		Message string `json:"message"`
	}{p.File, p.Line, p.Column, p.In("").Error()})
}

// Result is the result of all tests.
type Result struct {
	// Verdict is Pass or Fail.
	Verdict Status `json:"verdict"`
	Tests   []Test `json:"tests"`
	// Coverage is absent when there is no Rego to cover.
	Coverage *Coverage `json:"coverage,omitempty"`
}

// Options says what to test.
type Options struct {
	// Overlay holds the overlay's files. Without any, the built-in policy is tested.
	Overlay []policy.File
	// Repository is what scenarios are played on. It may be empty.
	Repository tree.Tree
	// Builtin adds the built-in Rego tests, which run on the default settings.
	Builtin bool
	// Print keeps what passing tests print.
	Print bool
	// Match picks tests by name. Nil picks all.
	Match *regexp.Regexp
	// SkipScenario tells whether a scenario need not be played. Nil plays all.
	SkipScenario func(policy.File) bool
	// SkipTolerated leaves the mistakes that do not stop a policy from loading to the caller.
	SkipTolerated bool
	// Begin is told of each step that may take a while.
	Begin func(step string)
}

// suite is one run of the tests.
type suite struct {
	Options
	policy *policy.Policy
	tests  []Test
	cover  *cover.Cover
	// projectFiles reads the repository once.
	projectFiles func() (tree.Files, error)
}

// Run loads a policy and tests it. Whatever is wrong with the policy is in the result, and the policy is nil if it does not load.
func Run(ctx context.Context, options Options) (Result, *policy.Policy, error) {
	s := &suite{Options: options, cover: cover.New()}
	s.projectFiles = sync.OnceValues(func() (tree.Files, error) { return ProjectFiles(s.Repository) })
	s.Builtin = s.Builtin || len(s.Overlay) == 0
	s.begin("loading")
	var err error
	if s.policy, err = policy.LoadFiles(s.Overlay); err != nil {
		return Unloadable(err), nil, nil
	}
	if err := errors.Join(s.trySample(ctx), s.findProject()); err != nil {
		return Unloadable(err), nil, ctx.Err()
	}
	if !s.SkipTolerated {
		if err := s.checkTolerated(ctx); err != nil {
			return Result{}, nil, err
		}
	}
	s.runRego(ctx)
	s.runSignatures(ctx)
	s.runFiles(ctx)
	if ctx.Err() != nil {
		return Result{}, nil, ctx.Err()
	}
	result := newResult(s.tests)
	result.Coverage, err = s.coverage()
	return result, s.policy, err
}

// Unloadable is the result for a policy that does not load.
func Unloadable(err error) Result { return newResult([]Test{newTest(Load, "the policy", err)}) }

func newResult(tests []Test) Result {
	result := Result{Verdict: Pass, Tests: append([]Test{}, tests...)}
	if slices.ContainsFunc(tests, func(test Test) bool { return test.Status == Fail }) {
		result.Verdict = Fail
	}
	return result
}

func newTest(kind Kind, name string, failure error) Test {
	test := Test{Kind: kind, Name: name, Status: Pass}
	for _, problem := range policy.Problems(failure) {
		test.Status, test.Problems = Fail, append(test.Problems, Problem{problem})
	}
	return test
}

func (s *suite) record(kind Kind, name string, failure error) {
	s.tests = append(s.tests, newTest(kind, name, failure))
}

func (s *suite) picked(name string) bool { return s.Match == nil || s.Match.MatchString(name) }

func (s *suite) begin(step string) {
	if s.Begin != nil {
		s.Begin(step)
	}
}
