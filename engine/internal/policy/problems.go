package policy

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/klaud-policy/klaud-policy/engine/internal/model/i18n"
	"github.com/klaud-policy/klaud-policy/engine/internal/model/report"
)

// Problems lists the mistakes that an error about a policy joins.
func Problems(err error) []report.Problem {
	switch err := err.(type) { //nolint:errorlint // A wrapper adds words, which must not be lost.
	case nil:
		return nil
	case report.Problem:
		return []report.Problem{err}
	case interface {
		error
		Unwrap() []error
	}:
		if errors.Join(err.Unwrap()...).Error() == err.Error() {
			var problems []report.Problem
			for _, part := range err.Unwrap() {
				problems = append(problems, Problems(part)...)
			}
			return problems
		}
	}
	return problemsInText(err.Error())
}

var positioned = regexp.MustCompile(`^(.+?):(\d{1,9}):(\d{1,9}): (.*)$`)

// problemsInText reads an error that is only text. A line that starts with "file:line:column: " begins
// a problem, and any other line continues the one before.
func problemsInText(text string) []report.Problem {
	var problems []report.Problem
	for line := range strings.SplitSeq(text, "\n") {
		switch parts := positioned.FindStringSubmatch(line); {
		case parts != nil:
			row, _ := strconv.Atoi(parts[2])
			column, _ := strconv.Atoi(parts[3])
			problems = append(problems, ProblemAt(parts[1], row, column, "%s", parts[4]))
		case len(problems) > 0:
			problems[len(problems)-1].Message.En += " " + strings.TrimSpace(line)
		default:
			problems = append(problems, report.Problem{Message: i18n.Text{En: line}})
		}
	}
	return problems
}

var lineBreak = regexp.MustCompile(`\s*\n\s*`)

// ProblemAt makes a one-line problem for which there are only English words, such as a compiler's.
func ProblemAt(file string, line, column int, format string, args ...any) report.Problem {
	message := lineBreak.ReplaceAllString(fmt.Sprintf(format, args...), " ")
	return report.Problem{File: file, Line: max(1, line), Column: max(1, column), Message: i18n.Text{En: message}}
}

func mistakeAt(location *ast.Location, format string, args ...any) error {
	if location == nil {
		return fmt.Errorf("policy: "+format, args...)
	}
	return ProblemAt(location.File, location.Row, location.Col, format, args...)
}

// problem describes a mistake with a text and its help.
func (p *Policy) problem(file string, line, column int, text string, values i18n.Values) report.Problem {
	return report.Problem{File: file, Line: line, Column: column, Message: p.Text(text, values), Help: p.Text(text+".help", values)}
}
