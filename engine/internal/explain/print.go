package explain

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/klaud-policy/klaud-policy/engine/internal/prose"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/texts"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxFindings keeps the text short. The JSON has them all.
const maxFindings = 8

// printer words an explanation. Every line that its methods return is already inert.
type printer struct {
	Explanation
	style render.Style
}

// Print writes the explanation for a terminal, the answer first.
func (e Explanation) Print(w io.Writer, style render.Style) error {
	p := printer{e, style}
	heading, writes := p.writes()
	_, err := io.WriteString(w, p.answer()+
		p.section(p.say("evidence", nil), p.evidence())+
		p.section(p.say("unknown", nil), p.unknown())+
		p.section(heading, writes)+
		p.section(p.sweepHeading(), p.deltas())+
		p.section(p.say("why-not", nil), p.whyNot()))
	return err
}

func (p printer) say(id string, values texts.Values) string {
	return inert.Terminal(p.texts.Format("explain."+id, values).In(p.style.Lang))
}

func (p printer) section(heading string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n%s\n", p.style.Paint(render.Bold, heading))
	for _, line := range lines {
		fmt.Fprintln(&out, strings.TrimRight("  "+line, " "))
	}
	return out.String()
}

func (p printer) answer() string {
	action := p.Action
	if p.Outcome != "" && p.Outcome != p.Action {
		action += " (" + p.Outcome + ")"
	}
	return fmt.Sprintf("%s %s\n  %s\n  %s\n", p.style.Paint(render.Cyan, action+":"), inert.Terminal(p.Text().In(p.style.Lang)),
		p.say("rule", texts.Values{"rule": p.Rule, "file": p.File, "line": p.Line}),
		p.say("pull", texts.Values{
			"repository": p.Pull.Repository, "number": p.Pull.Number,
			"head": fmt.Sprintf("%.12s", p.Pull.Head), "time": p.Pull.Time.Format("2006-01-02 15:04"),
		}))
}

func (p printer) evidence() []string {
	lines := slices.Concat(p.run(), p.cause(), p.findings())
	if p.capacity == snapshot.CapacityNone || p.capacity == snapshot.CapacityUnknown {
		lines = append(lines, p.say("capacity."+p.capacity, nil))
	}
	if len(lines) == 0 && p.Action == "none" {
		return nil
	}
	used := func(fact string, count int) string {
		if slices.ContainsFunc(p.Unknown, func(u snapshot.Unknown) bool { return u.Fact == fact }) {
			return p.say("assumed", texts.Values{"count": count})
		}
		return fmt.Sprint(count)
	}
	return append(lines, p.say("budget", texts.Values{
		"repairs": used("repairs", p.Budget.Repairs), "max_repairs": p.Budget.MaxRepairs,
		"retries": used("retries", p.Budget.Retries), "max_retries": p.Budget.MaxRetries, "voided": p.Budget.VoidedSweeps,
	}))
}

// run describes the run that the decision is about: the lost one, a live one, the green sweep, or else the newest.
func (p printer) run() []string {
	for _, wanted := range []func(snapshot.Run) bool{
		func(run snapshot.Run) bool { return p.Cause != nil && run.ID == p.Cause.Run },
		func(run snapshot.Run) bool { return run.Conclusion == "" },
		func(run snapshot.Run) bool { return p.Sweep != nil && run.ID == p.Sweep.Run },
		func(snapshot.Run) bool { return true },
	} {
		for _, run := range slices.Backward(p.runs) {
			if wanted(run) {
				return []string{p.say("run", texts.Values{
					"kind": run.Kind, "run": run.ID, "attempt": run.Attempt, "head": fmt.Sprintf("%.12s", run.Head), "state": cmp.Or(run.Conclusion, run.Status),
				})}
			}
		}
	}
	return nil
}

