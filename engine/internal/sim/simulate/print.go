package simulate

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/record"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Print writes the pull request as its readers would see it, then the timeline and the outcome.
func (r Result) Print(w io.Writer, style render.Style) error {
	var out strings.Builder
	quote := func(heading, text string) {
		visible := inert.TerminalLines(record.Visible(text))
		fmt.Fprintf(&out, "%s\n  │ %s\n\n", style.Paint(render.Bold, heading), strings.ReplaceAll(visible, "\n", "\n  │ "))
	}
	if r.Title != "" {
		quote(inert.Terminal(r.Title), r.Body)
	}
	for i, comment := range r.Comments {
		quote(fmt.Sprintf("Comment %d", i+1), comment)
	}
	fmt.Fprintln(&out, style.Paint(render.Bold, "Timeline"))
	for _, event := range r.Timeline {
		since := event.Time.Sub(r.Timeline[0].Time) / time.Minute
		line := fmt.Sprintf("%4d:%02d  %-10s  %-9s  %s", since/60, since%60, event.Who, event.What, inert.Terminal(event.Detail))
		fmt.Fprintln(&out, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(&out, "\n%s · repairs %d · retries %d · GPU runs %d\n", style.Paint(render.Bold, r.Outcome), r.Repairs, r.Retries, r.GPURuns)
	for _, unmet := range r.Unmet {
		fmt.Fprintln(&out, "not as expected:", unmet)
	}
	_, err := io.WriteString(w, out.String())
	return err
}
