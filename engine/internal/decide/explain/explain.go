// Package explain says why the lifecycle policy decides as it does, and why not otherwise.
// It knows no rule by name: what it says of one comes from OPA's tracer, the rule's source and the policy's texts.
package explain

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/results"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
)

// Explanation is a decision with its grounds. The same snapshot and policy always give the same one.
type Explanation struct {
	decision.Decision
	// File and Line are where the winning proposal is made.
	File string `json:"file"`
	Line int    `json:"line"`
	Pull Pull   `json:"pull"`
	// Writes describes each of the steps.
	Writes   snapshot.List[string] `json:"writes"`
	WritesZh snapshot.List[string] `json:"writes_zh"`
	// Comments are those that the steps would post.
	Comments snapshot.List[decision.Comment] `json:"comments"`
	Sweep    *Sweep                          `json:"sweep,omitempty"`
	// Unknown lists what the observation could not learn.
	Unknown snapshot.List[snapshot.Unknown] `json:"unknown"`
	// Others accounts for every other definition of a rule, the nearest to deciding first.
	Others []Other `json:"others"`
	// WhyNot holds the few of those that a reader is likely to ask about.
	WhyNot snapshot.List[Other] `json:"why_not"`
	// Live is true when the pull request was observed just now, with the results that its comments show.
	Live bool `json:"-"`

	seen  snapshot.Snapshot
	texts i18n.Catalog
}

// Pull says what was observed, and when.
type Pull struct {
	Repository string    `json:"repository"`
	Number     int       `json:"number"`
	Head       string    `json:"head"`
	Time       time.Time `json:"time"`
}

// Sweep is the newest green sweep, as the results rules judge it.
type Sweep struct {
	Run      int64                         `json:"run"`
	Findings snapshot.List[report.Finding] `json:"findings"`
	Results  *results.Comparison           `json:"results,omitempty"`
}

// Explain decides, and then evaluates the rules again under the tracer.
func Explain(ctx context.Context, p *policy.Policy, s snapshot.Snapshot) (Explanation, error) {
	input, err := decide.Input(ctx, p, s)
	if err != nil {
		return Explanation{}, err
	}
	d, err := decide.Decide(ctx, p, s)
	if err != nil {
		return Explanation{}, err
	}
	definitions, err := trace(ctx, p, input)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{
		Decision: d, Pull: Pull{s.Repository, s.Pull.Number, s.Pull.Head, s.Time.UTC()},
		Unknown: s.Unknown, Others: othersOf(p, d, definitions), seen: s, texts: p.Texts(),
	}
	var alternatives int
	if err := p.Setting("explain.alternatives", &alternatives); err != nil {
		return Explanation{}, err
	}
	e.WhyNot = e.nearest(alternatives)
	if winner := authorOf(d.Proposal, definitions); winner != nil {
		e.File, e.Line = winner.source.Location.File, winner.source.Location.Row
	}
	for _, step := range d.Steps {
		e.Writes = append(e.Writes, step.Describe(e.texts, i18n.English))
		e.WritesZh = append(e.WritesZh, step.Describe(e.texts, i18n.Chinese))
	}
	if evidence := input.Evidence; evidence != nil && evidence.Sweep != nil {
		e.Sweep = &Sweep{evidence.Sweep.Run, evidence.Sweep.Findings, s.Results}
	}
	return e, nil
}

// QuoteComments writes the comments of the steps from the snapshot alone.
func (e *Explanation) QuoteComments(p *policy.Policy) error {
	if e.seen.Candidate == nil {
		return nil
	}
	repository, _, _ := strings.Cut(e.seen.Pull.URL, "/pull/")
	writer, err := pulltext.New(p, repository)
	if err != nil {
		return err
	}
	e.seen.Runs = slices.Clone(e.seen.Runs)
	for i, run := range e.seen.Runs {
		if e.Sweep != nil && e.Sweep.Run == run.ID {
			e.seen.Runs[i].Results = cmp.Or(run.Results, e.Sweep.Results)
		}
	}
	e.Comments = pulltext.StepComments{Writer: writer, Snapshot: e.seen, Decision: e.Decision}.Quotes()
	return nil
}

// trace returns the definitions of the lifecycle rules, each with what it proposed or where it stopped.
func trace(ctx context.Context, p *policy.Policy, input snapshot.Snapshot) ([]*definition, error) {
	definitions, err := definitionsOf(p)
	if err != nil {
		return nil, err
	}
	// The index would skip a rule that cannot match, and leave no event to explain it by.
	if _, err := decide.Evaluate(ctx, p, input, rego.EvalQueryTracer(newTracer(definitions)), rego.EvalRuleIndexing(false)); err != nil {
		return nil, err
	}
	var stops []*stop
	for _, d := range definitions {
		if len(d.proposed) == 0 && d.stop != nil {
			stops = append(stops, d.stop)
		}
	}
	value, err := policy.Value(input)
	if err != nil {
		return nil, err
	}
	// The lookup may reach a faulty rule that the decision did not. The conditions then keep their names.
	_ = lookUp(ctx, p, value, stops)
	return definitions, ctx.Err()
}
