package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/fleet"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// Plan writes a plan for a terminal. Families that are skipped for the same reason share it, and the picks come last, where the eye is.
func Plan(w io.Writer, plan fleet.Plan, texts i18n.Catalog, style Style) error {
	var out strings.Builder
	line := func(depth int, text string) { fmt.Fprintf(&out, "%*s%s\n", 2*depth, "", inert.Terminal(text)) }
	say := func(id string, values i18n.Values) string { return texts.Format("plan."+id, values).In(style.Lang) }
	section := func(name string, count int, body func()) {
		if count > 0 {
			fmt.Fprintln(&out, style.Paint(Bold, say("heading."+name, i18n.Values{"count": count})))
			body()
			out.WriteString("\n")
		}
	}
	reason := func(en, zh string) string { return i18n.Text{En: en, Zh: zh}.In(style.Lang) }

	section("skipped", len(plan.Skipped), func() {
		for _, group := range byReason(plan.Skipped) {
			line(1, fmt.Sprintf("%s [%s]", reason(group[0].Reason, group[0].ReasonZh), group[0].Rule))
			for _, skipped := range group {
				line(2, strings.Join(skipped.Keys, ", "))
			}
		}
	})
	section("holds", len(plan.Holds), func() {
		for _, hold := range plan.Holds {
			if line(1, reason(hold.Reason, hold.ReasonZh)); len(hold.Keys) > 0 {
				line(2, strings.Join(hold.Keys, ", "))
			}
		}
	})
	section("unknown", len(plan.Unknown), func() {
		for _, unknown := range plan.Unknown {
			line(1, unknown.Why.In(style.Lang))
		}
	})
	section("picks", len(plan.Picks), func() {
		for _, pick := range plan.Picks {
			line(1, strings.Join(pick.Keys, ", "))
			line(2, "→ "+pick.Image)
			line(2, reason(pick.Reason, pick.ReasonZh))
			if pick.Applied {
				line(2, say("opened", i18n.Values{"url": pick.URL}))
			} else if pick.Error != "" {
				line(2, say("failed", i18n.Values{"error": pick.Error}))
			}
		}
	})
	line(0, say("summary", i18n.Values{
		"families": len(plan.Picks) + len(plan.Skipped), "picks": len(plan.Picks), "at_work": plan.AtWork, "limit": plan.MaxAtWork,
	}))
	_, err := io.WriteString(w, out.String())
	return err
}

// byReason groups choices in the order in which their reasons first occur.
func byReason(choices []fleet.Choice) (groups [][]fleet.Choice) {
	place := map[string]int{}
	for _, choice := range choices {
		if _, known := place[choice.Reason]; !known {
			place[choice.Reason], groups = len(groups), append(groups, nil)
		}
		groups[place[choice.Reason]] = append(groups[place[choice.Reason]], choice)
	}
	return groups
}
