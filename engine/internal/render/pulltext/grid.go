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
	title  string
}

// piped renders a Markdown table.
func (g *grid) piped() string {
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
