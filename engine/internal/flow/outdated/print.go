package outdated

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Print writes the images for a terminal. Those with a successor come last, next to the summary.
func (r Result) Print(w io.Writer, p *policy.Policy, style render.Style) error {
	say := func(id string, values i18n.Values) string { return p.Text("outdated."+id, values).In(style.Lang) }
	order := []string{"up-to-date", "no-order", "ended", "vanished", "no-build", "unknown", "newer"}
	images := slices.Clone(r.Images)
	slices.SortStableFunc(images, func(a, b Image) int { return slices.Index(order, a.Status) - slices.Index(order, b.Status) })

	var out strings.Builder
	counts := map[string]int{}
	for _, image := range images {
		counts[image.Status]++
		lines := []string{image.Image}
		if image.Date != nil {
			lines = append(lines, say("age", i18n.Values{"date": image.Date.Format(time.DateOnly), "days": *image.AgeDays}))
		}
		if len(image.Configs) > 0 {
			lines = append(lines, say("configs", i18n.Values{"configs": image.Configs}))
		}
		if image.Newer != nil {
			lines = append(lines, say("newer", i18n.Values{"image": *image.Newer}))
		}
		lines = append(lines, i18n.Text{En: image.Reason, Zh: image.ReasonZh}.In(style.Lang))
		for i, line := range lines {
			lines[i] = inert.Terminal(line)
		}
		out.WriteString(strings.Join(lines, "\n  ") + "\n\n")
	}
	if len(r.Unread) > 0 {
		out.WriteString(inert.Terminal(say("unread", i18n.Values{"names": r.Unread})) + "\n")
	}
	_, err := fmt.Fprintln(w, out.String()+say("summary", i18n.Values{
		"all": len(images), "newer": counts["newer"], "current": counts["up-to-date"], "unknown": counts["unknown"],
		"other": len(images) - counts["newer"] - counts["up-to-date"] - counts["unknown"],
	}))
	return err
}
