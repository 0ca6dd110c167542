package replay

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

const shortID = 10

// Print lists the cases worth a look, then the counts by rule and a summary.
func (r Result) Print(w io.Writer, style render.Style) error {
	var out strings.Builder
	for _, c := range r.Cases {
		lines := r.lines(c)
		if len(lines) == 0 {
			continue
		}
		id := c.ID
		if r.history {
			id = id[:min(len(id), shortID)]
		}
		fmt.Fprintln(&out, strings.TrimSpace(style.Paint(render.Bold, inert.Terminal(id))+"  "+inert.Terminal(c.Title)))
		for _, line := range lines {
			fmt.Fprintf(&out, "  %s\n", inert.Terminal(line))
		}
	}
	if out.Len() > 0 {
		out.WriteString("\n")
	}
	r.printRules(&out)
	_, err := fmt.Fprintf(w, "%s%s\n", out.String(), r.summary())
	return err
}

// lines describes a case. In a comparison only changed answers are listed, and otherwise only blocked commits.
func (r Result) lines(c Case) []string {
	switch {
	case c.Error != "":
		return strings.Split("not evaluated: "+c.Error, "\n")
	case c.Flipped:
		return []string{"before: " + c.Before.String(), "after:  " + c.After.String()}
	case c.Before != nil, r.history && len(c.After.Rules) == 0:
		return nil
	}
	return []string{c.After.String()}
}

// String reads like "fail [changelog/tail]".
func (a Answer) String() string {
	if len(a.Rules) == 0 {
		return a.Result
	}
	return a.Result + " [" + strings.Join(a.Rules, ", ") + "]"
}

func (r Result) printRules(out *strings.Builder) {
	rules := r.Rules
	if r.compared && !r.history { // Most lifecycle rules decide as before.
		rules = slices.DeleteFunc(slices.Clone(rules), func(count RuleCount) bool { return *count.Before == count.After })
	}
	if len(rules) == 0 {
		return
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	switch {
	case r.compared:
		fmt.Fprintln(table, "rule\tbefore\tafter")
	case r.history:
		fmt.Fprintln(table, "rule\tblocks")
	default:
		fmt.Fprintln(table, "rule\tdecides")
	}
	for _, count := range rules {
		fmt.Fprintf(table, "%s\t", inert.Terminal(count.Rule))
		if count.Before != nil {
			fmt.Fprintf(table, "%d\t", *count.Before)
		}
		fmt.Fprintln(table, count.After)
	}
	fmt.Fprintln(table)
	_ = table.Flush() // Writing to memory cannot fail.
}

func (r Result) summary() string {
	parts := []string{fmt.Sprintf("snapshots: %d", len(r.Cases))}
	if r.history {
		parts = []string{fmt.Sprintf("commits: %d", len(r.Cases)), fmt.Sprintf("blocked: %d", r.Blocked)}
	}
	if r.compared {
		parts = append(parts, fmt.Sprintf("flipped: %d", r.Flips))
	}
	if r.Unevaluated > 0 {
		parts = append(parts, fmt.Sprintf("not evaluated: %d", r.Unevaluated))
	}
	summary := strings.Join(parts, ", ")
	if len(r.Unjudged) > 0 {
		summary += "\nleft out, as a commit keeps no body or labels: " + inert.Terminal(strings.Join(r.Unjudged, ", "))
	}
	return summary
}
