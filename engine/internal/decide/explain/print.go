package explain

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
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
		p.section(p.say("why-not", nil), p.whyNot()))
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
	action := p.Action
	if p.Outcome != "" && p.Outcome != p.Action {
		action += " (" + p.Outcome + ")"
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
		return p.style.Paint(render.Yellow, p.say("outranked", i18n.Values{"rule": other.OutrankedBy}))
	case other.Off:
		return p.say("off", i18n.Values{"rule": other.Rule})
	case other.Values == "":
		return inert.Terminal(other.Condition)
	}
	return inert.Terminal(other.Condition) + "  " + p.style.Paint(render.Dim, "("+inert.Terminal(other.Values)+")")
}
