package classify

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/logfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// ExampleResult says whether one signature does what its examples promise.
type ExampleResult struct {
	Signature string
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
		kind, values, err := s.exampleFault(ctx, p, signature, example.Text)
		if err != nil {
			return ExampleResult{}, err
		}
		if kind != "" {
			problems = append(problems, signature.problem(example, kind, values))
		}
	}
	return ExampleResult{signature.id, errors.Join(problems...)}, nil
}

func (s *signature) patternsWithoutExample() []error {
	var problems []error
	for i, e := range s.match {
		if !slices.ContainsFunc(s.texts("examples"), func(example string) bool { return exampleMessage(example).matches(e) }) {
			problems = append(problems, s.problem(s.list("match")[i], "no-example", nil))
		}
	}
	return problems
}

// exampleFault returns the kind of problem that an example has, or "", and the values for its text.
func (s *Signatures) exampleFault(ctx context.Context, p *policy.Policy, signature *signature, example string) (string, i18n.Values, error) {
	message := exampleMessage(example)
	if !message.matchesAny(signature.match) {
		return "example-unmatched", nil, nil
	}
	if message.matchesAny(signature.unless) {
		return "example-ruled-out", nil, nil
	}
	if signature.begins != nil && !signature.beginsLine(message.text) {
		return "example-start", nil, nil
	}
	if muter := s.muter(message, signature); muter != nil {
		return "example-muted", i18n.Values{"other": muter.id, "place": muter.place()}, nil
	}
	if signature.Class == "" {
		return "", nil, nil
	}
	matches, err := s.Scan(ctx, JobLog, "", strings.NewReader(s.opening(signature)+strings.Repeat(example+"\n", max(signature.repeats, 1))))
	if err != nil {
		return "", nil, err
	}
	cause, err := Pick(ctx, p, matches)
	if err != nil || cause.Class == signature.Class {
		return "", nil, err
	}
	return "example-class", i18n.Values{"got": cause.Class, "other": cause.Signature, "want": signature.Class}, nil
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
