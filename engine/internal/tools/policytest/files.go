package policytest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/tree"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/saved"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// runSignatures checks the built-in examples too, since a new signature can match their lines too.
func (s *suite) runSignatures(ctx context.Context) {
	s.begin("the signatures' examples")
	signatures, err := classify.Load(s.policy)
	var results []classify.ExampleResult
	if err == nil {
		results, err = signatures.RunExamples(ctx, s.policy)
	}
	if err != nil {
		s.record(Load, "the signatures", err)
	}
	for _, result := range results {
		if s.picked(result.Signature) {
			s.record(Signature, result.Signature, result.Err)
		}
	}
}

// IsCase tells whether a file is a test by itself: a check test, a scenario or a saved decision.
func IsCase(file policy.File) bool {
	return file.IsTestData() && slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(file.Path))
}

// isScenario tells a scenario from a saved decision.
func isScenario(file policy.File) bool {
	root := saved.Outline(file.Data)
	return root.Get("snapshot") == nil && root.Get("pull") == nil
}

func (s *suite) runFiles(ctx context.Context) {
	for _, file := range s.Overlay {
		switch {
		case !IsCase(file), !s.picked(file.Path), ctx.Err() != nil:
		case isCheckTest(file):
			s.begin(file.Name)
			s.runWatched(ctx, Check, file, s.runCheck)
		case !isScenario(file):
			s.runWatched(ctx, Decision, file, s.runDecision)
		case s.SkipScenario != nil && s.SkipScenario(file):
			s.tests = append(s.tests, Test{Kind: Scenario, Name: file.Path, Status: Skip})
		default:
			s.begin(file.Name)
			s.record(Scenario, file.Path, placed(file, s.runScenario(ctx, file)))
		}
	}
}

// runWatched runs the test in a file, and keeps its coverage and what it prints.
func (s *suite) runWatched(ctx context.Context, kind Kind, file policy.File, run func(context.Context, policy.File) error) {
	var printed strings.Builder
	watcher := policy.Watcher{Tracer: s.cover, Printed: func(line string) { printed.WriteString(line + "\n") }}
	test := newTest(kind, file.Path, placed(file, run(policy.Watched(ctx, watcher), file)))
	if test.Status == Fail || s.Print {
		test.Output = printed.String()
	}
	s.tests = append(s.tests, test)
}

func (s *suite) runDecision(ctx context.Context, file policy.File) error {
	test, err := saved.Read(s.policy, file.Name, file.Data)
	if err != nil {
		return err
	}
	if test.Expect.Action == "" {
		return errors.New("a bare snapshot expects nothing; `klaud-policy policy test --add FILE` makes a test of one")
	}
	decision, err := decide.Saved(ctx, s.policy, test.Snapshot)
	if got := saved.ChoiceOf(decision); err == nil && !test.Expect.Allows(got) {
		return unmet(file, fmt.Sprintf("the decision is %s, expected %s; its reason: %s", got, test.Expect, decision.Reason))
	}
	return err
}

func (s *suite) runScenario(ctx context.Context, file policy.File) error {
	scenario, err := simulate.Load(s.policy, file.Name, s.readOwn)
	if err != nil {
		return err
	}
	files, err := s.projectFiles()
	if err != nil {
		return err
	}
	result, err := simulate.Run(ctx, simulate.Options{Scenario: scenario, Tree: files, Policy: s.policy})
	switch {
	case err != nil:
		return err
	case result.Outcome == simulate.Unfinished:
		return errors.New("the lifecycle never ends")
	case len(result.Unmet) > 0:
		return unmet(file, strings.Join(result.Unmet, "; "))
	}
	return nil
}

// ProjectFiles reads the files that scenarios are played on: configs, the changelog and recipes are all YAML or shell.
func ProjectFiles(repository tree.Tree) (tree.Files, error) {
	names, err := repository.List(".")
	files := tree.Files{}
	for _, name := range names {
		if !slices.Contains([]string{".yaml", ".yml", ".sh"}, path.Ext(name)) {
			continue
		}
		// A file that cannot be read is missed only by a scenario that needs it, which then says so.
		if data, err := repository.Read(name); err == nil {
			files[name] = data
		}
	}
	return files, err
}

// readOwn lets a scenario name only files of its overlay.
func (s *suite) readOwn(name string) ([]byte, error) {
	for _, file := range s.Overlay {
		if file.Name == name {
			return file.Data, nil
		}
	}
	return nil, fmt.Errorf("%s, which must be in the overlay: %w", name, fs.ErrNotExist)
}

// unmet puts a failure at the place where a file states its expectation.
func unmet(file policy.File, message string) error {
	at := &yamldoc.Node{Line: 1, Column: 1}
	for _, field := range saved.Outline(file.Data).Entries() {
		if field.Key.Text == "expect" || field.Key.Text == "decision" {
			at = field.Key
		}
	}
	return policy.ProblemAt(file.Name, at.Line, at.Column, "%s", message)
}

// placed puts a failure without a position at the top of its test's file.
func placed(file policy.File, err error) error {
	if err == nil || policy.Problems(err)[0].File != "" {
		return err
	}
	return policy.ProblemAt(file.Name, 1, 1, "%s", strings.TrimPrefix(err.Error(), file.Name+": "))
}
