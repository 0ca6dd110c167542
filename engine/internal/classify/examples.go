package classify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/classify/logfile"
)

// ExampleResult says whether one signature does what its examples promise.
type ExampleResult struct {
	Signature string
	File      string
	Line      int
	// Err lists what is wrong, each with its file and line. It is nil for a pass.
	Err error
}

// RunExamples classifies every example as a log of its own, and checks that
// every pattern has an example. Only a policy that cannot be evaluated is an error.
func (s *Signatures) RunExamples(ctx context.Context, policy Evaluator) ([]ExampleResult, error) {
	var results []ExampleResult
	for _, signature := range s.all {
		problems := signature.patternsWithoutExample()
		for _, example := range signature.list("examples") {
			fault, err := s.exampleFault(ctx, policy, signature, example.Text)
			if err != nil {
				return nil, err
			}
			if fault != "" {
				problems = append(problems, signature.errorAt(example, "%s", fault))
			}
		}
		results = append(results, ExampleResult{signature.id, signature.file, signature.source.Key.Line, errors.Join(problems...)})
	}
	return results, nil
}

func (s *signature) patternsWithoutExample() []error {
	var problems []error
	for i, e := range s.match {
		if !slices.ContainsFunc(s.texts("examples"), func(example string) bool { return e.find(exampleMessage(example)) >= 0 }) {
			problems = append(problems, s.errorAt(s.list("match")[i], "the pattern matches none of the examples"))
		}
	}
	return problems
}

// exampleFault says what is wrong with an example, or "".
func (s *Signatures) exampleFault(ctx context.Context, policy Evaluator, signature *signature, example string) (string, error) {
	message := exampleMessage(example)
	if !anyMatches(signature.match, message) {
		return "no pattern matches the example", nil
	}
	if signature.excepts(message) {
		return `"unless" rules out the example`, nil
	}
	if muter := s.muter(signature, message); muter != nil {
		return fmt.Sprintf("the example is muted by %q (%s:%d)", muter.id, muter.file, muter.source.Key.Line), nil
	}
	if signature.Class == "" {
		return "", nil
	}
	matches, err := s.Scan(ctx, JobLog, "", strings.NewReader(example))
	if err != nil {
		return "", err
	}
	cause, err := Pick(ctx, policy, matches)
	if err != nil || cause.Class == signature.Class {
		return "", err
	}
	return fmt.Sprintf("the example is classified as %s by %q, not as %s", cause.Class, cause.Signature, signature.Class), nil
}

// exampleMessage lets an example be pasted from a log, timestamp and colours included.
func exampleMessage(example string) []byte {
	var message []byte
	// Reading a string cannot fail.
	_ = logfile.Blocks(strings.NewReader(example), func(block []byte) { message = append(message, block...) })
	return foldable(logfile.Message(message))
}
