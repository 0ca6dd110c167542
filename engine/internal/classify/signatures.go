package classify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/classify/prefilter"
	"github.com/klaud-policy/klaud-policy/engine/internal/yamldoc"
	"github.com/klaud-policy/klaud-policy/internal/suggest"
)

// Signatures is a policy's signatures, ready to scan with. It is safe for concurrent use.
type Signatures struct {
	// all is in order of precedence for matches on one line.
	all    []*signature
	muters []*signature
	// patterns are those of the signatures that are reported; filter numbers them alike.
	patterns []pattern
	filter   *prefilter.Filter
}

// signature is one entry of a signatures file; schema.#Signature describes the fields.
type signature struct {
	Meaning
	id            string
	match, unless []*expression
	mutes         []string

	file   string
	source yamldoc.Field
}

type pattern struct {
	*expression
	signature int
}

// signatureFile is a well-formed signatures file.
type signatureFile struct {
	name string
	root *yamldoc.Node
}

// compile joins files. An id that comes again is dropped, so an overlay's files go first.
func compile(files []signatureFile) (*Signatures, error) {
	s := &Signatures{}
	var problems []error
	var literals [][]string
	for _, file := range files {
		for _, field := range file.root.Entries() {
			if slices.ContainsFunc(s.all, func(earlier *signature) bool { return earlier.id == field.Key.Text }) {
				continue
			}
			signature, err := newSignature(file.name, field)
			problems = append(problems, err)
			s.add(signature)
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	for _, p := range s.patterns {
		literals = append(literals, p.literals)
	}
	s.filter = prefilter.New(literals)
	return s, nil
}

func (s *Signatures) add(signature *signature) {
	if signature.mutes != nil {
		s.muters = append(s.muters, signature)
	}
	if signature.reported() {
		for _, e := range signature.match {
			s.patterns = append(s.patterns, pattern{e, len(s.all)})
		}
	}
	s.all = append(s.all, signature)
}

func newSignature(file string, field yamldoc.Field) (*signature, error) {
	s := &signature{id: field.Key.Text, file: file, source: field}
	s.Class, s.Strength = field.Value.Get("class").Str(), field.Value.Get("strength").Str()
	if s.Class != "" && s.Strength == "" {
		s.Strength = "cause"
	}
	s.Clears, s.Hides, s.mutes = s.texts("clears"), s.texts("hides"), s.texts("mutes")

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
	return fmt.Errorf("%s:%d:%d: signature %q: %s", s.file, node.Line, node.Column, s.id, fmt.Sprintf(format, args...))
}

// reported is false for a signature that only mutes others.
func (s *signature) reported() bool { return s.Class != "" || s.Clears != nil || s.Hides != nil }

func (s *signature) excepts(message []byte) bool { return anyMatches(s.unless, message) }

func (s *signature) matches(message []byte) bool {
	return anyMatches(s.match, message) && !s.excepts(message)
}

// names are the words by which clears, hides and mutes select the signature.
func (s *signature) names() []string { return []string{s.id, s.Class, s.Strength} }

// muter returns the signature that keeps target from matching a message, if any.
func (s *Signatures) muter(target *signature, message []byte) *signature {
	for _, muter := range s.muters {
		selected := slices.ContainsFunc(target.names(), func(name string) bool { return slices.Contains(muter.mutes, name) })
		if selected && muter != target && muter.matches(message) {
			return muter
		}
	}
	return nil
}

// checkNames refuses a word in clears, hides or mutes that selects nothing.
func (s *Signatures) checkNames(owners []*signature) error {
	var known []string
	for _, signature := range s.all {
		known = append(known, signature.names()...)
	}
	var problems []error
	for _, owner := range owners {
		for _, item := range slices.Concat(owner.list("clears"), owner.list("hides"), owner.list("mutes")) {
			if !slices.Contains(known, item.Text) {
				problems = append(problems, owner.errorAt(item,
					"%q is no signature, class or strength%s", item.Text, suggest.Hint(item.Text, known)))
			}
		}
	}
	return errors.Join(problems...)
}
