package change

import (
	"bytes"
	"slices"

	"github.com/klaud-policy/klaud-policy/engine/internal/base/textfile"
	"github.com/klaud-policy/klaud-policy/engine/internal/base/yamldoc"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
	"github.com/klaud-policy/klaud-policy/engine/internal/policy/cueschema"
	"github.com/klaud-policy/klaud-policy/engine/internal/project"
	"github.com/klaud-policy/klaud-policy/engine/internal/project/changelog"
	"github.com/klaud-policy/klaud-policy/internal/inert"
)

// maxLostLine bounds the line that a message quotes.
const maxLostLine = 120

// addStillBroken reports a changelog that parses neither before nor after the change. That is an
// error only for a change that edits it.
func (g *gatherer) addStillBroken(before, after project.File) {
	failure := g.changelogError()
	if failure == nil || changelogError(before) == nil {
		return
	}
	reason := cueschema.SyntaxProblem(g.head.Policy.Texts(), failure).Message
	s := source{project: g.head, category: "check", file: after.Path}
	problem := s.problemAtLine("unjudged", "yaml.broken-changelog", failure.Line, i18n.Values{"reason": reason})
	problem.Column, problem.Advisory = failure.Column, !g.input.Changelog.Changed
	g.input.Problems = append(g.input.Problems, problem)
}

func changelogError(file project.File) *yamldoc.Error {
	switch {
	case file.Absent:
		return nil
	case file.Err != nil:
		return file.Err
	}
	return changelog.FirstError(changelog.LF(file.Text))
}

// readable gives a base with a wrong encoding a text to compare with. A byte that is not UTF-8
// becomes a control character, so that it breaks only its own entry.
func readable(file project.File) project.File {
	if file.Text == nil {
		file.Text = bytes.ToValidUTF8(file.Raw, []byte{0})
	}
	file.Raw = file.Text
	return file
}

// addRepair judges the entries that a change repairs on the lines that it changes.
func (g *gatherer) addRepair(repair *changelog.Repair, before, after project.File) error {
	if repair == nil {
		return nil
	}
	g.input.Changelog.Repairs = true
	old := map[string]bool{}
	for line := range bytes.Lines(before.Text) {
		old[string(bytes.TrimRight(line, "\r\n"))] = true
	}
	line := 1
	for _, entry := range slices.Backward(repair.Entries) {
		problems, _, err := entryProblems(g.head, entry.Parse())
		if err != nil {
			return err
		}
		line = entry.Line
		g.input.Problems = append(g.input.Problems, slices.DeleteFunc(problems, func(problem report.Problem) bool {
			return old[textfile.Line(after.Text, problem.Line)]
		})...)
	}
	for _, pattern := range wordsOf(repair.Lost...) {
		g.input.Changelog.LostConfigs = append(g.input.Changelog.LostConfigs, matching(pattern, g.baseKeys)...)
	}
	if len(repair.Lost) > 0 {
		s := source{project: g.head, category: "check", file: after.Path}
		problem := s.problemAtLine("unjudged", "yaml.repair-loses", line, i18n.Values{"count": len(repair.Lost), "line": inert.Shorten(repair.Lost[0], maxLostLine)})
		problem.Advisory = true
		g.input.Problems = append(g.input.Problems, problem)
	}
	return nil
}

// withoutSchemaRepairs returns the edits of old entries that do more than make them fit the schema.
func (g *gatherer) withoutSchemaRepairs(edits []changelog.Pair) ([]changelog.Pair, error) {
	var others []changelog.Pair
	for _, pair := range edits {
		was, err := g.invalidLines(pair.Before)
		if err != nil {
			return nil, err
		}
		// A wrong link is corrected under a rule of its own.
		if len(was) > 0 && !pair.LinkOnly() && textfile.MissingLines(pair.Before.Text, slices.Concat(pair.After.Text, was)) == nil {
			still, err := g.invalidLines(pair.After)
			if err != nil {
				return nil, err
			}
			if len(still) == 0 {
				g.input.Changelog.Repairs = true
				continue
			}
		}
		others = append(others, pair)
	}
	return others, nil
}

// invalidLines returns the lines of an entry that have an error, each after a line break.
func (g *gatherer) invalidLines(entry changelog.Entry) ([]byte, error) {
	problems, _, err := entryProblems(g.head, entry.Parse())
	var lines []byte
	for _, problem := range problems {
		if !problem.Advisory {
			lines = append(lines, "\n"+textfile.Line(entry.Text, problem.Line-entry.FirstLine+1)...)
		}
	}
	return lines, err
}
