package policytest

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Print writes each failure, a count for each kind of test, the coverage and the verdict.
func (r Result) Print(w io.Writer, style render.Style) error {
	var out strings.Builder
	for _, test := range r.Tests {
		mark := style.Paint(render.Red, "FAIL")
		if test.Status != Fail && test.Output == "" {
			continue
		} else if test.Status != Fail {
			mark = style.Paint(render.Green, "PASS")
		}
		fmt.Fprintf(&out, "%s %s: %s\n", mark, test.Kind, inert.Terminal(test.Name))
		for _, problem := range test.Problems {
			fmt.Fprintf(&out, "  %s\n", inert.Terminal(problem.Error()))
		}
		for line := range strings.Lines(test.Output) {
			fmt.Fprintf(&out, "  printed: %s\n", inert.Terminal(strings.TrimSuffix(line, "\n")))
		}
		out.WriteString("\n")
	}
	for _, kind := range []Kind{Rego, Signature, Check, Decision, Scenario} {
		if counts := r.counts(kind); counts != "" {
			fmt.Fprintf(&out, "%-10s %s\n", kind, counts)
		}
	}
	r.Coverage.print(&out)
	color := render.Green
	if r.Verdict == Fail {
		color = render.Red
	}
	_, err := fmt.Fprintf(w, "%s%s\n", out.String(), style.Paint(color, string(r.Verdict)))
	return err
}

func (r Result) counts(kind Kind) string {
	counts := map[Status]int{}
	for _, test := range r.Tests {
		if test.Kind == kind {
			counts[test.Status]++
		}
	}
	words := map[Status]string{Pass: "passed", Fail: "failed", Skip: "skipped"}
	var parts []string
	for _, status := range []Status{Pass, Fail, Skip} {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[status], words[status]))
		}
	}
	return strings.Join(parts, ", ")
}

func (c *Coverage) print(out *strings.Builder) {
	if c == nil {
		return
	}
	fmt.Fprintf(out, "%-10s %v%% of Rego lines\n", "coverage", c.Percent)
	for _, file := range c.Files {
		if file.overlay && len(file.Uncovered) > 0 {
			fmt.Fprintf(out, "  %s: not reached: %s\n", inert.Terminal(file.File), spans(file.Uncovered))
		}
	}
}

// spans writes sorted numbers as "3-5, 9".
func spans(lines []int) string {
	var parts []string
	for start, i := 0, 1; i <= len(lines); i++ {
		if i < len(lines) && lines[i] == lines[i-1]+1 {
			continue
		}
		part := strconv.Itoa(lines[start])
		if i-1 > start {
			part += "-" + strconv.Itoa(lines[i-1])
		}
		parts, start = append(parts, part), i
	}
	return strings.Join(parts, ", ")
}
