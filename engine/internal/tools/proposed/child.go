package proposed

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"path"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/isolate"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/policytest"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/verify"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const childName = "try-overlay"

// stageUnverified is what verify has left unexplored.
const stageUnverified = "unverified"

// Any program that can call Review is thereby able to be its child.
func init() { isolate.Serve(childName, serve) }

// child tries one overlay.
type child struct {
	request
	encoder  *json.Encoder
	problems int
	err      error
}

func serve(ctx context.Context, in io.Reader, out io.Writer) error {
	c := &child{encoder: json.NewEncoder(out)}
	if err := json.NewDecoder(in).Decode(&c.request); err != nil {
		return err
	}
	p, err := c.test(ctx)
	if p != nil && err == nil {
		c.reportTolerated(ctx, p)
	}
	if p != nil && err == nil && c.changesLifecycle(p) {
		c.verify(ctx, p)
	}
	c.send(update{Done: true})
	return errors.Join(err, c.err)
}

func (c *child) send(u update) {
	if c.err == nil {
		c.err = c.encoder.Encode(u)
	}
}

func (c *child) begin(step string) { c.send(update{Step: inert.Shorten(step, maxDetail)}) }

func (c *child) report(stage string, problems ...report.Problem) {
	for _, problem := range problems {
		if c.problems++; c.problems <= maxProblems {
			c.send(update{Stage: stage, Problem: new(brief(problem))})
		}
	}
}

// reportTolerated leaves it to the parent to tell new mistakes from those that the base branch has too.
func (c *child) reportTolerated(ctx context.Context, p *policy.Policy) {
	c.begin("trying the patterns")
	for _, problem := range p.Tolerated(ctx) {
		c.send(update{Tolerated: new(brief(problem))})
	}
	c.send(update{Paths: new(p.Paths())})
}

// test returns the proposed policy, or nil if it does not load.
func (c *child) test(ctx context.Context) (*policy.Policy, error) {
	tested, p, err := policytest.Run(ctx, policytest.Options{
		Overlay: c.Proposed, Repository: c.Repository, Begin: c.begin, SkipTolerated: true,
		SkipScenario: func(scenario policy.File) bool { return !c.affects(scenario) },
	})
	for _, test := range tested.Tests {
		stage := stageTest
		if test.Kind == policytest.Load {
			stage, p = stageLoad, nil
		}
		for _, problem := range test.Problems {
			c.report(stage, problem.Problem)
		}
	}
	return p, err
}

// lifecyclePackages are those that a decision evaluates.
var lifecyclePackages = []string{"klaud.lifecycle", "klaud.waivers", "klaud.rules.results", "klaud.rules.waivers"}

// dispatchSettings say where runs start. The built-in Rego at most copies them into a step, and verify's model reads none.
var dispatchSettings = []string{"lifecycle.smoke.inputs", "lifecycle.smoke.workflow", "lifecycle.sweep_workflow"}

// changesLifecycle is false only when verify is known to find the same in both overlays.
func (r request) changesLifecycle(proposed *policy.Policy) bool {
	current, err := policy.LoadFiles(r.Current)
	if err != nil {
		return true
	}
	ignored := dispatchSettings
	if slices.ContainsFunc(slices.Concat(r.Current, r.Proposed), isCode) {
		ignored = nil // An overlay's own rule or schema may depend on them.
	}
	before, errBefore := lifecycleOf(current, ignored)
	after, errAfter := lifecycleOf(proposed, ignored)
	return errBefore != nil || errAfter != nil || !bytes.Equal(before, after)
}

func isCode(file policy.File) bool {
	return !file.IsTest() && slices.Contains([]string{".rego", ".cue"}, path.Ext(file.Path))
}

// lifecycleOf stands for all that verify reads of a policy.
func lifecycleOf(p *policy.Policy, ignored []string) ([]byte, error) {
	rules, errRules := p.Fingerprint(lifecyclePackages, ignored...)
	classes, errClasses := p.JSONSchema("", "#FailureClass")
	decisions, errDecisions := p.JSONSchema("", "#Decision")
	return slices.Concat(rules[:], classes, decisions), errors.Join(errRules, errClasses, errDecisions)
}

// verify leaves out a config that it cannot read, so any failure in it is the policy's.
func (c *child) verify(ctx context.Context, p *policy.Policy) {
	c.begin("verifying the lifecycle")
	verified, err := verify.Run(ctx, p, verify.Options{Tree: c.Repository})
	for _, gap := range verified.Unexplored {
		c.report(stageUnverified, report.Problem{Message: gap.Text(p.Texts())})
	}
	c.report(stageVerify, policy.Problems(err)...)
	if v := verified.Violation; v != nil {
		c.report(stageVerify, report.Problem{File: v.File, Line: v.Line, Column: min(v.Line, 1), Message: i18n.Text{En: v.Message, Zh: v.MessageZh}})
	}
}
