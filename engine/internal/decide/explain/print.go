package explain

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/decision"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/notice"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/snapshot"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/engine/internal/render/pulltext"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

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
		p.section(p.say("evidence", nil), append(p.evidence(), p.gpuHours()...))+
		p.section(p.say("warnings", nil), p.warnings())+
		p.section(p.say("unknown", nil), p.unknown())+
		p.section(heading, writes)+
		p.section(p.sweepHeading(), p.deltas())+
		p.section(p.say("why-not", nil), p.whyNot())+
		p.comments())
	return err
}

func (p printer) say(id string, values i18n.Values) string {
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
	action := p.texts.Word(p.Action).In(p.style.Lang)
	if p.Outcome != "" && p.Outcome != p.Action {
		action += " (" + p.texts.Word(p.Outcome).In(p.style.Lang) + ")"
	}
	return fmt.Sprintf("%s %s\n  %s\n  %s\n", p.style.Paint(render.Cyan, action+":"), inert.Terminal(p.Text().In(p.style.Lang)),
		p.say("rule", i18n.Values{"rule": p.Rule, "file": p.File, "line": p.Line}),
		p.say("pull", i18n.Values{
			"repository": p.Pull.Repository, "number": p.Pull.Number,
			"head": fmt.Sprintf("%.12s", p.Pull.Head), "time": p.Pull.Time.Format("2006-01-02 15:04"),
		}))
}

func (p printer) unknown() (lines []string) {
	for _, unknown := range p.Unknown {
		why := p.texts.Translate("lifecycle.unknown."+unknown.Fact, unknown.Why)
		lines = append(lines, inert.Terminal(unknown.Fact+": "+why.In(p.style.Lang)))
	}
	return lines
}

func (p printer) writes() (heading string, lines []string) {
	for _, effect := range p.Effects {
		lines = append(lines, render.Effect(notice.Write{Effect: effect}, p.texts, p.style.Lang)...)
	}
	if len(p.Writes)+len(lines) == 0 {
		return p.say("writes", nil), []string{p.say("nothing", nil)}
	}
	for i, step := range p.Steps {
		number := fmt.Sprintf("%d. ", i+1)
		for line := range strings.SplitSeq(inert.TerminalLines(step.Describe(p.texts, p.style.Lang)), "\n") {
			lines, number = append(lines, number+line), strings.Repeat(" ", len(number))
		}
	}
	if p.Withheld != "" {
		return p.say("writes."+p.Withheld, i18n.Values{"action": p.Action}), lines
	}
	return p.say("writes", nil), lines
}

func (p printer) sweepHeading() string {
	if p.Sweep == nil {
		return ""
	}
	return p.say("deltas", i18n.Values{"run": p.Sweep.Run})
}

func (p printer) deltas() (lines []string) {
	if p.Sweep != nil && p.Sweep.Results != nil {
		for line := range strings.Lines(strings.TrimRight(pulltext.Deltas(p.texts, p.style.Lang, *p.Sweep.Results), "\n")) {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	return lines
}

func (p printer) whyNot() (lines []string) {
	for _, other := range p.WhyNot {
		id, source := "not", other.Rule
		if other.Action == "" || other.Action == p.Action {
			id = "not-rule"
		}
		if other.overlay {
			source += fmt.Sprintf(", %s:%d", path.Base(other.File), other.Line)
		}
		sentence := p.say(id, i18n.Values{"action": p.texts.Word(other.Action), "why": i18n.Text{En: other.Why, Zh: other.WhyZh}})
		lines = append(lines, sentence+" "+p.style.Paint(render.Dim, "["+inert.Terminal(source)+"]"))
	}
	return lines
}

func (p printer) comments() string {
	var out strings.Builder
	for _, comment := range p.Comments {
		lines := Quoted("", comment, p.texts, p.style)
		if report := p.Steps[comment.Step-1].Report; report != nil && p.lacksResults(*report) {
			lines = append(lines, p.say("comment.no-results", nil))
		}
		out.WriteString(p.section(p.say("comment", i18n.Values{"step": comment.Step}), lines))
	}
	return out.String()
}

func (p printer) lacksResults(report decision.AttemptComment) bool {
	return !p.Live && slices.ContainsFunc(p.seen.Runs, func(run snapshot.Run) bool { return run.ID == report.Run && run.Results == nil })
}

// Quoted returns a comment as inert lines for a terminal, each after an indent and a bar.
func Quoted(indent string, comment decision.Comment, texts i18n.Catalog, style render.Style) (lines []string) {
	if comment.Error != "" {
		return []string{indent + inert.Terminal(texts.Format("explain.comment.failed", i18n.Values{"error": comment.Error}).In(style.Lang))}
	}
	for line := range strings.SplitSeq(inert.TerminalLines(comment.Body), "\n") {
		lines = append(lines, indent+style.Paint(render.Dim, "│")+" "+line)
	}
	return lines
}
