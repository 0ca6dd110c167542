package classify

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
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
	// byBeginning numbers the last of patterns, which the filter lacks because "begins" finds
	// their lines. firstBytes marks the bytes with which those lines can start.
	byBeginning []int
	firstBytes  [256]bool
	// normal is what passed jobs printed.
	normal map[normalLine]bool
	// noText, if set, is called for an input that is empty or binary.
	noText func()
}

// signature is one entry of a signatures file; schema.#Signature describes the fields.
type signature struct {
	Meaning
	id                          string
	match, unless, while, until []*expression
	mutes, begins               []string
	repeats                     int
	frame                       bool

	policy *policy.Policy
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

// index sorts the patterns of all signatures by how their lines are found.
func (s *Signatures) index() {
	var begun []pattern
	for i, signature := range s.all {
		for _, start := range signature.begins {
			s.firstBytes[start[0]] = true
		}
		for _, e := range signature.match {
			if signature.begins != nil {
				begun = append(begun, pattern{e, i})
			} else if signature.acts() || signature.mutes == nil || signature.while != nil {
				s.patterns = append(s.patterns, pattern{e, i})
			}
			if signature.mutes != nil && signature.while == nil {
				s.mutePatterns = append(s.mutePatterns, pattern{e, i})
			}
		}
	}
	s.filter, s.muteFilter = newFilter(s.patterns), newFilter(s.mutePatterns)
	for _, p := range begun {
		s.byBeginning, s.patterns = append(s.byBeginning, len(s.patterns)), append(s.patterns, p)
	}
}

func newSignature(p *policy.Policy, file policy.File, field yamldoc.Field) (*signature, error) {
	s := &signature{id: field.Key.Text, policy: p, file: file, source: field}
	s.Class, s.Strength = field.Value.Get("class").Str(), field.Value.Get("strength").Str()
	if s.Class != "" && s.Strength == "" {
		s.Strength = "cause"
	}
	s.Clears, s.Hides, s.mutes = s.texts("clears"), s.texts("hides"), s.texts("mutes")
	s.During, s.begins = s.texts("during"), s.texts("begins")
	s.frame = scalar(field, "frame") == "true"
	s.repeats, _ = strconv.Atoi(scalar(field, "repeats")) // Absent is 0.

	var problems [4]error
	s.match, problems[0] = s.expressions("match")
	s.unless, problems[1] = s.expressions("unless")
	s.while, problems[2] = s.expressions("while")
	s.until, problems[3] = s.expressions("until")
	return s, errors.Join(problems[:]...)
}

func scalar(field yamldoc.Field, name string) string {
	if node := field.Value.Get(name); node != nil {
		return strings.ToLower(node.Text)
	}
	return ""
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
			problems = append(problems, s.problem(item, "bad-pattern", i18n.Values{"error": err.Error()}))
		} else if field != "while" && e.matchesEveryLine() {
			problems = append(problems, s.problem(item, "matches-all", nil))
		}
		expressions = append(expressions, e)
	}
	return expressions, errors.Join(problems...)
}

// problem describes a mistake with the text "classify.signature.<kind>".
func (s *signature) problem(node *yamldoc.Node, kind string, values i18n.Values) report.Problem {
	mistake := s.policy.Text("classify.signature."+kind, values)
	return report.Problem{
		File: s.file.Name, Line: node.Line, Column: node.Column,
		Message: s.policy.Text("classify.signature", i18n.Values{"id": s.id, "mistake": mistake}),
	}
}

func (s *signature) place() string { return fmt.Sprintf("%s:%d", s.file.Name, s.source.Key.Line) }

// acts is false for a signature that at most mutes others or opens a stage.
func (s *signature) acts() bool { return s.Class != "" || s.Clears != nil || s.Hides != nil }

// fits says whether a pattern matches a message that its signature does not rule out.
func (s *Signatures) fits(p pattern, m message) bool {
	return m.matches(p.expression) && !m.matchesAny(s.all[p.signature].unless)
}

// names are the words by which clears, hides, mutes and during select the signature.
func (s *signature) names() []string { return []string{s.id, s.Class, s.Strength} }

func (s *signature) among(selectors []string) bool {
	return slices.ContainsFunc(selectors, func(name string) bool { return name == s.id || name == s.Class || name == s.Strength })
}

func (s *signature) silences(target *signature) bool { return s != target && target.among(s.mutes) }

// opens says whether the other signature counts only after this one.
func (s *signature) opens(other *signature) bool { return s.among(other.During) }

// muter returns a signature that matches a message and mutes the target there, or nil.
func (s *Signatures) muter(m message, target *signature) *signature {
	candidates := slices.Clone(s.muteFilter.Unfiltered)
	for _, hit := range s.muteFilter.Find(m.text, nil) {
		candidates = append(candidates, hit.Pattern)
	}
	slices.Sort(candidates)
	for _, candidate := range slices.Compact(candidates) {
		if p := s.mutePatterns[candidate]; s.all[p.signature].silences(target) && s.fits(p, m) {
			return s.all[p.signature]
		}
	}
	return nil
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
				problems = append(problems, owner.problem(item, "unknown-name", i18n.Values{"name": item.Text, "hint": suggest.Hint(item.Text, known)}))
			}
		}
	}
	return errors.Join(problems...)
}
