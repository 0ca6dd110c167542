package policy

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// reads is a set of the parts of a snapshot that some Rego can reach.
type reads uint8

const (
	// readsEvidence is anything that a glance leaves out.
	readsEvidence reads = 1 << iota
	// readsJobs is the jobs of some run. A glance lists those of live runs.
	readsJobs
	// readsEndedRuns is runs that need not be live.
	readsEndedRuns
)

func (r reads) needEvidence() bool {
	return r&readsEvidence != 0 || r&readsJobs != 0 && r&readsEndedRuns != 0
}

// sameOnAGlance are the documents that can be trusted on a glance, whatever they are made from.
var sameOnAGlance = []string{
	// Their jobs are listed.
	"klaud.lifecycle.facts.live_runs",
	// It takes an ended run for the launch, and the decision that follows a run reads evidence anyway.
	"klaud.lifecycle.facts.unseen_launch",
	// The rules behind it are examined one by one.
	"klaud.lifecycle.arbiter.first",
}

// readsFinder follows compiled Rego through the rules and functions that it refers to.
type readsFinder struct {
	compiler *ast.Compiler
	byRule   map[*ast.Rule]reads
}

func (f readsFinder) of(syntax any) (found reads) {
	ast.WalkTerms(syntax, func(term *ast.Term) bool {
		switch value := term.Value.(type) {
		case ast.String:
			// A run travels through variables and arguments, so the field's name counts wherever it stands.
			found |= fieldsOfRuns[value]
		case ast.Ref:
			found |= f.ofRef(value)
		}
		return false
	})
	return found
}

var fieldsOfRuns = map[ast.String]reads{"jobs": readsJobs, "previous_jobs": readsJobs, "earlier_attempts": readsEvidence}

func (f readsFinder) ofRef(ref ast.Ref) (found reads) {
	if ref.HasPrefix(ast.InputRootRef) {
		switch path := dotted(ref); {
		case path == "" || within(path, "evidence") || within(path, "results") || within(path, "unknown"):
			return readsEvidence
		case within(path, "runs"):
			return readsEndedRuns
		}
	}
	if !ref.HasPrefix(ast.DefaultRootRef) || slices.ContainsFunc(sameOnAGlance, func(path string) bool { return within(dotted(ref), path) }) {
		return 0
	}
	for _, rule := range f.compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{}) {
		if _, known := f.byRule[rule]; !known {
			f.byRule[rule] = f.of(rule)
		}
		found |= f.byRule[rule]
	}
	return found
}
