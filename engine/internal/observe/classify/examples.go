package classify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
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
func (s *Signatures) RunExamples(ctx context.Context, p *policy.Policy) ([]ExampleResult, error) {
	var results []ExampleResult
	for _, signature := range s.all {
		result, err := s.checkExamples(ctx, p, signature)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

func (s *Signatures) checkExamples(ctx context.Context, p *policy.Policy, signature *signature) (ExampleResult, error) {
	problems := signature.patternsWithoutExample()
	for _, example := range signature.list("examples") {
		fault, err := s.exampleFault(ctx, p, signature, example.Text)
		if err != nil {
			return ExampleResult{}, err
		}
		if fault != "" {
			problems = append(problems, signature.errorAt(example, "%s", fault))
		}
	}
	return ExampleResult{signature.id, signature.file.Name, signature.source.Key.Line, errors.Join(problems...)}, nil
}

func (s *signature) patternsWithoutExample() []error {
	var problems []error
	for i, e := range s.match {
		if !slices.ContainsFunc(s.texts("examples"), func(example string) bool { return exampleMessage(example).matches(e) }) {
			problems = append(problems, s.errorAt(s.list("match")[i], "the pattern matches none of the examples"))
		}
	}
	return problems
}

// exampleFault says what is wrong with an example, or "".
func (s *Signatures) exampleFault(ctx context.Context, p *policy.Policy, signature *signature, example string) (string, error) {
	message := exampleMessage(example)
	if !message.matchesAny(signature.match) {
		return "no pattern matches the example", nil
	}
	if message.matchesAny(signature.unless) {
		return `"unless" rules out the example`, nil
	}
	if signature.begins != nil && !signature.beginsLine(message.text) {
		return `the example starts with none of "begins"`, nil
	}
	if muter := s.muter(message, signature); muter != nil {
		return fmt.Sprintf("the example is muted by %q (%s)", muter.id, muter.place()), nil
	}
	if signature.Class == "" {
		return "", nil
	}
	matches, err := s.Scan(ctx, JobLog, "", strings.NewReader(s.opening(signature)+strings.Repeat(example+"\n", max(signature.repeats, 1))))
	if err != nil {
		return "", err
	}
	cause, err := Pick(ctx, p, matches)
	if err != nil || cause.Class == signature.Class {
		return "", err
	}
	return fmt.Sprintf("the example is classified as %s by %q, not as %s", cause.Class, cause.Signature, signature.Class), nil
}

// opening is a line that starts a stage in which the signature counts, or "" if it needs none.
func (s *Signatures) opening(signature *signature) string {
	for _, opener := range s.all {
		if examples := opener.texts("examples"); opener.opens(signature) && len(examples) > 0 {
			return examples[0] + "\n"
		}
	}
	return ""
}

// exampleMessage lets an example be pasted from a log, timestamp and colours included.
func exampleMessage(example string) message {
	var text []byte
	// Reading a string cannot fail.
	_ = logfile.Blocks(strings.NewReader(example), func(block []byte) { text = append(text, block...) })
	return message{text: foldable(logfile.Message(text))}
}
