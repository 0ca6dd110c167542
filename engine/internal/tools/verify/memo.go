package verify

import (
	"context"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
)

// maxKept bounds the values in one memo.
const maxKept = 10_000

// steadyInputs are the parts of a snapshot that are the same in every state of one model.
var steadyInputs = []string{"candidate", "evidence.planned"}

// decideUnchecked is decide.Decide without the check of the decision against its schema, and with a memo.
func (m *model) decideUnchecked(ctx context.Context, p *policy.Policy, seen snapshot.Snapshot) (decision.Decision, error) {
	input, err := decide.Input(ctx, p, seen)
	if err != nil {
		return decision.Decision{}, err
	}
	c, _ := m.memos.Get().(*memo)
	if c == nil || c.puts > maxKept {
		c = &memo{steady: m.steady, kept: topdown.NewVirtualCache()}
	}
	defer m.memos.Put(c)
	c.VirtualCache, c.depth = topdown.NewVirtualCache(), 0
	return decide.Evaluate(ctx, p, input, rego.EvalVirtualCache(c))
}

// memo is OPA's cache of the values of rules. It keeps those of steady rules, such as the ranks and
// the GPUs in a job's name, from one decision to the next. BenchmarkDecision shows what that saves.
type memo struct {
	topdown.VirtualCache

	steady ruleTree
	kept   topdown.VirtualCache
	puts   int
	// depth counts the `with` statements in force, under which nothing is steady.
	depth int
}

func (c *memo) Push() {
	c.depth++
	c.VirtualCache.Push()
}

func (c *memo) Pop() {
	c.depth--
	c.VirtualCache.Pop()
}

func (c *memo) Get(ref ast.Ref) (*ast.Term, bool) {
	if c.depth == 0 && c.steady.holds(ref) {
		return c.kept.Get(ref)
	}
	return c.VirtualCache.Get(ref)
}

func (c *memo) Put(ref ast.Ref, value *ast.Term) {
	if c.depth == 0 && c.steady.holds(ref) {
		c.puts++
		c.kept.Put(ref, value)
	} else {
		c.VirtualCache.Put(ref, value)
	}
}

// ruleTree is a set of rules, by the steps of their paths below "data". A rule's own node is empty.
type ruleTree map[ast.String]ruleTree

func treeOf(rules []ast.Ref) ruleTree {
	root := ruleTree{}
	for _, rule := range rules {
		node := root
		for _, step := range rule[1:] {
			name, _ := step.Value.(ast.String)
			if node[name] == nil {
				node[name] = ruleTree{}
			}
			node = node[name]
		}
	}
	return root
}

// holds takes a key of OPA's cache: a path into a rule's value, or a function with its arguments.
func (t ruleTree) holds(key ast.Ref) bool {
	if function, ok := key[0].Value.(ast.Ref); ok {
		key = function
	}
	for _, step := range key[1:] {
		name, _ := step.Value.(ast.String)
		if t = t[name]; len(t) == 0 {
			return t != nil
		}
	}
	return false
}
