package classify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/observe/classify/prefilter"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Signatures is a policy's signatures, ready to scan with. It is safe for concurrent use.
type Signatures struct {
	// all is in order of precedence for matches on one line.
	all []*signature
	// patterns are tried on every line, and mutePatterns on lines that may
	// match one of those. Each filter numbers its patterns alike.
	patterns, mutePatterns []pattern
	filter, muteFilter     *prefilter.Filter
}

// signature is one entry of a signatures file; schema.#Signature describes the fields.
type signature struct {
	Meaning
	id            string
	match, unless []*expression
	mutes         []string

	file   policy.File
	source yamldoc.Field
}

type pattern struct {
	*expression
	signature int
}

func newFilter(patterns []pattern) *prefilter.Filter {
	literals := make([][]string, len(patterns))
	for i, p := range patterns {
		literals[i] = p.literals
	}
	return prefilter.New(literals)
}

func (s *Signatures) add(signature *signature) {
	for _, e := range signature.match {
		if signature.reported() {
			s.patterns = append(s.patterns, pattern{e, len(s.all)})
		}
		if signature.mutes != nil {
			s.mutePatterns = append(s.mutePatterns, pattern{e, len(s.all)})
		}
	}
	s.all = append(s.all, signature)
}

func newSignature(file policy.File, field yamldoc.Field) (*signature, error) {
	s := &signature{id: field.Key.Text, file: file, source: field}
	s.Class, s.Strength = field.Value.Get("class").Str(), field.Value.Get("strength").Str()
	if s.Class != "" && s.Strength == "" {
		s.Strength = "cause"
	}
	s.Clears, s.Hides, s.mutes = s.texts("clears"), s.texts("hides"), s.texts("mutes")
	s.During = s.texts("during")

	var matchErr, unlessErr error
	s.match, matchErr = s.expressions("match")
	s.unless, unlessErr = s.expressions("unless")
	return s, errors.Join(matchErr, unlessErr)
}

func (s *signature) list(field string) []*yamldoc.Node { return s.source.Value.Get(field).Elements() }

func (s *signature) texts(field string) []string {
	var texts []string
	for _, item := range s.list(field) {
		texts = append(texts, item.Text)
	}
	return texts
}

func (s *signature) expressions(field string) ([]*expression, error) {
	var expressions []*expression
	var problems []error
	for _, item := range s.list(field) {
		e, err := newExpression(item.Text)
		if err != nil {
			problems = append(problems, s.errorAt(item, "%v", err))
		}
		expressions = append(expressions, e)
	}
	return expressions, errors.Join(problems...)
}

func (s *signature) errorAt(node *yamldoc.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d:%d: signature %q: %s", s.file.Name, node.Line, node.Column, s.id, fmt.Sprintf(format, args...))
}

func (s *signature) place() string { return fmt.Sprintf("%s:%d", s.file.Name, s.source.Key.Line) }

// reported is false for a signature that only mutes others.
func (s *signature) reported() bool { return s.acts() || s.mutes == nil }

// acts is false for a signature that at most mutes others or opens a stage.
func (s *signature) acts() bool { return s.Class != "" || s.Clears != nil || s.Hides != nil }

func (s *signature) excepts(message []byte) bool { return anyMatches(s.unless, message) }

// names are the words by which clears, hides, mutes and during select the signature.
func (s *signature) names() []string { return []string{s.id, s.Class, s.Strength} }

func (s *signature) among(selectors []string) bool {
	return slices.ContainsFunc(s.names(), func(name string) bool { return slices.Contains(selectors, name) })
}

func (s *signature) silences(target *signature) bool { return s != target && target.among(s.mutes) }

// opens says whether the other signature counts only after this one.
func (s *signature) opens(other *signature) bool { return s.among(other.During) }

// muters returns the signatures that match a message and mute others.
func (s *Signatures) muters(message []byte) []*signature {
	candidates := slices.Clone(s.muteFilter.Unfiltered)
	for _, hit := range s.muteFilter.Find(message, nil) {
		candidates = append(candidates, hit.Pattern)
	}
	slices.Sort(candidates)
	var muters []*signature
	for _, candidate := range slices.Compact(candidates) {
		p := s.mutePatterns[candidate]
		if muter := s.all[p.signature]; p.find(message) >= 0 && !muter.excepts(message) {
			muters = append(muters, muter)
		}
	}
	return muters
}

// checkNames refuses a word in clears, hides, mutes or during that selects nothing.
func (s *Signatures) checkNames(owners []*signature) error {
	var known []string
	for _, signature := range s.all {
		known = append(known, signature.names()...)
	}
	var problems []error
	for _, owner := range owners {
		for _, item := range slices.Concat(owner.list("clears"), owner.list("hides"), owner.list("mutes"), owner.list("during")) {
			if !slices.Contains(known, item.Text) {
				problems = append(problems, owner.errorAt(item,
					"%q is no signature, class or strength%s", item.Text, suggest.Hint(item.Text, known)))
			}
		}
	}
	return errors.Join(problems...)
}