func (p printer) cause() []string {
	if p.Cause == nil {
		return nil
	}
	values := texts.Values{"class": p.Cause.Class, "job": p.Cause.Job}
	failure := p.Cause.Failure
	if failure == nil || failure.Line == 0 {
		return []string{p.say("cause", values)}
	}
	values["line"], values["signature"] = failure.Line, failure.Signature
	values["file"] = cmp.Or(failure.File, p.say("job-log", nil))
	lines := []string{p.say("cause.line", values)}
	for line := range strings.Lines(inert.TerminalLines(failure.Excerpt)) {
		lines = append(lines, p.style.Paint(render.Dim, "│ ")+strings.TrimSuffix(line, "\n"))
	}
	return lines
}

// findings lists those behind the decision, or else what was found in the sweep.
func (p printer) findings() (lines []string) {
	findings := p.Findings
	if len(findings) == 0 && p.Sweep != nil {
		findings = report.New(p.Sweep.Findings).Findings
	}
	for _, finding := range findings[:min(len(findings), maxFindings)] {
		severity := p.texts.Format("severity."+string(finding.Severity), nil).In(p.style.Lang)
		line := fmt.Sprintf("%s: %s [%s]", severity, finding.In(p.style.Lang).Message, finding.Rule)
		if finding.Line > 0 {
			line = fmt.Sprintf("%s:%d: %s", finding.File, finding.Line, line)
		}
		if lines = append(lines, inert.Terminal(line)); finding.Waiver != nil {
			waived := p.texts.Format("report.waived", texts.Values{"by": finding.Waiver.By, "reason": finding.Waiver.Reason})
			lines = append(lines, "  "+inert.Terminal(waived.In(p.style.Lang)))
		}
	}
	if len(findings) > maxFindings {
		lines = append(lines, p.say("more", texts.Values{"count": len(findings) - maxFindings}))
	}
	return lines
}

func (p printer) unknown() (lines []string) {
	for _, unknown := range p.Unknown {
		lines = append(lines, inert.Terminal(unknown.Fact+": "+unknown.Why))
	}
	return lines
}

func (p printer) writes() (heading string, lines []string) {
	if len(p.Writes) == 0 {
		return p.say("writes", nil), []string{p.say("nothing", nil)}
	}
	for i, write := range p.Writes {
		number := fmt.Sprintf("%d. ", i+1)
		for line := range strings.SplitSeq(inert.TerminalLines(write), "\n") {
			lines, number = append(lines, number+line), strings.Repeat(" ", len(number))
		}
	}
	if p.Withheld != "" {
		return p.say("writes."+p.Withheld, texts.Values{"action": p.Action}), lines
	}
	return p.say("writes", nil), lines
}

func (p printer) sweepHeading() string {
	if p.Sweep == nil {
		return ""
	}
	return p.say("deltas", texts.Values{"run": p.Sweep.Run})
}

func (p printer) deltas() (lines []string) {
	if p.Sweep != nil && p.Sweep.Results != nil {
		for line := range strings.Lines(strings.TrimRight(prose.Deltas(p.texts, p.style.Lang, *p.Sweep.Results), "\n")) {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	return lines
}

func (p printer) whyNot() (lines []string) {
	others := nearest(p.Others, p.Action)
	places, width := make([]string, len(others)), 0
	for i, other := range others {
		places[i] = inert.Terminal(fmt.Sprintf("%s:%d", path.Base(other.File), other.Line))
		width = max(width, runewidth.StringWidth(places[i]))
	}
	for i, other := range others {
		place := p.style.Paint(render.Dim, runewidth.FillRight(places[i], width))
		lines = append(lines, fmt.Sprintf("%-9s  %s  %s", inert.Terminal(cmp.Or(other.Action, "?")), place, p.obstacle(other)))
	}
	return lines
}

func (p printer) obstacle(other Other) string {
	switch {
	case other.OutrankedBy != "":
		return p.style.Paint(render.Yellow, p.say("outranked", texts.Values{"rule": other.OutrankedBy}))
	case other.Off:
		return p.say("off", texts.Values{"rule": other.Rule})
	case other.Values == "":
		return inert.Terminal(other.Condition)
	}
	return inert.Terminal(other.Condition) + "  " + p.style.Paint(render.Dim, "("+inert.Terminal(other.Values)+")")
}
