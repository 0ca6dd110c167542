package policy

import (
	"context"
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// contender is a definition of a lifecycle rule that needs evidence.
type contender struct {
	// conditions are those of its conditions that a glance can answer.
	conditions ast.Body
	// rank is nil for a replacement, which beats every rank, and for a rank that depends on evidence.
	rank *ast.Term
}

type contenders struct {
	compiler *ast.Compiler
	all      []contender
}

// EvidenceCouldOutrank tells whether a lifecycle rule that needs evidence could still tie with, beat
// or replace a proposal of some rank. It evaluates on a glance those of the rule's conditions that need none.
func (p *Policy) EvidenceCouldOutrank(ctx context.Context, glance ast.Value, rank float64) (bool, error) {
	found, err := cached(&p.programs, "contenders", p.findContenders)
	if err != nil {
		return false, err
	}
	limited, stop := context.WithTimeout(ctx, TimeLimit)
	defer stop()
	cancel, facts := topdown.NewCancel(), topdown.NewVirtualCache()
	defer context.AfterFunc(limited, cancel.Cancel)()

	err = storage.Txn(ctx, p.store(), storage.TransactionParams{}, func(txn storage.Transaction) error {
		for _, c := range found.all {
			query := topdown.NewQuery(c.outranks(rank)).WithCompiler(found.compiler).WithStore(p.store()).WithTransaction(txn).
				WithInput(ast.NewTerm(glance)).WithVirtualCache(facts).WithCancel(cancel)
			if err := query.Iter(ctx, func(topdown.QueryResult) error { return errCouldOutrank }); err != nil {
				return err
			}
		}
		return nil
	})
	// Conditions that fail to evaluate rule nothing out either.
	return err != nil, ctx.Err()
}

var errCouldOutrank = errors.New("the rule could outrank the proposal")

func (c contender) outranks(rank float64) ast.Body {
	if c.rank == nil {
		return c.conditions
	}
	return append(slices.Clip(c.conditions), ast.LessThanEq.Expr(c.rank, ast.FloatNumberTerm(rank)))
}

func (p *Policy) findContenders() (contenders, error) {
	modules, err := p.needed([]string{"klaud.lifecycle.arbiter"}, nil)
	if err != nil {
		return contenders{}, err
	}
	compiler, err := p.compile(modules)
	if err != nil {
		return contenders{}, err
	}
	found, finder := contenders{compiler: compiler}, readsFinder{compiler, map[*ast.Rule]reads{}}
	for _, m := range modules {
		if !m.isLifecycleRule() || p.Severity(ruleID(m.pkg)) == report.Off {
			continue
		}
		for _, rule := range compiler.Modules[m.Name].Rules {
			if slices.Contains(entryPoints(m.pkg), nameOf(rule)) && finder.of(rule).needEvidence() {
				found.all = append(found.all, withoutEvidence(rule, finder))
			}
		}
	}
	return found, nil
}

// withoutEvidence drops the conditions that read evidence, and those that use a variable that only they bind.
func withoutEvidence(rule *ast.Rule, finder readsFinder) contender {
	c := contender{conditions: ast.NewBody(ast.NewExpr(ast.BooleanTerm(true)))}
	if rule.Else != nil {
		return c
	}
	bound, unbound := ast.NewVarSet(ast.InputRootDocument.Value.(ast.Var)), ast.NewVarSet()
	answerable := func(syntax any) bool {
		return finder.of(syntax)&(readsEvidence|readsJobs) == 0 && len(varsIn(syntax).Intersect(unbound)) == 0
	}
	for _, expr := range rule.Body {
		if answerable(expr) {
			c.conditions = append(c.conditions, expr)
			bound.Update(varsIn(expr))
		} else {
			unbound.Update(varsIn(expr).Diff(bound))
		}
	}
	if answer := answerOf(rule); answer != nil && nameOf(rule) == "proposals" {
		if rank := answer.Get(ast.StringTerm("rank")); rank != nil && answerable(rank) {
			c.rank = rank
		}
	}
	return c
}
