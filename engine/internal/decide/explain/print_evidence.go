package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxFindings keeps the text short. The JSON has them all.
const maxFindings = 8

func (p printer) evidence() []string {
	lines := slices.Concat(p.run(), p.cause(), p.findings())
	switch evidence := p.seen.Evidence; {
	case p.seen.Candidate == nil:
		return lines
	case evidence == nil:
		lines = append(lines, p.say("glance", nil))
	case evidence.Capacity == snapshot.CapacityNone, evidence.Capacity == snapshot.CapacityUnknown:
		lines = append(lines, p.say("capacity."+evidence.Capacity, nil))
	}
	used := func(fact string, count int) string {
		if slices.ContainsFunc(p.Unknown, func(u snapshot.Unknown) bool { return u.Fact == fact }) {
			return p.say("assumed", i18n.Values{"count": count})
		}
		return fmt.Sprint(count)
	}
	return append(lines, p.say("budget", i18n.Values{
		"repairs": used("repairs", p.Budget.Repairs), "max_repairs": p.Budget.MaxRepairs,
		"retries": used("retries", p.Budget.Retries), "max_retries": p.Budget.MaxRetries, "voided": p.Budget.VoidedSweeps,
	}))
}

func (p printer) gpuHours() (lines []string) {
	if p.Budget.MaxGPUHours > 0 {
		lines = append(lines, p.say("gpu-hours", i18n.Values{"spent": p.Budget.GPUHours, "limit": p.Budget.MaxGPUHours}))
	} else if p.Budget.GPUHours > 0 {
		lines = append(lines, p.say("gpu-hours.no-limit", i18n.Values{"spent": p.Budget.GPUHours}))
	}
	return lines
}

func (p printer) warnings() (lines []string) {
	for _, warning := range p.Warnings {
		lines = append(lines, p.finding(warning))
	}
	return lines
}

// run describes the run that the decision is about: the lost one, a live one, the green sweep, or else the newest.
func (p printer) run() []string {
	for _, wanted := range []func(snapshot.Run) bool{
		func(run snapshot.Run) bool { return p.Cause != nil && run.ID == p.Cause.Run },
		func(run snapshot.Run) bool { return run.Conclusion == "" },
		func(run snapshot.Run) bool { return p.Sweep != nil && run.ID == p.Sweep.Run },
		func(snapshot.Run) bool { return true },
	} {
		for _, run := range slices.Backward(p.seen.Runs) {
			if wanted(run) {
				return []string{p.say("run", i18n.Values{
					"kind": p.texts.Word(run.Kind), "run": run.ID, "attempt": run.Attempt, "head": fmt.Sprintf("%.12s", run.Head),
					"state": p.texts.Word(cmp.Or(run.Conclusion, run.Status)),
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
	values := i18n.Values{"class": p.Cause.Class, "job": p.Cause.Job}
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
		if lines = append(lines, p.finding(finding)); finding.Waiver != nil {
			waived := p.texts.Format("report.waived", i18n.Values{"by": finding.Waiver.By, "reason": finding.Waiver.Reason})
			lines = append(lines, "  "+inert.Terminal(waived.In(p.style.Lang)))
		}
	}
	if len(findings) > maxFindings {
		lines = append(lines, p.say("more", i18n.Values{"count": len(findings) - maxFindings}))
	}
	return lines
}

func (p printer) finding(finding report.Finding) string {
	severity := p.texts.Format("report.severity."+string(finding.Severity), nil).In(p.style.Lang)
	line := fmt.Sprintf("%s: %s [%s]", severity, finding.In(p.style.Lang).Message, finding.Rule)
	if finding.Line > 0 {
		line = fmt.Sprintf("%s:%d: %s", finding.File, finding.Line, line)
	}
	return inert.Terminal(line)
}
