package pulltext

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
)

// grid is a table whose columns align right, except a first column of names.
type grid struct {
	header []string
	named  bool
	rows   [][]string
	notes  []note
}

// note is a reason and the rows to which it applies.
type note struct {
	reason string
	labels []string
}

// add appends a row, which notes call label. Empty reasons are skipped.
func (g *grid) add(label string, cells []string, reasons ...string) {
	g.rows = append(g.rows, cells)
	for _, reason := range reasons {
		i := slices.IndexFunc(g.notes, func(n note) bool { return n.reason == reason })
		switch {
		case reason == "":
		case i < 0:
			g.notes = append(g.notes, note{reason, []string{label}})
		default:
			g.notes[i].labels = append(g.notes[i].labels, label)
		}
	}
}

// piped renders a Markdown table, or nothing for one with no rows.
func (g *grid) piped() string {
	if len(g.rows) == 0 {
		return ""
	}
	rule := slices.Repeat([]string{"---:"}, len(g.header))
	if g.named {
		rule[0] = "---"
	}
	var lines []string
	for _, cells := range slices.Concat([][]string{g.header, rule}, g.rows) {
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

// markdown renders a table and its notes.
func (w *Writer) markdown(g grid) string {
	var notes []string
	for _, n := range g.notes {
		labels := strings.Join(n.labels, ", ")
		if len(n.labels) == len(g.rows) {
			labels = w.text("note.all-rows", nil).En
		}
		notes = append(notes, w.text("note", values{"labels": labels, "reason": n.reason}).En)
	}
	return paragraphs(g.piped(), strings.Join(notes, lineBreak))
}

// aligned renders a table for a terminal, indented by two spaces.
func (g *grid) aligned() string {
	all := append([][]string{g.header}, g.rows...)
	widths := make([]int, len(g.header))
	for _, cells := range all {
		for i, cell := range cells {
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	var out strings.Builder
	for _, cells := range all {
		for i, cell := range cells {
			if i == 0 && g.named {
				out.WriteString("  " + runewidth.FillRight(cell, widths[i]))
			} else {
				out.WriteString("  " + runewidth.FillLeft(cell, widths[i]))
			}
		}
		out.WriteByte('\n')
	}
	return out.String()
}
