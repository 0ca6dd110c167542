package setup

import (
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/tools/scaffold"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Outcome is what Init did, and what is left for people to do.
type Outcome struct {
	scaffold.Written

	History  History   `json:"history"`
	Warnings []Warning `json:"warnings"`
	// Suggested holds the settings that were not written, because the overlay has its own.
	Suggested string `json:"suggested,omitempty"`
	// Remaining are the findings of doctor that init cannot end.
	Remaining []report.Finding `json:"remaining"`
	// Steps are for an administrator.
	Steps   []i18n.Text `json:"steps"`
	Caution i18n.Text   `json:"caution"`

	policy       *policy.Policy
	settingsFile string
}

// Warning is a rule that starts as a warning because merged history breaks it.
type Warning struct {
	Rule   string    `json:"rule"`
	Reason i18n.Text `json:"reason"`
}

func (d *draft) steps() []i18n.Text {
	values := i18n.Values{"files": d.privileged(), "branch": d.values.DefaultBranch, "bot": d.values.Bot}
	var steps []i18n.Text
	for _, step := range []string{"policy", "secrets", "doctor", "require", "shadow"} {
		steps = append(steps, d.policy.Text("init.step."+step, values))
	}
	return steps
}

// Print writes the outcome for a terminal.
func (o *Outcome) Print(w io.Writer, style render.Style) error {
	p := printer{policy: o.policy, lang: style.Lang}
	for _, file := range o.Created {
		p.say("init.created", i18n.Values{"file": file})
	}
	for _, file := range o.Kept {
		p.say("init.kept", i18n.Values{"file": file})
	}
	p.line("")
	o.printHistory(&p)
	if len(o.Remaining) > 0 {
		p.line("")
		p.say("init.remaining", nil)
	}
	for _, finding := range o.Remaining {
		text := finding.In(p.lang).Message
		if finding.File != "" {
			text = finding.File + ": " + text
		}
		p.line(fmt.Sprintf("  %s [%s]", text, finding.Rule))
	}
	p.line("")
	p.say("init.steps", nil)
	for i, step := range o.Steps {
		p.line(fmt.Sprintf("  %d. %s", i+1, step.In(p.lang)))
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n", p.out.String(), style.Paint(render.Yellow, inert.Terminal(o.Caution.In(p.lang))))
	return err
}

func (o *Outcome) printHistory(p *printer) {
	h := o.History
	if h.Merges == 0 {
		p.say("init.no-history", nil)
	} else {
		p.say("init.history", i18n.Values{"merges": h.Merges, "before": h.blockedWithout(nil)})
	}
	switch {
	case o.Suggested != "":
		p.say("init.suggested", i18n.Values{"file": o.settingsFile})
		for line := range strings.Lines(o.Suggested) {
			p.line("  " + strings.TrimSuffix(line, "\n"))
		}
	case len(o.Warnings) > 0:
		p.say("init.warnings", i18n.Values{"after": h.blockedWithout(o.Warnings)})
		for _, warning := range o.Warnings {
			p.line("  " + warning.Rule + ": " + warning.Reason.In(p.lang))
		}
		p.say("init.tighten", i18n.Values{"file": o.settingsFile})
	}
	if h.Unevaluated > 0 {
		p.say("init.unevaluated", i18n.Values{"count": h.Unevaluated})
	}
	if h.Shallow {
		p.say("init.shallow", nil)
	}
}

type printer struct {
	out    strings.Builder
	policy *policy.Policy
	lang   i18n.Lang
}

func (p *printer) line(text string) { p.out.WriteString(inert.Terminal(text) + "\n") }

func (p *printer) say(id string, values i18n.Values) { p.line(p.policy.Text(id, values).In(p.lang)) }
