package verify

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"cuelang.org/go/cue"
	"github.com/google/go-cmp/cmp"

	"github.com/klaud-policy/klaud-policy/engine/internal/act/lease"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/testkit"
	"github.com/klaud-policy/klaud-policy/engine/internal/decide"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
)

// Each step is taken once by act, against the simulator, and once by the model. After each, an
// observation of the simulator must show what the model's snapshot shows.
func TestEachStepDoesWhatActDoes(t *testing.T) {
	t.Parallel()
	m := exampleModel(t, policy.Builtin())
	taken := map[string]bool{}
	for _, script := range []simulate.Scenario{
		m.scenario("gpu-oom pass infra regress+main-appends-entry | waive"),
		m.scenario("pass pass+main-edits-recipe pass+abort-label"),
	} {
		drive := func(ctx context.Context, engine simulate.Controls) error {
			(&lockstep{t, m, engine, taken}).play(ctx, script)
			return nil
		}
		testkit.Must(simulate.Run(t.Context(), simulate.Options{Scenario: script, Tree: exampleRepo, Policy: m.policy, Drive: drive}))
	}
	var kinds []string
	_, choices := testkit.Must(m.policy.Schema("")).Definition("#Step").LookupPath(cue.MakePath(cue.Str("do").Required())).Eval().Expr()
	for _, choice := range choices {
		kinds = append(kinds, testkit.Must(choice.String()))
	}
	if diff := cmp.Diff(sortedSet(kinds), slices.Sorted(maps.Keys(taken))); diff != "" {
		t.Errorf("each kind of step needs a case in model.take, and a scenario here (-schema +taken):\n%s", diff)
	}
}

func TestAStepWithoutAModelIsAnError(t *testing.T) {
	if err := new(model).apply(&state{}, decision.Decision{Steps: []decision.Step{{Do: "merge"}}}); err == nil {
		t.Error("it was passed over")
	}
}

// lockstep plays one scenario in the model and in the simulator.
type lockstep struct {
	*testing.T
	model  *model
	engine simulate.Controls
	taken  map[string]bool
}

// catchUp lets GitHub's lists, cancellations and short runs finish.
const catchUp = 90 * time.Second

func (l *lockstep) play(ctx context.Context, script simulate.Scenario) {
	s := l.model.opened()
	s.script.AttemptMinutes = script.AttemptMinutes
	for {
		before := s
		if s.stage == deciding {
			t := l.model.turn(ctx, s, decide.Decide)
			if t.fault != nil {
				l.Fatalf("%+v", t.fault)
			}
			l.takeSteps(ctx, s, t.decision)
			s = t.next
		} else if v, more := scripted(script, &s); more {
			if s = l.model.after(s, v); before.stage == paused {
				l.engine.Happen(v.events[0])
			}
		} else {
			return
		}
		l.engine.Pass(s.seen.Time.Sub(before.seen.Time))
	}
}

func (l *lockstep) takeSteps(ctx context.Context, s state, modelled decision.Decision) {
	observer, actor := l.engine.Bot.Observer, l.engine.Bot.Actor
	seen := testkit.Must(observer.Observe(ctx, l.engine.Pull))
	seen.Snapshot.Evidence.Unsaved = false // The model leaves out the record that only saves API calls.
	d := testkit.Must(decide.Decide(ctx, l.model.policy, seen.Snapshot))
	sameKind := func(a, b decision.Step) bool { return a.Do == b.Do }
	if d.Rule != modelled.Rule || !slices.EqualFunc(d.Steps, modelled.Steps, sameKind) {
		l.Fatalf("the engine decides %s %v\nthe model decides %s %v", d.Rule, d.Steps, modelled.Rule, modelled.Steps)
	}
	err := actor.Hold(ctx, "test", func(ctx context.Context, held *lease.Lease) error {
		for i, step := range d.Steps {
			one := d
			one.Steps, l.taken[step.Do] = d.Steps[i:i+1], true
			if err := observer.AddResults(ctx, seen, one.ReportedRuns()); err != nil {
				return err
			}
			if refusal, err := actor.Apply(ctx, held, seen.Snapshot, one); refusal != "" || err != nil {
				return fmt.Errorf("%s: %s%w", step.Do, refusal, err)
			}
			if err := l.model.take(&s, d.Action, modelled.Steps[i]); err != nil {
				return err
			}
			l.engine.Pass(catchUp)
			seen = testkit.Must(observer.Observe(ctx, l.engine.Pull))
			if diff := cmp.Diff(gistOf(seen.Snapshot), gistOf(l.model.observe(&s))); diff != "" {
				return fmt.Errorf("after %s of %s (-observed +modelled):\n%s", step.Do, d.Rule, diff)
			}
		}
		return nil
	})
	if err != nil {
		l.Fatal(err)
	}
}

// gist is a snapshot without its ids, times and texts. A commit is given as its place in the branch.
type gist struct {
	Pull                                    string
	Labels, Commits, Runs, Records, Reports []string
	Evidence                                string
	Knobs                                   []float64
}

func gistOf(s snapshot.Snapshot) gist {
	place := func(sha string) int {
		return slices.IndexFunc(s.Commits, func(c snapshot.Commit) bool { return c.SHA == sha })
	}
	e := s.Evidence
	g := gist{
		Pull: fmt.Sprint(s.Pull.State, " draft:", s.Pull.Draft, " head:", place(s.Pull.Head), s.Candidate.Runners), Labels: sortedSet(s.Pull.Labels),
		Evidence: fmt.Sprint("entry:", e.Changelog.HasEntry, " conflicts:", len(e.Main.Conflicts), " inputs:", e.Main.ChangesInputs, " ", e.Capacity),
	}
	for _, knob := range e.Knobs.Values {
		g.Knobs = append(g.Knobs, knob.Value)
	}
	for _, c := range s.Commits {
		g.Commits = append(g.Commits, fmt.Sprint(c.Action, " by ", c.Committer, " changes inputs:", c.ChangesInputs))
	}
	for _, run := range s.Runs {
		at := slices.IndexFunc(run.Jobs, func(job snapshot.Job) bool { return slices.Contains(job.Labels, "self-hosted") })
		if at >= 0 {
			g.Runs = append(g.Runs, fmt.Sprint(run.Kind, " of ", place(run.Head), " attempt ", run.Attempt, " ", run.Conclusion, run.Jobs[at].Labels))
		}
	}
	for _, r := range s.Records {
		g.Records = append(g.Records, fmt.Sprintln(r.Action, r.Rule, place(r.Head), r.Attempt, r.Cause, r.Direction, r.Outcome, r.Done, r.Refused))
	}
	for _, r := range s.Reports {
		g.Reports = append(g.Reports, fmt.Sprint(r.Attempt, " ", r.Status))
	}
	slices.Sort(g.Reports)
	return g
}
