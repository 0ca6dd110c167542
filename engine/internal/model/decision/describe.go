package decision

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
)

// Describe says exactly what the step writes, in a line and, for some steps, indented details.
// The line is the text step.<do>. It holds other people's text as it is.
func (s Step) Describe(texts i18n.Catalog, lang i18n.Lang) string {
	id := "step." + s.Do
	values := i18n.Values{
		"run": s.Run, "attempt": s.Attempt, "name": s.Name, "workflow": s.Workflow, "message": strconv.Quote(s.Message),
		"changes": strings.Join(slices.Concat(prefixed("+", s.Add), prefixed("-", s.Remove)), " "),
	}
	if r := s.Record; r != nil {
		values["action"], values["head"] = texts.Word(r.Action), fmt.Sprintf("%.12s", r.Head)
	}
	if r := s.Report; r != nil {
		values["run"], values["attempt"], values["status"], values["replaces"] = r.Run, r.Attempt, texts.Word(r.Status), r.Replaces
		if r.Replaces > 0 {
			id += ".over"
		}
	}
	details := slices.Concat(s.inputLines(), s.changeLines(texts, lang))
	return strings.Join(append([]string{texts.Format(id, values).In(lang)}, prefixed("  ", details)...), "\n")
}

func (s Step) inputLines() []string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(s.Inputs)) {
		lines = append(lines, name+": "+s.Inputs[name])
	}
	return lines
}

func (s Step) changeLines(texts i18n.Catalog, lang i18n.Lang) []string {
	var lines []string
	for _, move := range s.Knobs {
		lines = append(lines, fmt.Sprintf("%s %s: %v → %v", move.File, texts.Translate("step.commit.line", move.At).In(lang), move.From, move.To))
	}
	if s.Entry != nil {
		lines = append(lines, "config-keys: "+strings.Join(s.Entry.Keys, ", "))
		if len(s.Entry.Scenarios) > 0 {
			lines = append(lines, "scenario-type: "+strings.Join(s.Entry.Scenarios, ", "))
		}
		lines = append(lines, "description: "+s.Entry.Description, "pr-link: "+s.Entry.Link)
	}
	if s.Merge != "" {
		lines = append(lines, texts.Format("step.commit.merge", i18n.Values{"commit": fmt.Sprintf("%.12s", s.Merge)}).In(lang))
	}
	return lines
}

func prefixed(prefix string, items []string) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = prefix + item
	}
	return out
}
