package explain

import (
	"cmp"
	"fmt"
	"io"
	"path"

	"github.com/mattn/go-runewidth"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/render"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// PrintTrace writes, for a policy's author, the Rego condition at which each other definition stopped.
func (e Explanation) PrintTrace(w io.Writer, style render.Style) error {
	p := printer{e, style}
	places, width := make([]string, len(e.Others)), 0
	for i, other := range e.Others {
		places[i] = inert.Terminal(fmt.Sprintf("%s:%d", path.Base(other.File), other.Line))
		width = max(width, runewidth.StringWidth(places[i]))
	}
	var lines []string
	for i, other := range e.Others {
		place := style.Paint(render.Dim, runewidth.FillRight(places[i], width))
		lines = append(lines, fmt.Sprintf("%-9s  %s  %s", inert.Terminal(cmp.Or(other.Action, "?")), place, p.obstacle(other)))
	}
	_, err := io.WriteString(w, p.section(p.say("trace", nil), lines))
	return err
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
