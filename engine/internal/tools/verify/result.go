package verify

import (
	"fmt"
	"io"
	"math"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/sim/simulate"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Result is what an exploration showed.
type Result struct {
	// Verdict is "pass" or "fail".
	Verdict string `json:"verdict"`
	// Properties names what was checked.
	Properties []string `json:"properties"`
	// JudgesRegressions is false when the results rules let the model's regression pass, so that none can be blocked.
	JudgesRegressions bool `json:"judges_regressions"`
	// States counts the states after merging, and Decisions those in which the policy was evaluated.
	States    int `json:"states"`
	Decisions int `json:"decisions"`
	// Explored lists the candidates that were explored, and Unexplored what they leave out.
	Explored   []Explored `json:"explored"`
	Unexplored []Gap      `json:"unexplored"`
	// A result has a worst case or a violation.
	WorstCase *WorstCase `json:"worst_case,omitempty"`
	Violation *Violation `json:"violation,omitempty"`

	texts i18n.Catalog
}

// Violation is a lifecycle that breaks a property.
type Violation struct {
	Property  string `json:"property"`
	Message   string `json:"message"`
	MessageZh string `json:"message_zh"`
	// Rule, File and Line name the rule that made the last decision, if one did.
	Rule string `json:"rule,omitempty"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Actions are the engine's, up to and including that decision.
	Actions  []string          `json:"actions"`
	Scenario simulate.Scenario `json:"scenario"`
}

// Print writes the report for a terminal. A violation is written as a scenario file, with the rest in comments.
func (r Result) Print(w io.Writer, style render.Style) error {
	say := func(id string, values i18n.Values) string {
		return inert.Terminal(r.texts.Format("verify."+id, values).In(style.Lang))
	}
	if r.Violation != nil {
		return r.Violation.print(w, style, say)
	}
	var out strings.Builder
	for _, property := range r.Properties {
		fmt.Fprintf(&out, "%s %s\n", style.Paint(render.Green, "✓"), say("property."+property, nil))
	}
	if !r.JudgesRegressions {
		fmt.Fprintf(&out, "%s %s\n", style.Paint(render.Yellow, "!"), say("unjudged", i18n.Values{"percent": regressPercent}))
	}
	for _, gap := range r.Unexplored {
		fmt.Fprintf(&out, "%s %s\n", style.Paint(render.Yellow, "!"), inert.Terminal(gap.Text(r.texts).In(style.Lang)))
	}
	worst := r.WorstCase
	lines := []string{say("worst", i18n.Values{"gpu_runs": worst.GPURuns, "runs": worst.Runs, "pushes": worst.Pushes})}
	if worst.SharedRetries > 0 {
		lines = append(lines, say("worst-shared", i18n.Values{"count": worst.SharedRetries}))
	}
	if h := worst.GPUHours; h != nil {
		lines = append(lines, say("worst-hours", i18n.Values{
			"key": worst.Scenario.Key, "hours": h.HoursPerJob, "budget": math.Round(h.Budget), "charged": math.Round(h.Charged), "preempted": math.Round(h.Preempted),
		}))
	}
	lines = append(lines, say("explored", i18n.Values{"states": r.States, "decisions": r.Decisions}))
	for _, candidate := range r.Explored {
		lines = append(lines, "  "+candidate.line(say))
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n", out.String(), strings.Join(lines, "\n"))
	return err
}

func (v *Violation) print(w io.Writer, style render.Style, say func(string, i18n.Values) string) error {
	lines := []string{
		style.Paint(render.Red, say("violated", i18n.Values{"property": v.Property})),
		inert.Terminal(i18n.Text{En: v.Message, Zh: v.MessageZh}.In(style.Lang)),
	}
	if v.Rule != "" {
		lines = append(lines, say("rule", i18n.Values{"rule": v.Rule, "file": v.File, "line": v.Line}))
	}
	if len(v.Actions) > 0 {
		lines = append(lines, say("actions", i18n.Values{"actions": v.Actions}))
	}
	if _, err := fmt.Fprintf(w, "# %s\n", strings.Join(append(lines, say("replay", nil)), "\n# ")); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	if err := encoder.Encode(v.Scenario); err != nil {
		return err
	}
	return encoder.Close()
}
